import { ComputerUseError, declareWaitingFor, hintsOf } from '@computer-exec/program-api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buttons, host } from './fixture.ts';
import { gate, stopClock } from './timing.ts';

const REQUEST = 'the page\'s request GET "http://host/slow"';
const PRESS = { kind: 'press', target: { label: 'A' } } as const;

/** A host whose driver is waiting for a request, and notes the hints of each reading. */
async function waiting(options = {}) {
  const app = buttons('A', 'B');
  const read = app.observe.bind(app);
  const readings = [];
  app.observe = declareWaitingFor(
    () => REQUEST,
    async (signal, given = undefined) => {
      readings.push({ ...hintsOf(given), ...(given.forTarget && { quick: true }) });
      return { ...(await read(signal)), busy: true as const };
    },
  );
  return { ...(await host({ app, ...options })), readings };
}

test('every reading waits for the last action, except that of waitFor', async () => {
  const { app, run, readings } = await waiting();
  await run(`await press('A', { settleMs: 0 }); await program.waitFor({ label: 'B' }); await program.observe();`);
  expect(app.applied).toMatchObject([{ label: 'A', settleMs: 0 }]);
  expect(readings).toEqual([
    { quick: true, forAction: true, ifTooLarge: { label: 'A' } },
    { maxWaitMs: 0, ifTooLarge: { label: 'B' } },
    {},
    { ifTooLarge: 'in-view', maxElements: 10_000 },
  ]);
});

test("an action's tries alternate quick and ordinary readings", async () => {
  const { app, run, readings } = await waiting();
  for (const skip of [0, 1, 2])
    app.inject({ at: 'beforeAction', skip, error: new ComputerUseError('stale_snapshot', 'Replaced.') });
  await run("await press('A', { timeoutMs: 20000 })");
  expect(readings.filter(({ forAction }) => forAction).map(({ quick }) => quick === true)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test("the first reading's wait does not use up an action's timeoutMs", async () => {
  const { app, run, pressed } = await waiting();
  const now = performance.now.bind(performance);
  onTestFinished(() => void vi.restoreAllMocks());
  app.inject({ at: 'observe', run: () => vi.spyOn(performance, 'now').mockImplementation(() => now() + 60_000) });
  app.inject({ at: 'observe', skip: 2, run: () => app.elements.push({ role: 'button', label: 'Late' }) });
  await run("await press('Late', { timeoutMs: 20000 })");
  expect(pressed()).toEqual(['Late']);
});

test.each([
  ['all of a long settleMs', 60_000, 20_000],
  ['the default at least', 2500, 3000],
])('the final observation waits %s, and its timeout names the request', async (_name, timeoutMs, maxWaitMs) => {
  const { app, runner, readings } = await waiting({ timeoutMs });
  const clock = stopClock();
  const acknowledgement = gate(app, 'afterAction');
  const result = runner.act({ ...PRESS, settleMs: 20_000 });
  await acknowledgement.reached;
  const finalLook = gate(app, 'observe');
  acknowledgement.open();
  await finalLook.reached;
  clock.advanceAndRestart(maxWaitMs + 2000);
  expect((await result).observationError.message).toBe(
    `The window could not be observed within ${maxWaitMs + 2000} ms. It was waiting for ${REQUEST}.`,
  );
  expect(readings.at(-1)).toEqual({ ifTooLarge: 'in-view', maxWaitMs });
});

test('a deadline names the request, and the window is then read at once', async () => {
  const { app, fail, readings } = await waiting();
  const clock = stopClock();
  const look = gate(app, 'observe');
  const failure = fail('await program.observe()', { observeOnFailure: true });
  await look.reached;
  clock.advanceAndRestart(30_000);
  const { code, message } = await failure;
  expect([code, message.includes(REQUEST), message.includes('Do less')]).toEqual(['timeout', true, false]);
  expect(readings.at(-1)).toEqual({ ifTooLarge: 'in-view', maxElements: 10_000, maxWaitMs: 0 });
});

test('the tools take settleMs, and show a busy window and an element that has become busy', async () => {
  const { app, call } = await waiting();
  app.find('A').onPress = () => Object.assign(app.find('B'), { busy: true });
  const { text } = await call('computer_action', { ...PRESS, settleMs: 100 });
  expect(app.applied).toMatchObject([{ settleMs: 100 }]);
  expect(text).toMatch(/ \(busy\), snapshotId .*~ e2 button "B" busy/s);
});

test('JSON that is cut still says that the window is busy', async () => {
  const { app, call } = await waiting({ format: 'json', maxOutputBytes: 1024 });
  app.elements = buttons(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ').elements;
  expect(JSON.parse((await call('computer_state')).text)).toMatchObject({ truncated: true, busy: true });
});
