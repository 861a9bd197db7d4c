import { ComputerUseError, HIDDEN, meaningOfWording } from '@computer-exec/program-api';

/** Parameters have short names of their own for secrets, which no label would use. */
const SECRET_NAME =
  /(?:^| )(?:key|sig|hmac|jwt|auth|authorization|pass|pw|sid|session|ticket|csrf|xsrf|saml(?: ?(?:request|response))?)$|(?:token|secret|password|passwd|signature|credentials?|assertion|verifier|sess(?:ion)? ?id)$/;
const CREDENTIALS = /^([a-z][a-z\d+.-]*:\/\/)[^/?#]*@/i;
/** One in the path ends where the query begins. */
const PARAMETER = /[?#&][^?#&;=]*=[^#&]*|;[^?#&;=]*=[^?#&;]*/g;
const MAX_NESTING = 3;
const MAX_REMEMBERED = 1000;

/** A page's links repeat the same few names. */
const verdicts = new Map<string, boolean>();

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function namesSecret(name: string): boolean {
  const known = verdicts.get(name);
  if (known !== undefined) return known;
  const spaced = decoded(name).replace(/([a-z])([A-Z])/g, '$1 $2');
  const words = (spaced.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');
  const meaning = meaningOfWording(words);
  const verdict = meaning === 'secret' || meaning === 'code' || (meaning !== 'ordinary' && SECRET_NAME.test(words));
  if (verdicts.size >= MAX_REMEMBERED) verdicts.clear();
  verdicts.set(name, verdict);
  return verdict;
}

type KeyTest = (value: string) => boolean;

function conceal(address: string, isKey: KeyTest, depth: number): string {
  // A value can be another address, as that of the page to return to is.
  const holdsSecret = (value: string) =>
    depth < MAX_NESTING && /[=@%]|[\w.-]{20}/.test(value) && conceal(value, isKey, depth + 1) !== value;
  return address
    .replace(CREDENTIALS, '$1')
    .replace(PARAMETER, (whole) => {
      const at = whole.indexOf('=') + 1;
      const value = whole.slice(at);
      const isSecret = value && (namesSecret(whole.slice(1, at - 1)) || holdsSecret(decoded(value)));
      return isSecret ? whole.slice(0, at) + HIDDEN : whole;
    })
    .replace(/[\w.-]{20,}/g, (part) => (isKey(part) ? HIDDEN : part));
}

/**
 * An address without its user and password, and without the values of parameters that are named as secrets. `isKey`
 * tells the parts that are secrets by their form.
 */
export const shownAddress = (address: string, isKey: KeyTest = () => false): string => conceal(address, isKey, 0);

/** The address that `navigate` means. It refuses what no window may be sent to, and what is not `granted`. */
export function resolveAddress(
  given: string,
  base: string | undefined,
  granted: { origins: readonly string[]; covers(url: string): boolean },
): string {
  const from = base?.replace(CREDENTIALS, '$1');
  if (!URL.canParse(given, from))
    throw new ComputerUseError('invalid_action', 'That url is not an address. Give a whole or a relative one.');
  const { href, protocol, username, password } = new URL(given, from);
  if (username || password)
    throw new ComputerUseError('outside_grant', 'An address may not hold a user or a password. Leave them out.');
  if (!/^(https?|file):$/.test(protocol) || !granted.covers(href))
    throw new ComputerUseError('outside_grant', `That address is outside ${granted.origins.join(', ')}.`);
  if (given.includes(HIDDEN) || given.endsWith('…'))
    throw new ComputerUseError(
      'invalid_action',
      'A part of that address was hidden or left out. Press its link instead.',
    );
  // A browser scrolls to the text that such a fragment names, which would tell whether a secret has it.
  return href.replace(/(#.*?):~:.*/, '$1');
}
