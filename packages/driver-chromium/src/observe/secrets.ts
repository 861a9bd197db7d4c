/** What decides whether an element is secure. It is read from a snapshot, and again from the live node before acting. */
export interface SecrecyFacts {
  tag: string;
  type: string;
  autocomplete: string;
  /** Its `id` and `name`. */
  names: string;
  textSecurity: string;
}

const SECRET_AUTOCOMPLETE = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/i;
const SECRET_NAME = /(?<![a-z])(pass.?word|passwd|(credit.?)?card.?num(ber)?|cc.?num(ber)?|cvv2?|cvc|otp)(?![a-z])/i;
/** A field that is about a secret, and does not hold one. */
const ABOUT_SECRET = /hint|length|strength|policy|expir|e-?mail|phone|search|user.?name|library|loyalty/i;
export const HOLDS_TEXT = /^(|text|tel|number|search|password)$/i;

const namesSecret = (name: string) =>
  SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2')) && !ABOUT_SECRET.test(name);

export function isSecret({ tag, type, autocomplete, names, textSecurity }: SecrecyFacts): boolean {
  if (textSecurity !== '' && textSecurity !== 'none') return true;
  if (tag !== 'input' && tag !== 'textarea') return false;
  if (type.toLowerCase() === 'password' || SECRET_AUTOCOMPLETE.test(autocomplete)) return true;
  return HOLDS_TEXT.test(type) && names.split(' ').some(namesSecret);
}
