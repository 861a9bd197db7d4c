import { expect, test } from 'vitest';
import { abbreviate, byteLength, clip, quote } from './text.ts';

test('a cut falls between whole characters, as late as it can', () => {
  const characters = ['a', 'é', 'e\u0301', '😀', '👩‍👩‍👧', '🇫🇷', '語'];
  const starts = characters.map((_, count) => characters.slice(0, count + 1).join(''));
  for (let bytes = 0; bytes < 50; bytes++) {
    expect(clip(characters.join(''), bytes)).toBe(starts.findLast((start) => byteLength(start) <= bytes) ?? '');
  }
});

test('an abbreviation is marked, and fits with its mark', () => {
  expect([abbreviate('abcdef', 6), abbreviate('abcdefg', 6)]).toEqual(['abcdef', 'abc…']);
  for (let bytes = 0; bytes < 8; bytes++) expect(byteLength(abbreviate('ééééé', bytes))).toBeLessThanOrEqual(bytes);
});

test.each(['a\nb', '"\\', '\u001b[2J', '\u0085\u2028', '\u202eabc', '\ud83d', '\u{e0041}'])(
  '%j is quoted as one visible line that reads back the same',
  (text) => {
    expect(quote(text)).toMatch(/^"[ -~]*"$/);
    expect(JSON.parse(quote(text))).toBe(text);
  },
);
