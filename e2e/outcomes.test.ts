import { ComputerUseError } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { buttons, host, script } from './fixture.ts';
import { gate, stopClock, traced } from './timing.ts';

const outcomes = ({ actions }) => actions.map(({ outcome }) => outcome);

// Operations are answered in order, so a script that awaits an observation has been sent every earlier action's reply.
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
    const error = await fail("press('Z').then(() => 1).finally(() => 2); await program.observe(); await press('A')");
    expect(error).toMatchObject({ code: 'not_found', completedActions: 0 });
    expect(pressed()).toEqual([]);
  });

  test('can hear of a failure late', async () => {
    const { run, pressed } = await host({ trusted });
    await run("const late = press('Z'); await program.observe(); await late.catch(() => {}); await press('A')");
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
    expect(await fail("press('Z'); await program.observe()")).toMatchObject({ code: 'not_found' });
  });

  test('is warned when it returns with a wait pending', async () => {
    const { run, pressed } = await host({ trusted });
    const { warnings } = await run("program.sleep(20000).then(() => press('A'))");
    expect(warnings).toEqual([expect.stringContaining('did not run')]);
    expect(pressed()).toEqual([]);
  });

  test('that throws has its queue skipped, and the action on its way accounted for', async () => {
    const { app, runner, fail, pressed } = await host({ trusted });
    const clock = stopClock();
    const acknowledgement = gate(app, 'afterAction');
    // The host drops the longer sleep when it hears of the throw.
    const thrown = traced(runner, { operation: 'sleep', code: 'skipped' });
    const failure = fail(
      "press('A'); press('B'); await Promise.race([program.sleep(200), program.sleep(20000)]); throw new Error('Enough.')",
    );
    await acknowledgement.reached;
    await clock.advance(200);
    await thrown;
    await clock.advance(400);
    acknowledgement.open();
    const error = await failure;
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
    expect(await fail(`${statement}\nawait program.observe(); await press('A')`)).toMatchObject({ code: 'not_found' });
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
