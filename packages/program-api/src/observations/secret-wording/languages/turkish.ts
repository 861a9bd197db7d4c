import type { Language } from '../language.ts';

export const TURKISH: Language = {
  mainNoun: 'last',
  secrets: `şifre|şifresi|şifreniz|şifrenizi|şifreyi|şifreni|parolanız|parolanızı|parolayı|parolası,
    doğrulama|güvenlik|onay|kurtarma kodu|kodunu|kodunuz|kodunuzu, tek kullanımlık kod|kodu,
    api|gizli|özel|erişim anahtar|anahtarı|anahtarını|anahtarınız|anahtarınızı, erişim belirteci|jetonu|tokenı,
    kredi|banka kartı numarası|numaranız|numaranızı|numarasını|no`,
  plainSecrets: 'kart numarası|numaranız|numaranızı|numarasını|no, kredi kartı, parola',
  codes: 'kod|kodu|kodunu|kodunuzu',
  signs: 'haneli|basamaklı|e-posta',
  deliveries: 'gönderilen|gönderdiğimiz|gönderildi|gönderdik|gelen',
  requests: 'girin|giriniz|gir|yazın|yazınız|onayla|onaylayın|doğrulayın|yapıştırın',
  negations: 'asla|unuttum|girmeyin|paylaşmayın',
  topics: 'adı|ipucu|açıklama|açıklaması|uzunluğu|ara|arama',
  ordinary: `posta|indirim|promosyon|kupon|hediye|ülke|alan|sipariş|takip|kargo|fatura|seri|ürün|müşteri|kimlik|tarihi`,
  numbers: 'numara|numarası',
  cards: 'kart|kartı|ödeme',
  links: 'için',
  fillers: 'lütfen|yeni|eski|mevcut|tekrar|tekrarı|buraya',
};
