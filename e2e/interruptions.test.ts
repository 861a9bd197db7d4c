import { setImmediate as nextTurn } from 'node:timers/promises';
import { ComputerUseError, giveWay } from '@computer-exec/program-api';
import { describe, expect, test } from 'vitest';
import { host, script } from './fixture.ts';
import { gate, stopClock, traced } from './timing.ts';

const outcomes = ({ actions }) => actions.map(({ outcome }) => outcome);

describe.each([
  ['restricted', false],
  ['trusted', true],
])('a %s script', (_kind, trusted) => {
  test('that is cancelled has the request in flight aborted and its queue stopped', async () => {
    const { app, fail, pressed } = await host({ trusted });
    const cancel = new AbortController();
    const signals = [];
    const act = app.act.bind(app);
    app.act = (request, signal) => {
      signals.push(signal);
      return act(request, signal);
    };
    app.inject({ at: 'afterAction', run: () => cancel.abort(), delayMs: Infinity });
    const error = await fail("await Promise.all([press('A'), press('B')])", { signal: cancel.signal });
    expect(error).toMatchObject({ code: 'cancelled', completedActions: 0, outcomeUncertain: true });
    expect(outcomes(error)).toEqual(['uncertain', 'skipped']);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    expect(pressed()).toEqual(['A']);
  });

  test('that is cancelled sees it in its signal, and can start nothing more', async () => {
    const { runner, fail, pressed } = await host({ trusted });
    const cancel = new AbortController();
    stopClock();
    traced(runner, { operation: 'sleep' }).then(() => cancel.abort());
    const error = await fail(
      `logger.info(signal.aborted);
      await program.sleep(20000).catch((error) => logger.info(error.code, signal.aborted));
      try { signal.throwIfAborted(); } catch (error) { logger.info(error.code); }
      await press('A');`,
      { signal: cancel.signal },
    );
    expect(error).toMatchObject({
      code: 'cancelled',
      outcomeUncertain: false,
      logs: ['[info] false', '[info] cancelled true', '[info] cancelled'],
    });
    expect(pressed()).toEqual([]);
  });

  test('that is cancelled while its element is being checked has nothing in doubt', async () => {
    const { app, run, fail, pressed } = await host({ trusted });
    const cancel = new AbortController();
    const check = gate(app, 'beforeAction');
    check.reached.then(() => cancel.abort());
    const error = await fail("await press('A')", { signal: cancel.signal });
    expect(error).toMatchObject({ code: 'cancelled', outcomeUncertain: false, actions: [{ outcome: 'skipped' }] });
    check.open();
    await run("await press('B')");
    expect(pressed()).toEqual(['B']);
  });

  test('is neither hung nor overlapped by a driver that ignores the abort', async () => {
    const { app, runner, run, fail, pressed } = await host({ trusted });
    const stuck = gate(app, 'afterAction');
    const cancel = new AbortController();
    stuck.reached.then(() => cancel.abort());
    expect(await fail("await press('A')", { signal: cancel.signal })).toMatchObject({
      code: 'cancelled',
      outcomeUncertain: true,
    });

    expect((await runner.observe()).notices).toEqual([expect.stringContaining('has not finished')]);
    const clock = stopClock();
    const queued = traced(runner, { operation: 'act' });
    const waiting = fail("await press('B')", { timeoutMs: 2500 });
    await queued;
    // The queue may give the host a break before it starts the action.
    await nextTurn();
    await giveWay();
    await clock.advance(2499);
    clock.advanceAndRestart(1);
    expect(await waiting).toMatchObject({
      code: 'timeout',
      outcomeUncertain: false,
      message: expect.stringContaining('an earlier call gave up on'),
    });
    expect(pressed()).toEqual(['A']);
    stuck.open();
    await run("await press('C')");
    expect(pressed()).toEqual(['A', 'C']);
  });

  test('whose deadline passes is told what was being waited for', async () => {
    const { app, fail } = await host({ trusted, timeoutMs: 2500 });
    const clock = stopClock();
    app.inject({ at: 'afterAction', run: () => clock.advanceAndRestart(2500), delayMs: Infinity });
    expect(await fail("await press('A')")).toMatchObject({
      code: 'timeout',
      outcomeUncertain: true,
      message: expect.stringContaining('acknowledge press on button "A"'),
    });
  });

  test('loses control at once when the grant ends, and does not get it back from a later one', async () => {
    const { app, session, runner, run, pressed } = await host({ trusted });
    const events = [];
    runner.onTrace(({ type, operation }) => {
      if (type !== 'operation_started') return;
      events.push(operation);
      if (operation !== 'sleep') return;
      session.stop();
      // The request does no I/O, so it is granted before the host reads the script's next message.
      session.request(app).then(() => events.push('granted'));
    });
    const execution = await run(`await press('A');
      const codes = [await program.sleep(20000).catch(({ code }) => code)];
      return [...codes, await press('B').catch(({ code }) => code), await program.observe().catch(({ code }) => code)];`);
    expect(events).toEqual(['act', 'sleep', 'granted', 'act', 'observe']);
    expect(execution).toMatchObject({
      result: ['no_grant', 'no_grant', 'no_grant'],
      observationError: { code: 'no_grant' },
    });
    expect(pressed()).toEqual(['A']);
  });
});

test('a restricted script that only polls its signal sees a cancellation', async () => {
  const { fail } = await host();
  const cancel = new AbortController();
  stopClock();
  const error = await fail("logger.info(signal.aborted); while (!signal.aborted); logger.info('noticed')", {
    signal: cancel.signal,
    onLog: () => cancel.abort(),
  });
  expect(error).toMatchObject({ code: 'cancelled', logs: ['[info] false', '[info] noticed'] });
});

describe('calls on one client', () => {
  test('take turns, and the deadline starts with the turn', async () => {
    const { runner, pressed } = await host({
      files: { 'a.ts': script("await press('A'); await program.sleep(1500); await press('B')") },
    });
    const clock = stopClock();
    runner.onTrace(
      ({ type, operation }) => type === 'operation_started' && operation === 'sleep' && clock.advance(1500),
    );
    await Promise.all([
      runner.execute('a.ts'),
      runner.act({ kind: 'press', target: { label: 'C' } }),
      runner.execute('a.ts', null, undefined, { timeoutMs: 2900 }),
    ]);
    expect(pressed()).toEqual(['A', 'B', 'C', 'A', 'B']);
  });

  test('can be cancelled while they wait, and close does not wait for an abandoned action', async () => {
    const { app, runner, fail, pressed } = await host();
    const stuck = gate(app, 'afterAction');
    const first = fail("await press('A')");
    await stuck.reached;
    const cancel = new AbortController();
    const second = runner.act({ kind: 'press', target: { label: 'B' } }, cancel.signal);
    cancel.abort();
    await expect(second).rejects.toMatchObject({ code: 'cancelled', outcomeUncertain: false });
    await runner.close();
    expect(await first).toMatchObject({ code: 'cancelled', outcomeUncertain: true });
    await expect(runner.observe()).rejects.toMatchObject({ code: 'cancelled' });
    expect(pressed()).toEqual(['A']);
  });
});

test('an action that outlives its grant is still known to be unsettled under the next', async () => {
  const { app, session, runner, fail } = await host();
  const stuck = gate(app, 'afterAction');
  stuck.reached.then(() => session.stop());
  expect(await fail("await press('A')")).toMatchObject({ outcomeUncertain: true });
  await session.request(app);
  expect((await runner.observe()).notices).toEqual([expect.stringContaining('has not finished')]);
  stuck.open();
});

test('a window whose grant ends while it is being searched is not shown', async () => {
  const grant = new AbortController();
  const elements = Array.from({ length: 10_000 }, (_, at) => ({
    ...{ ref: `e${at}`, role: 'button', label: `Open ${at}` },
    ...{ enabled: true, secure: false, actions: ['press'] },
  }));
  const reply = {
    snapshotId: 's1',
    get elements() {
      setImmediate(() => grant.abort(new ComputerUseError('no_grant', 'Stopped.')));
      return elements;
    },
  };
  const { runner } = await host({ client: { authority: () => grant.signal, observe: async () => reply, act() {} } });
  const query = { anyOf: Array.from({ length: 60 }, (_, at) => ({ text: `Open ${at}` })) };
  await expect(runner.observe(undefined, { query })).rejects.toMatchObject({ code: 'no_grant' });
});
