import { expect, test } from 'vitest';
import { Snapshots } from './snapshots.ts';

const button = (ref, label = ref) => ({ ref, role: 'button', label, enabled: true, secure: false, actions: ['press'] });
const window = (...elements) => ({ generation: '1', elements });
const isStale = expect.objectContaining({ code: 'stale_snapshot' });

test('a busy window has its distant past forgotten, but not an element that stayed the same', () => {
  const snapshots = new Snapshots();
  const ids = [];
  for (let tick = 0; tick < 2000; tick++) {
    ids.push(snapshots.add(window(button('still'), button('clock', `${tick}`), button(`row-${tick}`)), 0));
    // Each tick is three changes.
    const recent = Math.max(0, tick - 33);
    expect(snapshots.recall(ids[recent], 'clock').element.label).toBe(`${recent}`);
    expect(snapshots.recall(ids[recent], `row-${recent}`).element.ref).toBe(`row-${recent}`);
  }
  expect(snapshots.recall(ids[0], 'still')).toMatchObject({ element: { label: 'still' }, needsComparing: false });
  for (const ref of ['clock', 'row-0']) expect(() => snapshots.recall(ids[0], ref)).toThrow(isStale);
});

test('any number of looks at a quiet window leaves the first one fit to compare', () => {
  const snapshots = new Snapshots();
  const [first] = Array.from({ length: 5000 }, () => snapshots.add(window(button('a'), button('b')), 0));
  snapshots.noteChange();
  expect(snapshots.recall(first, 'a').needsComparing).toBe(true);
  snapshots.compare(first, window(button('a'), button('b')));
  expect(() => snapshots.compare(first, window(button('b'), button('a')))).toThrow(isStale);
});

test('a partial snapshot serves until an action, and leaves a whole one fit to compare', () => {
  const snapshots = new Snapshots();
  const whole = snapshots.add(window(button('a'), button('b')), 0);
  const part = snapshots.add({ ...window(button('a')), partial: true }, 0);
  const later = snapshots.add(window(button('a'), button('b')), 0);
  expect(snapshots.recall(part, 'a').needsComparing).toBe(false);
  snapshots.noteChange();
  expect(() => snapshots.recall(part, 'a')).toThrow(isStale);
  for (const id of [whole, later]) {
    expect(snapshots.recall(id, 'a').needsComparing).toBe(true);
    snapshots.compare(id, window(button('a'), button('b')));
  }
});

test('reading other parts of a large window does not make the first part stale', () => {
  const snapshots = new Snapshots();
  const part = (name) => ({
    ...window(...Array.from({ length: 200 }, (_, at) => button(name + at))),
    partial: true as const,
  });
  const [first] = [...'abcdef'].map((name) => snapshots.add(part(name), 0));
  expect(snapshots.recall(first, 'a0').element.ref).toBe('a0');
});

test('an id that was never given out is refused', () => {
  const snapshots = new Snapshots();
  const id = snapshots.add(window(button('a')), 0);
  for (const ending of ['2', '0', '01', '1.0', '1 ', 'NaN', ''])
    expect(() => snapshots.recall(id.slice(0, -1) + ending, 'a')).toThrow(/is not a snapshot of this grant/);
});

const windowWith = (change = {}) => window({ ...button('e1'), actions: [], ...change });

test.each([
  ...['role', 'label', 'value', 'parent', 'context', 'invalid'].map((name) => ({ [name]: 'other' })),
  ...['secure', 'checked', 'selected', 'expanded', 'busy', 'readOnly'].map((name) => ({ [name]: true })),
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
