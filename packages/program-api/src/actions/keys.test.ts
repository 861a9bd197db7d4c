import { expect, test } from 'vitest';
import { parseKey } from './keys.ts';

test.each([
  ['Enter', [], 'Enter'],
  ['Control+Shift+Tab', ['Control', 'Shift'], 'Tab'],
  ['Shift++', ['Shift'], '+'],
  ['Space', [], ' '],
  ['😀', [], '😀'],
])('%s is a key', (text, modifiers, key) => {
  expect(parseKey(text)).toEqual({ modifiers, key });
});

test.each(['', 'enter', 'ab', 'Ctrl+a', 'Control+', 'Control', '\n', '\ud83d'])('%j is not a key', (text) => {
  expect(parseKey(text)).toBeUndefined();
});
