// A run may fail before it offers a password that its source or input holds. These go by the names beside a value.
import { asksForSecret, HIDDEN } from '@computer-exec/program-api';
import type { Redact } from './redact-all.ts';

/** A string on one line. No parser is used, since hostile source is never parsed in the host. */
const STRING = ['"', "'", '`'].map((mark) => `${mark}(?:[^${mark}\\\\\\n]|\\\\.){0,1024}${mark}`).join('|');
const STRINGS = new RegExp(STRING, 'g');
/** `password: '…'`, `"password": 1234`, `const password = '…'` or `target: {`, or else a brace alone. */
const TOKENS = new RegExp(
  `(?<![\\w-])([\\w-]{1,64})["']?(?:: string)?\\s{0,9}[:=]\\s{0,9}(${STRING}|\\d{1,64}\\b|\\{)|[{}]`,
  'g',
);
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gi;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
/** A shorter one is more likely a flag or a count, as in `pin: 1`. */
const MIN_LENGTH = 4;

function decode(literal: string): string {
  if (/^\d/.test(literal)) return literal;
  return literal.slice(1, -1).replace(ESCAPE, (_, point, unit, byte, plain) => {
    return plain === undefined
      ? String.fromCodePoint(Number.parseInt(point ?? unit ?? byte, 16))
      : (CONTROLS[plain] ?? plain);
  });
}

const spaced = (name: string) => name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]/g, ' ');

/** What lies directly between two braces. */
interface Braces {
  name?: string;
  label?: string;
  text?: string;
  value?: string;
  hasSecretTarget?: boolean;
}

/** The values in source or JSON that are named as secrets, or that are given beside the label of such a field. */
export function namedSecretsIn(text: string): string[] {
  const verdicts = new Map<string, boolean>();
  const isSecret = (name = '') => verdicts.get(name) ?? verdicts.set(name, asksForSecret(spaced(name))).get(name);
  const found: (string | undefined)[] = [];
  const open: Braces[] = [];
  function close(): void {
    const { name, label, text, value, hasSecretTarget } = open.pop() ?? {};
    if (name === 'target') Object.assign(open.at(-1) ?? {}, { hasSecretTarget: isSecret(label ?? text) });
    // Without a target, `text` is a query's, and is what the window shows.
    else if (hasSecretTarget) found.push(value, text);
    else if (isSecret(label)) found.push(value);
  }
  for (const { 0: token, 1: name, 2: literal = token } of text.matchAll(TOKENS)) {
    if (literal === '{') open.push({ name });
    else if (literal === '}') close();
    else {
      const value = decode(literal);
      if (name === 'label' || name === 'text' || name === 'value') Object.assign(open.at(-1) ?? {}, { [name]: value });
      // `secret` takes a name, and `password: 'Password'` is a label.
      else if (name !== 'secret' && isSecret(name) && !(/^\p{Lu}[\p{L} ]*$/u.test(value) && isSecret(value)))
        found.push(value);
    }
  }
  // The text may have been cut.
  while (open.length > 0) close();
  return found.flatMap((value = '') => (value.length >= MIN_LENGTH && !value.includes('${') ? value : []));
}

/** Also hides a value that a string spells with escapes. */
export function redactSource(source: string, redact: Redact): string {
  return redact(source).replace(STRINGS, (literal) => {
    const value = literal.includes('\\') ? decode(literal) : '';
    return redact(value) === value ? literal : `${literal[0]}${HIDDEN}${literal[0]}`;
  });
}
