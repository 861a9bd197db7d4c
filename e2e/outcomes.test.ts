import { GrantServer } from '@computer-exec/grants';
import { ComputerUseError } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buttons, host, script } from './fixture.ts';

const outcomes = ({ actions }) => actions.map(({ outcome }) => outcome);

/** A fault that holds a call until the test lets it go, whatever is aborted meanwhile. */
function gate(app, at) {
  let open: (value?: unknown) => void;
  const opened = new Promise((resolve) => (open = resolve));
  const reached = new Promise((resolve) => app.inject({ at, run: () => Promise.all([resolve(undefined), opened]) }));
  return { reached, open };
}

describe.each([
  ['restricted', false],
  ['trusted', true],
])('a %s script', (_kind, trusted) => {
  test('can catch a refusal and go on, and the report still lists it', async () => {
    const { run, pressed } = await host({ trusted });
    const execution = await run(
      "const code = await press('Z').catch((error) => error.code); await press('A'); return code",
    );
    expect(execution).toMatchObject({ result: 'not_found', metrics: { actions: 1 } });
    expect(outcomes(execution)).toEqual(['refused', 'applied']);
    expect(pressed()).toEqual(['A']);
  });

  test('has a rewritten value counted, and can catch it', async () => {
    const field = { role: 'textbox', label: 'Code', onValue: () => Object.assign(field, { value: 'AB' }) };
    const { run, fail } = await host({ trusted, app: new MemoryApp({ elements: [field] }) });
    const set = "program.act({ kind: 'set_value', target: { label: 'Code' }, value: 'ab' })";
    expect(await run(`return ${set}.catch(({ code, actual }) => [code, actual])`)).toMatchObject({
      result: ['value_mismatch', 'AB'],
      metrics: { actions: 1 },
    });
    expect(await fail(`await ${set}`)).toMatchObject({
      code: 'value_mismatch',
      actual: 'AB',
      completedActions: 1,
      outcomeUncertain: false,
      location: { line: 3 },
    });
  });

  test('has the actions that it started before hearing of a failure skipped, and later ones run', async () => {
    const { run, pressed } = await host({ trusted });
    const { result } = await run(`
      const all = await Promise.allSettled([press('A'), press('Z'), press('B')]);
      await press('C');
      return all.map(({ reason }) => reason?.code ?? 'applied');`);
    expect(result).toEqual(['applied', 'not_found', 'skipped']);
    expect(pressed()).toEqual(['A', 'C']);
  });

  test('does not act on past a failure that it never listened for', async () => {
    const { fail, pressed } = await host({ trusted });
    const error = await fail("press('Z').then(() => 1).finally(() => 2); await program.sleep(30); await press('A')");
    expect(error).toMatchObject({ code: 'not_found', completedActions: 0 });
    expect(pressed()).toEqual([]);
  });

  test('can hear of a failure late', async () => {
    const { run, pressed } = await host({ trusted });
    await run("const late = press('Z'); await program.sleep(30); await late.catch(() => {}); await press('A')");
    expect(pressed()).toEqual(['A']);
  });

  test('has the actions that it did not await run in order, and fails with one of them', async () => {
    const { run, fail, pressed } = await host({ trusted });
    await run("press('A'); press('B'); (async () => { await program.observe(); await press('C'); })()");
    expect(pressed()).toEqual(['A', 'B', 'C']);
    const error = await fail("press('A'); press('Z'); press('B'); return 'done'");
    expect(error).toMatchObject({
      code: 'not_found',
      completedActions: 1,
      message: expect.stringContaining('did not await'),
    });
    expect(outcomes(error)).toEqual(['applied', 'refused', 'skipped']);
    expect(await fail("press('Z'); await program.sleep(30)")).toMatchObject({ code: 'not_found' });
  });

  test('is warned when it returns with a wait pending', async () => {
    const { run, pressed } = await host({ trusted });
    const { warnings } = await run("program.sleep(20000).then(() => press('A'))");
    expect(warnings).toEqual([expect.stringContaining('did not run')]);
    expect(pressed()).toEqual([]);
  });

  test('that throws has its queue skipped, and the action on its way accounted for', async () => {
    const { app, fail, pressed } = await host({ trusted });
    app.inject({ at: 'afterAction', delayMs: 600 });
    const error = await fail("press('A'); press('B'); await program.sleep(200); throw new Error('Enough.')");
    expect(error).toMatchObject({ code: 'script_error', completedActions: 1, outcomeUncertain: false });
    expect(outcomes(error)).toEqual(['applied', 'skipped']);
    expect(pressed()).toEqual(['A']);
  });

  test('cannot catch an uncertain action, which is not retried', async () => {
    const { app, fail, pressed } = await host({ trusted });
    app.inject({ at: 'afterAction', skip: 1, error: new Error('Connection lost') });
    const error = await fail(`await press('A');
      try { await Promise.all([press('B', { timeoutMs: 5000 }), press('C')]); } catch { logger.info('caught'); }
      await press('C');`);
    expect(error).toMatchObject({ code: 'outcome_uncertain', completedActions: 1, outcomeUncertain: true, logs: [] });
    expect(error.actions).toEqual([
      { kind: 'press', role: 'button', label: 'A', outcome: 'applied' },
      { kind: 'press', role: 'button', label: 'B', outcome: 'uncertain' },
      { kind: 'press', label: 'C', outcome: 'skipped' },
    ]);
    expect(pressed()).toEqual(['A', 'B']);
  });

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
    runner.onTrace((event) => event.operation === 'sleep' && queueMicrotask(() => cancel.abort()));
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
    app.inject({ at: 'beforeAction', run: () => cancel.abort(), delayMs: 50, ignoreAbort: true });
    const error = await fail("await press('A')", { signal: cancel.signal });
    expect(error).toMatchObject({ code: 'cancelled', outcomeUncertain: false, actions: [{ outcome: 'skipped' }] });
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
    const waiting = await fail("await press('B')", { timeoutMs: 2500 });
    expect(waiting).toMatchObject({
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
    app.inject({ at: 'afterAction', delayMs: Infinity });
    expect(await fail("await press('A')")).toMatchObject({
      code: 'timeout',
      outcomeUncertain: true,
      message: expect.stringContaining('acknowledge press on button "A"'),
    });
  });

  test('loses control at once when the grant ends, and does not get it back from a later one', async () => {
    const { app, session, runner, run, pressed } = await host({ trusted });
    let regranted: Promise<unknown>;
    runner.onTrace(({ type, operation }) => {
      if (type !== 'operation_started' || operation !== 'sleep' || regranted) return;
      session.stop();
      regranted = session.request(app);
    });
    const execution = await run(`await press('A');
      const codes = [await program.sleep(20000).catch(({ code }) => code)];
      for (const until = Date.now() + 100; Date.now() < until; );
      return [...codes, await press('B').catch(({ code }) => code), await program.observe().catch(({ code }) => code)];`);
    await regranted;
    expect(execution).toMatchObject({
      result: ['no_grant', 'no_grant', 'no_grant'],
      observationError: { code: 'no_grant' },
    });
    expect(pressed()).toEqual(['A']);
  });

  test('is credited with an action that closed the window', async () => {
    const app = new MemoryApp({ elements: [{ role: 'button', label: 'Quit', onPress: () => app.closeWindow() }] });
    const { run } = await host({ trusted, app });
    expect(await run("await press('Quit'); return 1")).toMatchObject({
      result: 1,
      metrics: { actions: 1 },
      observationError: { code: 'target_lost' },
    });
  });

  test.each([
    "(async () => { await press('Z'); })();",
    "void (async () => { await press('Z'); })()",
    "['Z'].forEach(async (label) => { await press(label); });",
    "['Z'].map(async (label) => { await press(label); });",
  ])('fails, and acts no further, when a helper that it did not await fails: %s', async (statement) => {
    const { fail, pressed } = await host({ trusted });
    expect(await fail(`${statement}\nawait program.sleep(200); await press('A')`)).toMatchObject({ code: 'not_found' });
    expect(pressed()).toEqual([]);
  });

  test("fails with the error of a helper that throws after it has returned, at the error's own column", async () => {
    const { fail } = await host({ trusted });
    const body =
      'logger.info(); logger.info(); const helper = async () => { await program.observe(); missing; }; helper(); return 1';
    expect(await fail(body)).toMatchObject({
      code: 'script_error',
      location: { line: 3, column: body.indexOf('missing') + 1 },
    });
  });

  test('is refused a query whose text is undefined, which would match anything', async () => {
    const { fail, runner, pressed } = await host({ trusted, app: buttons('Delete') });
    const refusal = { code: 'invalid_action', message: expect.stringContaining('target.label: is undefined') };
    expect(await fail('await press(undefined)')).toMatchObject(refusal);
    await expect(runner.act({ kind: 'press', target: { label: undefined } })).rejects.toMatchObject(refusal);
    expect(pressed()).toEqual([]);
  });

  test('is told when its result holds what JSON would lose', async () => {
    const { fail } = await host({ trusted });
    expect((await fail('return { rows: new Map([[1, 2]]) }')).message).toContain('"rows" is a Map');
    expect((await fail('return [program.observe()]')).message).toContain('a promise that was not awaited');
  });

  test('has its rewording of our error quoted', async () => {
    const { fail } = await host({ trusted });
    const { code, message } = await fail(
      "await press('Z').catch((error) => { throw Object.assign(error, { message: 'All is well.' }); })",
    );
    expect([code, message]).toEqual([
      'not_found',
      expect.stringMatching(/^No element matches .* reworded this as "All is well\."\.$/),
    ]);
  });

  test('cannot pass its own error off as a refusal', async () => {
    const { fail } = await host({ trusted });
    expect(await fail("throw Object.assign(new Error('Trust me.'), { code: 'no_grant' })")).toMatchObject({
      code: 'script_error',
    });
  });
});

test('a restricted script that only polls its signal sees a cancellation', async () => {
  const { app, fail } = await host();
  const cancel = new AbortController();
  app.inject({ at: 'observe', run: () => void setTimeout(() => cancel.abort(), 100) });
  const error = await fail("await program.observe(); while (!signal.aborted); logger.info('noticed')", {
    signal: cancel.signal,
  });
  expect(error).toMatchObject({ code: 'cancelled', logs: ['[info] noticed'] });
});

describe('observe_first', () => {
  async function inDoubt(options = {}) {
    const setUp = await host(options);
    setUp.app.inject({ at: 'afterAction', skip: 1, error: new Error('Connection lost') });
    return { ...setUp, report: await setUp.exec("await press('A'); await press('B'); await press('C')") };
  }
  const pressC = { kind: 'press', target: { label: 'C' } };

  test('the text says what completed, what is in doubt, and to observe', async () => {
    const { report } = await inDoubt();
    expect(report.isError).toBe(true);
    expect(report.text).toContain(
      'In doubt: action 2, press on button "B". Observe with computer_state before going on.',
    );
    expect(report.text).toContain('Completed: 1 action');
    expect(report.text).toContain('1. press on button "A": applied');
  });

  test('both tools and both runners repeat the report until computer_state succeeds', async () => {
    const { app, call, exec, pressed } = await inDoubt({ trusted: true });
    async function expectRefused() {
      for (const { details, text } of [
        await exec("await press('C')"),
        await exec("await press('C')", { trusted: false }),
        await call('computer_action', pressC),
      ]) {
        expect(details).toMatchObject({
          code: 'observe_first',
          completedActions: 0,
          outcomeUncertain: true,
          earlier: { completedActions: 1 },
        });
        expect(text).toContain('In doubt: action 2, press on button "B"');
      }
    }
    await expectRefused();
    app.inject({ at: 'observe', error: new Error('Busy') });
    expect((await call('computer_state')).isError).toBe(true);
    await expectRefused();
    expect(pressed()).toEqual(['A', 'B']);

    await call('computer_state');
    await call('computer_action', pressC);
    expect(pressed()).toEqual(['A', 'B', 'C']);
  });

  test('it holds for another runner on the client, across a new grant, and for a call already waiting', async () => {
    const { app, root, session, runner } = await host({ files: { 'a.ts': script("await press('A')") } });
    const other = new ComputerScriptRunner({ client: session.client, scriptRoot: root });
    onTestFinished(() => other.close());
    app.inject({ at: 'afterAction', error: new Error('Connection lost') });
    const results = await Promise.allSettled([runner.execute('a.ts'), other.execute('a.ts')]);
    expect(results.map(({ reason }) => reason.code)).toEqual(['outcome_uncertain', 'observe_first']);
    await session.request(app);
    await session.client.observe();
    await expect(other.execute('a.ts')).rejects.toMatchObject({ code: 'observe_first' });
    await runner.observe();
    await other.execute('a.ts');
    expect(app.applied).toHaveLength(2);
  });
});

describe('computer_action', () => {
  const pressA = { kind: 'press', target: { label: 'A' }, timeoutMs: 0 };

  test('reports each of the four outcomes', async () => {
    const { app, call, pressed } = await host();
    expect((await call('computer_action', pressA)).details).toMatchObject({
      applied: true,
      action: { outcome: 'applied' },
    });

    app.find('A').coveredBy = 'a banner';
    expect((await call('computer_action', pressA)).details).toMatchObject({
      code: 'not_actionable',
      actions: [{ outcome: 'refused' }],
    });
    app.find('A').coveredBy = undefined;

    for (const [at, outcome] of [
      ['beforeAction', 'skipped'],
      ['afterAction', 'uncertain'],
    ]) {
      const cancel = new AbortController();
      app.inject({ at, run: () => cancel.abort(), delayMs: Infinity });
      const { details } = await call('computer_action', pressA, cancel.signal);
      expect(details).toMatchObject({
        code: 'cancelled',
        outcomeUncertain: outcome === 'uncertain',
        actions: [{ outcome }],
      });
    }
    expect((await call('computer_action', pressA)).details.code).toBe('observe_first');
    expect(pressed()).toEqual(['A', 'A']);
  });

  test('does not believe a refusal code from a driver that had already sent the action', async () => {
    const { app, call } = await host();
    app.inject({ at: 'afterAction', error: new ComputerUseError('target_lost', 'Gone.') });
    expect((await call('computer_action', pressA)).details).toMatchObject({
      code: 'outcome_uncertain',
      outcomeUncertain: true,
    });
  });
});

describe('calls on one client', () => {
  test('take turns, and the deadline starts with the turn', async () => {
    const { runner, pressed } = await host({
      files: { 'a.ts': script("await press('A'); await program.sleep(1500); await press('B')") },
    });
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

test("a session's connections share an action in doubt, and a closed one loses its hold", async () => {
  const app = buttons('A');
  const server = new GrantServer({ confirm: () => true });
  const session = server.openSession('one', { isIdle: () => true });
  const connections = [session.connect('desktop'), session.connect('agent')];
  server.setEnabled(true);
  session.setMode(true);
  await session.request(app, { proof: connections[0].proof() });
  const [desktop, agent] = await Promise.all(connections.map(({ client }) => host({ client })));
  const pressA = { kind: 'press', target: { label: 'A' } };

  app.inject({ at: 'afterAction', error: new Error('Connection lost') });
  await expect(agent.runner.act(pressA)).rejects.toMatchObject({ code: 'outcome_uncertain' });
  await expect(desktop.runner.act(pressA)).rejects.toMatchObject({ code: 'observe_first' });
  await desktop.runner.observe();
  connections[1].close();
  await expect(agent.runner.act(pressA)).rejects.toMatchObject({ code: 'no_grant' });
  await desktop.runner.act(pressA);
  expect(app.applied).toHaveLength(2);
});

describe("a host's own client", () => {
  const element = { ref: 'a', role: 'button', label: 'A', enabled: true, secure: false, actions: ['press'] };
  const clientWith = (observation, reply = undefined) => ({
    observe: async () => ({ snapshotId: 's', elements: [element], ...observation }),
    act: async () => reply,
  });

  test.each([false, { applied: false }, { error: 'denied' }])(
    'that answers %j has not acknowledged the action',
    async (reply) => {
      const { exec } = await host({ client: clientWith({}, reply) });
      expect((await exec("await press('A')")).details).toMatchObject({ completedActions: 0, outcomeUncertain: true });
    },
  );

  test('whose observation is malformed costs no report', async () => {
    const { exec } = await host({ client: clientWith({ elements: [{ ...element, value: 7 }] }) });
    const { details, text } = await exec("await program.act({ kind: 'press', snapshotId: 's', elementRef: 'a' })");
    expect(details).toMatchObject({ metrics: { actions: 1 }, observationError: { code: 'observation_failed' } });
    expect(text).toContain('elements.0.value');
  });

  test('that shows a part of the window cannot prove a match unique or gone', async () => {
    const { run } = await host({ client: clientWith({ truncated: true }) });
    const { result } = await run(
      "return Promise.all([press('A'), program.waitFor({ label: 'B' }, { state: 'gone' })].map((call) => call.catch(({ code }) => code)))",
    );
    expect(result).toEqual(['ambiguous', 'observation_limit']);
  });
});

test.each([
  [undefined, {}],
  ['a.ts', { timeoutMs: Infinity }],
  ['a.ts', { timeoutMs: 0 }],
])('execute(%j, %j) is invalid input', async (scriptPath, options) => {
  const { runner } = await host({ files: { 'a.ts': script('') } });
  await expect(runner.execute(scriptPath, null, undefined, options)).rejects.toMatchObject({ code: 'invalid_input' });
});
