import { describe, expect, test } from 'vitest';
import { host } from './fixture.ts';
import { gate, stopClock, traced } from './timing.ts';

describe.each([
  ['restricted', false],
  ['trusted', true],
])('a %s script that runs out of time', (_kind, trusted) => {
  test('starts no action in its last second, so none is in doubt, and its report has the line', async () => {
    const { app, runner, fail, run, pressed } = await host({ trusted });
    const clock = stopClock();
    const slow = gate(app, 'afterAction');
    const failing = fail(`await press('A');
      await program.act({ kind: 'press', target: { label: 'B' } }).catch(() => {});`);
    await slow.reached;
    await clock.advance(29_500);
    const second = traced(runner, { type: 'operation_started', operationId: 2 });
    slow.open();
    await second;
    await clock.advance(499);
    clock.advanceAndRestart(1);
    expect(await failing).toMatchObject({
      code: 'timeout',
      outcomeUncertain: false,
      actions: [{ outcome: 'applied' }, { outcome: 'skipped' }],
      location: { file: 'main.ts', line: 4 },
    });
    await run("await press('C')");
    expect(pressed()).toEqual(['A', 'C']);
  });
});

describe("a timeout's advice can be followed", () => {
  /** The message of a call whose reading of the window never ends. The grant lasts 600 s. */
  async function timeout(options, start) {
    const granted = await host(options);
    const clock = stopClock();
    const reading = gate(granted.app, 'observe');
    const result = start(granted);
    await reading.reached;
    clock.advanceAndRestart(options.timeoutMs ?? 30_000);
    reading.open();
    return (await result).details.message;
  }
  const exec = (granted) => granted.exec('await program.observe();');

  test('below the cap, it says how far timeoutMs goes', async () => {
    expect(await timeout({}, exec)).toContain('raise timeoutMs, up to 120000.');
  });

  test.each([
    ['at the cap', { maxTimeoutMs: 30_000 }, exec, 'Only the host can raise the limit, with maxTimeoutMs'],
    ['in a tool with no timeoutMs', {}, ({ call }) => call('computer_state'), 'Only the host can lengthen'],
    ['when the grant is the shorter', { timeoutMs: 599_999, maxTimeoutMs: 900_000 }, exec, 'needs a new one'],
  ])('%s, it names who can give more time', async (_when, options, start, advice) => {
    const message = await timeout(options, start);
    expect(message).toContain(advice);
    expect(message).not.toContain('raise timeoutMs');
  });

  test('a timeoutMs over the cap is told the cap, and who can raise it', async () => {
    const { text } = await (await host()).exec('', { timeoutMs: 120_001 });
    expect(text).toContain('at most 120000. Only the host can raise the limit, with maxTimeoutMs (--max-timeout-ms).');
  });
});
