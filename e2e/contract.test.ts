import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { host, script } from './fixture.ts';

const KiB = 1024;
const OBSERVE = `const seen = await program.observe();
  const on = (index, action) => program.act({ ...action, snapshotId: seen.snapshotId, elementRef: seen.elements[index].ref });`;

describe.each([
  ['restricted', false],
  ['trusted', true],
])('a %s function', (_kind, trusted) => {
  test('presses, focuses, scrolls and sets a value by snapshot and ref', async () => {
    const elements = [
      { role: 'button', label: 'Save' },
      { role: 'textbox', label: 'Name' },
      { role: 'list', label: 'Rows', scroll: { x: 0, y: 0 } },
    ];
    const { app, run } = await host({ trusted, app: new MemoryApp({ elements }) });
    await run(`${OBSERVE}
      await on(0, { kind: 'press' });
      await on(1, { kind: 'focus' });
      await on(2, { kind: 'scroll', direction: 'down', amount: 'page' });
      await on(1, { kind: 'set_value', value: 'Ada' });`);
    expect(app.applied.map(({ kind, label }) => `${kind} ${label}`).join()).toBe(
      'press Save,focus Name,scroll Rows,set_value Name',
    );
    expect([app.find('Name').value, app.find('Rows').scroll.y]).toEqual(['Ada', 10]);
  });

  test('cannot make an old snapshot serve by queueing its actions together', async () => {
    const { app, fail, pressed } = await host({ trusted });
    app.find('A').onPress = () => app.elements.push({ role: 'text', label: 'Changed' });
    const error = await fail(`${OBSERVE} await Promise.all([0, 1].map((index) => on(index, { kind: 'press' })));`);
    expect(error).toMatchObject({ code: 'stale_snapshot', completedActions: 1 });
    expect(pressed()).toEqual(['A']);
  });

  test('changes nothing by changing an observation, and gets no screenshot unless it asks', async () => {
    const { app, run } = await host({ trusted });
    const screenshot = vi.spyOn(app, 'screenshot');
    const { result, observation } = await run(`const seen = await program.observe();
      seen.elements[0].label = 'Changed';
      seen.elements.pop();
      return ['screenshot' in seen, (await program.observe()).elements.map(({ label }) => label)];`);
    expect(result).toEqual([false, ['A', 'B', 'C']]);
    for (const { elements } of [app, observation]) expect(elements.map(({ label }) => label)).toEqual(['A', 'B', 'C']);
    expect(screenshot).not.toHaveBeenCalled();
  });
});

test('operations started together reach even a client with no queue of its own one at a time, in order', async () => {
  const events = [];
  const slow = (name, reply) => async () => {
    events.push(name);
    await sleep(5);
    events.push('done');
    return reply;
  };
  const client = { observe: slow('observe', { snapshotId: 's', elements: [] }), act: slow('act', { applied: true }) };
  const { run } = await host({ client });
  await run(`const act = () => program.act({ kind: 'press', snapshotId: 's', elementRef: 'a' });
    await Promise.all([act(), program.observe(), act(), act()]);`);
  expect(events).toEqual(['act', 'observe', 'act', 'act', 'observe'].flatMap((name) => [name, 'done']));
});

test("a result has the window as the function left it, and that call's own metrics", async () => {
  const { app, exec } = await host();
  app.find('A').onPress = () => app.elements.push({ role: 'text', label: `Press ${app.applied.length}` });
  for (const count of [1, 2]) {
    const started = performance.now();
    const { details } = await exec(`await program.observe(); await press('A'); await program.sleep(30);
      logger.info('slept'); return 1;`);
    expect(details).toMatchObject({ result: 1, logs: ['[info] slept'], metrics: { actions: 1, observations: 2 } });
    expect(details.observation.elements.at(-1).label).toBe(`Press ${count}`);
    expect(details.metrics.durationMs).toBeGreaterThanOrEqual(30);
    expect(details.metrics.durationMs).toBeLessThanOrEqual(Math.ceil(performance.now() - started));
  }
});

test('with no grant, neither observing, acting nor waiting reaches the window', async () => {
  const { app, session, run, pressed } = await host();
  const observe = vi.spyOn(app, 'observe');
  session.stop();
  const { result } = await run(`const calls = [program.observe(), program.waitFor({ label: 'A' }), press('A')];
    return Promise.all(calls.map((call) => call.catch(({ code }) => code)));`);
  expect([result, observe.mock.calls, pressed()]).toEqual([Array(3).fill('no_grant'), [], []]);
});

test('an allowlisted script runs as it and its helpers are now, since the list names paths', async () => {
  const { root, run } = await host({ trusted: true });
  for (const version of [1, 2]) {
    await writeFile(path.join(root, 'helper.mjs'), `export default ${version};`);
    const { result } = await run(`return [${version}, (await import('./helper.mjs')).default];`);
    expect(result).toEqual([version, version]);
  }
});

describe('by default', () => {
  test('the deadline is 30 seconds', async () => {
    const { app, exec } = await host();
    const sent = new Promise((resolve) => app.inject({ at: 'afterAction', run: () => resolve(0), delayMs: Infinity }));
    const act = vi.spyOn(app, 'act');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const running = exec("await press('A');");
    await sent;
    const [, signal] = act.mock.lastCall;
    await vi.advanceTimersByTimeAsync(29_999);
    expect(signal.aborted).toBe(false);
    await vi.advanceTimersByTimeAsync(1);
    expect(signal.aborted).toBe(true);
    vi.useRealTimers();
    expect((await running).details.code).toBe('timeout');
  });

  test('the complete text is at most 256 KiB', async () => {
    const { text, isError } = await (await host()).exec(`return 'x'.repeat(${256 * KiB - 2});`);
    expect(isError).toBeUndefined();
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(256 * KiB);
    expect(text).toMatch(/The result is cut at 25\d{4} of 262144 characters/);
  });

  test('the stack is twice as deep as one of 256 KiB', async () => {
    const body = 'let depth = 0; const down = () => { depth++; down(); }; try { down(); } catch {} return depth;';
    const depthWith = async (options) => (await (await host(options)).run(body)).result;
    expect((await depthWith({})) / (await depthWith({ maxStackBytes: 256 * KiB }))).toBeCloseTo(2, 1);
  });
});

test.each([
  [{ maxModules: 1 }, '1 modules'],
  [{ maxFileBytes: 999 }, '999 bytes for one file'],
  [{ maxSourceBytes: 1100 }, '1100 bytes in total'],
])('the tool holds a script to the source limit %j', async (limit, words) => {
  const files = { 'main.ts': script("await press('A'); await import('./helper.ts');"), 'helper.ts': ' '.repeat(1000) };
  const { call, pressed } = await host({ files, ...limit });
  const { details } = await call('computer_exec', { scriptPath: 'main.ts' });
  expect(details).toMatchObject({ code: 'source_limit', message: expect.stringContaining(words) });
  expect(pressed()).toEqual([]);
});
