// A run may fail before it offers a password that its source or input holds. These go by the names beside a value.
import { asksForSecret, HIDDEN } from '@computer-exec/program-api';
import type { Redact } from './redact-all.ts';

/** A string on one line. No parser is used, since hostile source is never parsed in the host. */
const STRING = ['"', "'", '`'].map((mark) => `${mark}(?:[^${mark}\\\\\\n]|\\\\.){0,1024}${mark}`).join('|');
const STRINGS = new RegExp(STRING, 'g');
/** `password: '…'`, `"password": 1234` or `const password = '…'`. */
const NAMED = new RegExp(
  `(?<![\\w-])([\\w-]{1,64})["']?(?:: string)?\\s{0,9}[:=]\\s{0,9}(${STRING}|\\d{1,64}\\b)`,
  'g',
);
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gi;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
/** How far a field's name may be from the value that an action gives it. */
const SAME_ACTION = 200;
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

/** The values in source or JSON that are named as secrets, or that follow the label of such a field. */
export function* namedSecretsIn(text: string): Generator<string> {
  const verdicts = new Map<string, boolean>();
  const isSecret = (name: string) => verdicts.get(name) ?? verdicts.set(name, asksForSecret(spaced(name))).get(name);
  let fieldUntil = -1;
  for (const { 1: name = '', 2: literal = '', index } of text.matchAll(NAMED)) {
    const value = decode(literal);
    const isForField = (name === 'value' || name === 'text') && index < fieldUntil;
    if (isForField || name === 'kind' || name === 'secret') fieldUntil = -1;
    else if (name === 'label' || name === 'text') fieldUntil = isSecret(value) ? index + SAME_ACTION : -1;
    // `secret` takes a name, and `password: 'Password'` is a label.
    const isNamed = name !== 'secret' && isSecret(name) && !(/^\p{Lu}[\p{L} ]*$/u.test(value) && isSecret(value));
    if ((isForField || isNamed) && value.length >= MIN_LENGTH && !value.includes('${')) yield value;
  }
}

/** Also hides a value that a string spells with escapes. */
export function redactSource(source: string, redact: Redact): string {
  return redact(source).replace(STRINGS, (literal) => {
    const value = literal.includes('\\') ? decode(literal) : '';
    return redact(value) === value ? literal : `${literal[0]}${HIDDEN}${literal[0]}`;
  });
}
