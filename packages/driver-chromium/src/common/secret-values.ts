// Values that show by their own form that they are secrets.

/** The first digits and the lengths that the card networks issue. An IMEI has 15 digits and begins like none of them. */
const ISSUED = [
  /^4(?:\d{12}|\d{15}|\d{18})$/,
  /^(?:5[0-8]|2[2-7]|35|6\d|8[12])\d{14}$/,
  /^(?:62|220\d)\d{15,17}$/,
  /^3[47]\d{13}$/,
  /^3[0689]\d{12}$/,
];
const MAX_CARD_LENGTH = 30;

/** Services give their keys these prefixes so that a leaked one can be recognised. The last is a JSON Web Token. */
const ACCESS_KEY =
  /^(?:[sr]k_(?:live|test)_|sk-|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|AIza|eyJ[\w-]+\.eyJ)(?=.*[A-Z])[\w.-]{20,}$/;
const MAX_KEY_LENGTH = 4_000;

function passesLuhn(digits: string): boolean {
  const weighted = [...digits].reverse().map((digit, at) => Number(digit) * (at % 2 === 0 ? 1 : 2));
  return weighted.reduce((sum, part) => sum + (part > 9 ? part - 9 : part), 0) % 10 === 0;
}

export function isCardNumber(value: string): boolean {
  if (value.length > MAX_CARD_LENGTH) return false;
  const digits = value.replace(/[\s-]/g, '');
  return ISSUED.some((form) => form.test(digits)) && passesLuhn(digits);
}

export const isAccessKey = (value: string) => value.length <= MAX_KEY_LENGTH && ACCESS_KEY.test(value);
