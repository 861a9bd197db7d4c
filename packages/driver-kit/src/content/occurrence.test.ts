import { expect, test } from 'vitest';
import { findOccurrence } from './occurrence.ts';

test.for([
  ['a (b) c', '(b)', { start: 2, end: 5 }],
  ['one\n  two', 'one two', { start: 0, end: 9 }],
  ['a b, a  b', 'a b', { start: 0, end: 3 }],
  ['x\n\ny', ' y', { start: 1, end: 4 }],
  ['aaa', 'aa', { code: 'ambiguous' }],
  ['One', 'one', { code: 'not_found' }],
])('in %j, %j', ([whole, text, expected]) => {
  expect(findOccurrence(whole, text)).toMatchObject(expected);
});
