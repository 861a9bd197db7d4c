import type { DomNode } from '../dom/nodes.ts';

const SECRET_AUTOCOMPLETE = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/i;
const SECRET_NAME = /(?<![a-z])(pass.?word|passwd|(credit.?)?card.?num(ber)?|cc.?num(ber)?|cvv2?|cvc|otp)(?![a-z])/i;
/** A field that is about a secret, and does not hold one. */
const ABOUT_SECRET = /hint|length|strength|policy|expir|e-?mail|phone|search|user.?name|library|loyalty/i;

export const holdsText = (field: DomNode) =>
  /^(|text|tel|number|search|password)$/i.test(field.attribute('type') ?? '');

const namesSecret = (name: string) =>
  SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2')) && !ABOUT_SECRET.test(name);

/** Whether the attributes of an input or a text area say that it holds a secret. */
export function isMarkedSecret(field: DomNode): boolean {
  if (field.attribute('type')?.toLowerCase() === 'password') return true;
  // A combo box asks for a new password only to keep the browser's own suggestions away.
  if (field.attribute('role') === 'combobox' && field.attribute('autocomplete') === 'new-password') return false;
  if (SECRET_AUTOCOMPLETE.test(field.attribute('autocomplete') ?? '')) return true;
  return holdsText(field) && `${field.attribute('id')} ${field.attribute('name')}`.split(' ').some(namesSecret);
}
