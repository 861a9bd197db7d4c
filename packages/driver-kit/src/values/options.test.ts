import { expect, test } from 'vitest';
import { pickOption } from './options.ts';

const options = [
  { label: 'Crème\u00a0brûlée', value: 'Tea', enabled: true },
  { label: 'Tea', value: 'tea', enabled: true },
  { label: 'Tea', value: 'tea', enabled: true },
  { label: 'Other', value: 'a', enabled: true },
  { label: 'Other', value: 'b', enabled: true },
  { label: 'Fig', enabled: false },
];

test.each([
  ['Crème brûlée'.normalize('NFD'), 0],
  ['Tea', 1],
  ['b', 4],
])('%s picks option %i', (wanted, index) => {
  expect(pickOption(options, wanted).option).toBe(options[index]);
});

test.each([
  ['Other', 'ambiguous', 'several options "Other"'],
  ['Fig', 'not_actionable', '"Fig" disabled'],
  ['Te', 'not_actionable', 'no option "Te". It has "Crème'],
])('%s picks none: %s', (wanted, code, words) => {
  expect(pickOption(options, wanted)).toEqual({ code, reason: expect.stringContaining(words) });
});
