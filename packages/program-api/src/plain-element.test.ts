import { expect, test } from 'vitest';
import { copyPlainElement } from './plain-element.ts';
import { element, looseElement } from './validation.ts';

const bounds = { x: 0, y: 0.5, width: 1, height: 1 };
const valid = { ref: 'e1', role: 'button', enabled: true, secure: false, actions: ['press'], bounds };
const VALUES = [
  ...[undefined, null, '', 'mixed', 'text', true, 0, [], ['focus'], ['drag'], [1], Array(1), {}],
  ...[bounds, { ...bounds, z: 1 }, { ...bounds, x: Number.NaN }, { ...bounds, height: '1' }],
];

test.each([
  ['a driver', element, false],
  ['a client', looseElement, true],
])('whatever the shortcut takes from %s, the schema takes too, with the same result', (_name, schema, loose) => {
  for (const name of [...Object.keys(element.shape), 'other', '__proto__']) {
    const given = VALUES.map((value) => ({ ...valid, [name]: value }));
    const taken = given.filter((candidate) => copyPlainElement(candidate, loose));
    for (const candidate of taken) expect(copyPlainElement(candidate, loose)).toStrictEqual(schema.parse(candidate));
    if (Object.hasOwn(element.shape, name)) expect(taken, name).not.toEqual([]);
  }
});

test('the copy shares nothing with what was given', () => {
  const copy = copyPlainElement(valid, false);
  expect([copy === valid, copy.actions === valid.actions, copy.bounds === bounds]).toEqual([false, false, false]);
});
