import { expect, test } from 'vitest';
import { readJson } from './read-json.ts';

test('a large number with an exponent is read', () => {
  expect(readJson('[6.02e23, 0.12345678901234568]', 'It')).toEqual([6.02e23, 0.12345678901234568]);
});

test.each(['9007199254740993', '-12345678901234567890123', '1e999'])('%s is refused, since it would change', (text) => {
  expect(() => readJson(`{"id":${text}}`, 'It')).toThrow('a number at "id" that is too large');
});
