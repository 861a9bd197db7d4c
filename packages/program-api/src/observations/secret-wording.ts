const either = (...parts: string[]) => `(?:${parts.join('|')})`;

const FILLER = either(
  'please|enter|re ?enter|re ?type|type|repeat|confirm|verify|choose|create|set|show',
  'an?|the|your|my|new|old|current|existing|account|master|admin|user|login|wi ?fi|temporary',
  String.raw`(?:\d+|four|six|eight) digit`,
);
const SECRET = either(
  'pass ?(?:word|code|phrase)|passwort|kennwort|mot de passe|contraseña|senha|wachtwoord|пароль|密码|パスワード',
  // A "PIN code" is an Indian postal code.
  '(?:card |security )?pin',
  '(?:credit |debit |payment |credit or debit |credit debit )?card (?:number|no|num)|(?:credit|debit) card',
  '(?:card )?(?:cvv2?|cvc2?|csc|cvv cvc|cvc cvv)(?: code| number)?|card (?:security|verification) (?:code|value)',
  '(?:one time|single use) (?:code|pass ?(?:word|code)|pin)|t?otp(?: code)?',
  '(?:security|verification|authentication|authenticator|2fa|mfa|sms|recovery|backup|two factor(?: authentication)?) code',
  '(?:6|six) digit code',
);
const TAIL = '(?: (?:again|here|confirmation|required|optional|show|hide))*';
const WHOLE = new RegExp(`^(?:${FILLER} )*${SECRET}${TAIL}$`);
const MAX_LENGTH = 120;

/** Whether a label or placeholder asks for a secret. It must do so as a whole: a "Password hint" is no secret. */
export function asksForSecret(wording: string): boolean {
  if (wording.length > MAX_LENGTH) return false;
  const words = wording
    .toLowerCase()
    .replace(/\(.*?\)/g, ' ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
  return WHOLE.test(words.trim());
}
