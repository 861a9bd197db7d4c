import { expect, test } from 'vitest';
import { assertTakes, declareActions, fullSupport, parseScriptAction, splitAction } from '../index.ts';

const target = { label: 'Save' };

test.each([0, 60_000])('settleMs %d is a part of the action, not of its place', (settleMs) => {
  expect(splitAction(parseScriptAction({ kind: 'hover', target, settleMs }))).toEqual({
    action: { kind: 'hover', settleMs },
    place: { target },
  });
});

test.each([-1, 0.5, 60_001, '5'])('settleMs %j is refused', (settleMs) => {
  expect(() => parseScriptAction({ kind: 'press', target, settleMs })).toThrow(/settleMs/);
});

test('settleMs goes only to a taker that has declared it', () => {
  const action = { kind: 'press', settleMs: 0 } as const;
  assertTakes({ act: declareActions(fullSupport(), async () => {}) }, action);
  expect(() => assertTakes({ act: async () => {} }, action)).toThrow('does not take press with settleMs');
});
