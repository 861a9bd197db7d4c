import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';

test.each([
  ['a short value, also inside a word', ['4321'], 'pin4321x', 'pin[hidden]x'],
  ['a very short one only where it stands alone', ['ab'], 'table "ab"', 'table "[hidden]"'],
  ['a value as JSON or an address spells it', ['a"b c&d'], 'a\\"b c&d a%22b+c%26d', '[hidden] [hidden]'],
  ['values that overlap', ['abcdef', 'defghi'], '-abcdefghi-', '-[hidden]-'],
  ['the start of a value that was cut', ['correct-horse'], 'got "correct-h…"', 'got "[hidden]…"'],
  ['a value over two lines, which stay two', ['one two'], 'one\ntwo\nthree', '[hidden]\n\nthree'],
  ['a value that is too long for one pattern', ['xy'.repeat(40_000)], `<${'xy'.repeat(300)}>`, '<[hidden]>'],
  ['nothing for an empty value', ['', ' '], 'a b', 'a b'],
])('it hides %s', (_, values, text, shown) => {
  expect(new Redactor(values).redact(text)).toBe(shown);
});
