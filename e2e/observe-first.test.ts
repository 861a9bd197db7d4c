import { GrantServer } from '@computer-exec/grants';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buttons, host, script } from './fixture.ts';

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
