import { MemoryApp } from '@computer-exec/testing';
import { expect, test, vi } from 'vitest';
import { host } from './fixture.ts';

test.each([false, true])('typed text is traced by its length alone (trusted: %s)', async (trusted) => {
  const echo = { role: 'button', label: 'Nothing' };
  const field = { role: 'textbox', label: 'Note', onValue: () => Object.assign(echo, { label: field.value }) };
  const strict = {
    role: 'textbox',
    label: 'Code',
    onValue: () => Object.assign(strict, { value: `${strict.value}!` }),
  };
  const { runner, fail } = await host({ trusted, app: new MemoryApp({ elements: [field, strict, echo] }) });
  const events = [];
  runner.onTrace((event) => events.push(event));

  await fail(
    `const target = { label: 'Note' };
    await program.act({ kind: 'set_value', target, value: input });
    for (const key of ['§', 'Shift+§', 'Enter', 'Control+a']) await program.act({ kind: 'press_key', target, key });
    await press(input);
    await program.act({ kind: 'press', target: { role: input }, timeoutMs: 0 }).catch(() => {});
    await program.act({ kind: 'press_key', target, key: input }).catch(() => {});
    logger.info(input);
    await program.act({ kind: 'set_value', target: { label: 'Code' }, value: input });`,
    { input: 'Zanzibar' },
  );

  expect(JSON.stringify(events)).not.toMatch(/Zanzibar|§/);
  const typed = events.flatMap(({ action }) => action?.textLength ?? action?.key ?? []);
  expect(typed).toEqual([8, 1, 1, 'Enter', 'Control+a', 8]);
  expect(events[0]).toMatchObject({ type: 'run_started', call: 'execute', scriptPath: 'main.ts', trusted });
  expect(events.at(-1)).toMatchObject({ type: 'run_ended', code: 'value_mismatch', metrics: { actions: 7 } });
  expect(new Set(events.map(({ runId }) => runId)).size).toBe(1);
});

test('every operation that starts also ends, before its run does', async () => {
  const { app, runner, fail } = await host();
  const events = [];
  runner.onTrace((event) => events.push(event));
  const cancel = new AbortController();
  app.inject({ at: 'afterAction', run: () => cancel.abort(), delayMs: Infinity });
  await fail("await Promise.all([program.sleep(20000), press('A'), press('B'), program.waitFor({ label: 'Z' })])", {
    signal: cancel.signal,
  });

  const ended = events.filter(({ type }) => type === 'operation_ended').sort((a, b) => a.operationId - b.operationId);
  expect(ended.map(({ operation, action }) => action?.outcome ?? operation)).toEqual([
    'sleep',
    'uncertain',
    'skipped',
    'waitFor',
  ]);
  expect(events.at(-1)).toMatchObject({ type: 'run_ended', code: 'cancelled', outcomeUncertain: true });
});

test('a subscriber that throws disturbs nothing, and one that has left hears nothing', async () => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { runner, run, pressed } = await host();
  const left = vi.fn();
  runner.onTrace(left)();
  runner.onTrace(() => {
    throw new Error('Broken subscriber');
  });
  await run("await press('A')");
  expect(pressed()).toEqual(['A']);
  expect(left).not.toHaveBeenCalled();
  expect(complaints).toHaveBeenCalled();
  complaints.mockRestore();
});

test('source that is given in place of a path is not traced', async () => {
  const { runner } = await host();
  const events = [];
  runner.onTrace((event) => events.push(event));
  await runner.execute("export const run = () => type('Zanzibar') // a.ts").catch(() => {});
  expect(events.map(({ type }) => type)).toEqual(['run_started', 'run_ended']);
  expect(JSON.stringify(events)).not.toContain('Zanzibar');
});
