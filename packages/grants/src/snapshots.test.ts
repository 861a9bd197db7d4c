import { expect, test } from 'vitest';
import { Snapshots } from './snapshots.ts';

const windowWith = (change = {}) => ({
  generation: '1',
  applicationName: '',
  bundleId: '',
  windowTitle: '',
  elements: [{ ref: 'e1', role: 'button', enabled: true, secure: false, actions: [], ...change }],
});

test.each([
  ...['role', 'label', 'value', 'parent', 'context', 'invalid'].map((name) => ({ [name]: 'other' })),
  ...['secure', 'checked', 'selected', 'expanded', 'readOnly'].map((name) => ({ [name]: true })),
  { enabled: false },
  { actions: ['press'] },
])('a change to %j is seen, and so is its undoing', (change) => {
  const snapshots = new Snapshots();
  const first = snapshots.add(windowWith(), 0);
  expect(() => snapshots.compare(first, windowWith(change))).toThrow('has changed');
  const second = snapshots.add(windowWith(change), 0);
  expect(() => snapshots.compare(second, windowWith())).toThrow('has changed');
  snapshots.compare(first, windowWith());
  snapshots.compare(second, windowWith(change));
});

test('a long value is compared to its last character', () => {
  const snapshots = new Snapshots();
  const endingIn = (end) => windowWith({ value: 'x'.repeat(1000) + end });
  const id = snapshots.add(endingIn('a'), 0);
  snapshots.compare(id, endingIn('a'));
  for (const now of [endingIn('b'), windowWith()]) expect(() => snapshots.compare(id, now)).toThrow('has changed');
});
