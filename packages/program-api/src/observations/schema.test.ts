import { describe, expect, it } from 'vitest';
import { handOver, parseDriverSnapshot, parseObservation } from './schema.ts';

const button = () => ({
  ...{ ref: 'e1', role: 'button', label: 'Save', enabled: true, secure: false },
  actions: ['press'],
  bounds: { x: 1, y: 2, width: 3, height: 4 },
});
const names = { applicationName: 'Notes', bundleId: 'notes', windowTitle: 'Notes' };
const fromDriver = (elements: unknown[]) => parseDriverSnapshot({ generation: 'g', ...names, elements }).elements;
const fromClient = (elements: unknown[]) => parseObservation({ snapshotId: 's', elements }).elements;

describe("a driver's elements", () => {
  it('do not change when the driver changes its own', () => {
    const own = button();
    const elements = fromDriver([own]);
    own.label = 'Delete';
    own.actions.push('focus');
    own.bounds.x = 9;
    expect(elements).toStrictEqual([button()]);
  });

  it.each([
    ['the element', { ...button(), password: 'x' }],
    ['its bounds', { ...button(), bounds: { ...button().bounds, password: 'x' } }],
  ])('lose a field of %s that the contract does not have', (_, element) => {
    expect(fromDriver([element])).toStrictEqual([button()]);
  });

  it('are still checked when it hands them over', () => {
    expect(() => fromDriver(handOver([{ ...button(), enabled: 'yes' } as never]))).toThrow('elements.0.enabled');
  });

  it('keep the fields that their class gives them', () => {
    const { label, ...own } = button();
    expect(fromDriver([Object.assign(Object.create({ label }), own)])).toStrictEqual([button()]);
  });
});

describe.each([
  ['a driver', fromDriver],
  ['a client', fromClient],
])('the elements from %s', (_, parse) => {
  const { secure: _secure, ...incomplete } = button();
  it.each([
    ['a missing field', [incomplete], 'elements.0.secure'],
    ['a required field that is undefined', [{ ...button(), secure: undefined }], 'elements.0.secure'],
    ['a field of the wrong type', [button(), { ...button(), label: 5 }], 'elements.1.label'],
    ['bounds that are null', [{ ...button(), bounds: null }], 'elements.0.bounds'],
    ['a hole in the list', new Array(1), 'elements.0'],
  ])('are refused for %s', (_, elements, path) => {
    expect(() => parse(elements)).toThrow(path);
  });
});
