import { ComputerUseError, isRefusal } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { ActionSteps, expectValue, setToggle } from './index.ts';

const closed = new Error('It closed.');
const refusal = new ComputerUseError('not_actionable', 'It is covered.');

/** Runs the steps, given by name or as a function, and gives the outcome with the number of inputs that the guard has counted. */
async function outcomeOf(work, { canTell = true } = {}) {
  let inputs = 0;
  const cancel = new AbortController();
  const request = {
    action: { kind: 'set_value', value: 'a' },
    element: { role: 'textbox', label: 'Name' },
    beforePrepare() {},
    beforeSend: () => inputs++,
    ...(canTell && { heldBack: () => inputs-- }),
  };
  const steps = new ActionSteps(request, cancel.signal, { isAnswer: (error) => error === closed });
  const send = (role, error) => steps.input(role, async (begin) => [begin(), error && (await Promise.reject(error))]);
  const named = {
    approach: () => steps.approach(),
    prepare: () => send('prepare'),
    deliver: () => send('deliver'),
    'prepare, which closes the window': () => send('prepare', closed),
    'deliver, which closes the window': () => send('deliver', closed),
    'deliver, which breaks': () => send('deliver', new Error('Broken.')),
    'deliver, which is cancelled': () => send('deliver', cancel.abort() ?? cancel.signal.reason),
    'not taken': () => steps.notTaken(),
    'held back': () => Promise.reject(steps.heldBack()),
    refuse: () => Promise.reject(refusal),
    break: () => Promise.reject(new Error('Broken.')),
    close: () => Promise.reject(closed),
    cancel: () => Promise.reject(cancel.abort() ?? cancel.signal.reason),
    'read the value': () => expectValue(steps, 'a', 'a'),
    'read another': () => expectValue(steps, 'a', 'b'),
    'find it gone': () => expectValue(steps, 'a', undefined),
  };
  const run =
    typeof work === 'function'
      ? () => work(steps, send)
      : async () => {
          for (const name of work) await named[name]();
        };
  const outcome = await steps.run(run).then(
    () => 'applied',
    (error) => (isRefusal(error) ? 'refused' : (error.code ?? 'uncertain')),
  );
  return [outcome, inputs];
}

test.each([
  [['approach', 'refuse'], 'refused', 0],
  [['approach', 'break'], 'refused', 0],
  [['approach', 'find it gone'], 'refused', 0],
  [['read another'], 'refused', 0],
  [['deliver', 'held back'], 'refused', 0],
  [['prepare', 'refuse'], 'uncertain', 1],
  [['prepare', 'close'], 'uncertain', 1],
  [['prepare', 'cancel'], 'uncertain', 1],
  [['prepare', 'find it gone'], 'uncertain', 1],
  [['prepare, which closes the window'], 'uncertain', 1],
  [['prepare', 'deliver', 'held back'], 'uncertain', 1],
  [['deliver, which breaks'], 'uncertain', 1],
  [['deliver, which is cancelled'], 'uncertain', 1],
  [['deliver', 'break'], 'uncertain', 1],
  [['deliver', 'not taken', 'find it gone'], 'uncertain', 1],
  [['deliver', 'read another'], 'value_mismatch', 1],
  [['read the value'], 'applied', 0],
  [['prepare', 'read the value'], 'applied', 1],
  [['prepare', 'deliver', 'find it gone'], 'applied', 2],
  [['deliver', 'not taken', 'read the value'], 'applied', 1],
  [['deliver, which closes the window'], 'applied', 1],
  [['deliver', 'prepare, which closes the window'], 'applied', 2],
  [['deliver', 'cancel'], 'applied', 1],
])('%j is %s, with %i inputs', async (steps, outcome, inputs) => {
  expect(await outcomeOf(steps)).toEqual([outcome, inputs]);
});

test('input that was held back still counts if the guard cannot be told', async () => {
  expect(await outcomeOf(['deliver', 'held back'], { canTell: false })).toEqual(['uncertain', 1]);
});

test.each([
  [true, 'true', [], 'applied'],
  [false, 'true', [true], 'applied'],
  [false, 'true', [undefined], 'applied'],
  [false, 'true', [false], 'value_mismatch'],
  ['mixed', 'true', [true], 'applied'],
  ['mixed', 'false', [true, false], 'applied'],
  ['mixed', 'false', [undefined], 'uncertain'],
  [false, 'on', [], 'refused'],
])('a toggle that is %s, given %s, and is %j after its presses, is %s', async (state, value, states, outcome) => {
  const left = [...states];
  const work = (steps, send) =>
    setToggle(steps, { state, exclusive: false, press: (role) => send(role).then(() => left.shift()) }, value);
  expect(await outcomeOf(work)).toEqual([outcome, states.length]);
});
