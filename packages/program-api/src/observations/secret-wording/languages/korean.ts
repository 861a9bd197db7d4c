import type { Language } from '../language.ts';

export const KOREAN: Language = {
  mainNoun: 'last',
  script: /[\uac00-\ud7a3]/,
  secrets: `비밀번호|패스워드|암호|인증번호|보안번호, 인증|보안|확인|일회용|복구|백업 코드,
    api|비밀|시크릿|개인|액세스 키, 액세스|접근|api|인증 토큰, 클라이언트 시크릿, otp|pin|cvc|cvv|핀 번호,
    신용|체크 카드 번호`,
  plainSecrets: '카드번호|신용카드|토큰|시크릿',
  codes: '코드',
  signs: '자리|문자|이메일',
  deliveries: '전송된|발송된|받은|받으신|보낸|보내드린|수신한',
  requests: '입력|재입력|확인|설정',
  negations: '잊으|입력하지',
  topics: '이름|힌트|설명|길이|검색|찾기|유효기간',
  ordinary: `우편|쿠폰|할인|프로모션|기프트|초대|국가|주문|운송장|송장|배송|예약|일련|회원|멤버십|상품|전화번호|생년월일`,
  numbers: '번호',
  cards: '카드|결제',
  links: '또는',
  fillers: '을|를|의|새|새로운|현재|기존|다시|필수|숫자',
};
