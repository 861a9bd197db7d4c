import { expect, test } from 'vitest';
import {
  parseAction,
  parseDelay,
  parseObservationOptions,
  parseQuery,
  parseWaitOptions,
  resolveLimits,
} from './index.ts';

const place = { snapshotId: 's1', elementRef: 'e1' };
const refusal = (words) => expect.objectContaining({ code: 'invalid_action', message: expect.stringContaining(words) });

test.each([
  { ...place, kind: 'press', count: 2, button: 'secondary' },
  { ...place, kind: 'focus' },
  { ...place, kind: 'set_value', value: 'x'.repeat(16_384) },
  { ...place, kind: 'scroll', direction: 'down', amount: 'page' },
  { ...place, kind: 'press_key', key: 'Control+a' },
  { target: { label: 'A' }, timeoutMs: 0, kind: 'hover' },
])('$kind is accepted as it is', (action) => {
  expect(parseAction(action)).toEqual(action);
});

test.each([
  ['kind is one of', null],
  ['kind is one of', { ...place, kind: 'click' }],
  ['snapshotId', { kind: 'press', elementRef: 'e1' }],
  ['snapshotId', { ...place, kind: 'press', target: { label: 'A' } }],
  ['value', { ...place, kind: 'set_value', value: 1 }],
  ['that value', { ...place, kind: 'set_value', value: 'x'.repeat(16_385) }],
  ['262144', { ...place, kind: 'set_value', value: 'x'.repeat(262_145) }],
  ['amount', { ...place, kind: 'scroll', direction: 'down' }],
  ['Enter', { ...place, kind: 'press_key', key: 'Return' }],
  ['lable', { kind: 'press', target: { lable: 'A' } }],
])('a wrong action is refused with a mention of %s', (words, action) => {
  expect(() => parseAction(action)).toThrow(refusal(words));
});

test('wrong options and delays are refused', () => {
  expect(() => parseObservationOptions({ offset: -1 })).toThrow(refusal('offset'));
  expect(() => parseWaitOptions({ state: 'hidden' })).toThrow(refusal('state'));
  for (const ms of [-1, Number.NaN, 2 ** 31, '5']) expect(() => parseDelay(ms)).toThrow(refusal('milliseconds'));
});

test('a query has at most 64 parts, however they are nested', () => {
  const nested = (parts) => Array.from({ length: parts - 1 }).reduce((within) => ({ within }), { role: 'row' });
  expect(parseQuery(nested(64))).toEqual(nested(64));
  const cycle = {};
  cycle.has = cycle;
  for (const query of [nested(65), nested(100_000), cycle, { anyOf: Array(64).fill({ role: 'row' }) }]) {
    expect(() => parseQuery(query)).toThrow(refusal('64 parts'));
  }
});

test('limits have their documented defaults, and must be positive whole numbers', () => {
  expect(resolveLimits({ timeoutMs: undefined })).toEqual({
    timeoutMs: 30_000,
    maxInputBytes: 262_144,
    maxOutputBytes: 262_144,
    maxImageBytes: 6_291_456,
    maxHeapBytes: 33_554_432,
    maxStackBytes: 524_288,
    maxModules: 32,
    maxFileBytes: 262_144,
    maxSourceBytes: 524_288,
    maxOutstandingOperations: 64,
  });
  for (const timeoutMs of [0, 1.5, Number.NaN, 2 ** 31]) expect(() => resolveLimits({ timeoutMs })).toThrow(RangeError);
});
