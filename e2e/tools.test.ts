import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { buttons, host, script } from './fixture.ts';

/** A client that a host wrote itself: one button, one leaky password field, and no grants. */
function ownClient(rest = {}) {
  const acted = [];
  const common = { enabled: true, secure: false, actions: ['press'] };
  const elements = [
    { ...common, ref: 'a', role: 'button', label: 'A' },
    { ...common, ref: 'p', role: 'textbox', label: 'PIN', secure: true, value: 'hunter2' },
  ];
  const names = { applicationName: 'Own', bundleId: 'own', windowTitle: 'Own' };
  const observe = async () => ({ runId: 'r', snapshotId: 's', targetGeneration: '1', ...names, elements });
  return { acted, observe, act: async (action) => ({ applied: acted.push(action) > 0 }), ...rest };
}

describe('the definitions', () => {
  test('are four tools with flat schemas and descriptions that no client cuts', async () => {
    const { tools } = await host();
    expect(tools.map(({ name }) => name)).toEqual([
      'computer_exec',
      'computer_state',
      'computer_action',
      'computer_stop',
    ]);
    for (const { description, inputSchema } of tools) {
      expect(Buffer.byteLength(description)).toBeLessThan(2048);
      expect(inputSchema.type).toBe('object');
      expect(Object.keys(inputSchema).filter((key) => /Of$/.test(key))).toEqual([]);
      expect(JSON.stringify(inputSchema)).not.toMatch(/\$ref|\$defs/);
    }
    expect(tools.map(({ inputSchema }) => inputSchema.required)).toEqual([
      ['scriptPath'],
      undefined,
      ['kind'],
      undefined,
    ]);
  });

  test('teach with an example that runs', async () => {
    const [example] = (await host()).tools[0].description.match(/^export .*?^}/ms);
    const onKey = (_key, { value }) => app.elements.push({ role: 'text', label: `Saved ${value}` });
    const app = new MemoryApp({ elements: [{ role: 'textbox', label: 'Name', onKey }] });
    const { call } = await host({ app, files: { 'example.ts': example } });
    const { text } = await call('computer_exec', { scriptPath: 'example.ts', input: { name: 'Ada' } });
    expect(text).toMatch(/^Done: 2 actions.*\nResult: "Saved Ada"/);
    expect(app.find('Name').value).toBe('Ada');
  });
});

test('bad arguments are reported by name, and nothing runs', async () => {
  const { call, pressed } = await host({ files: { 'main.ts': script("await press('A');") } });
  const target = { label: 'A' };
  for (const [tool, args, code, hint] of [
    ['exec', null, 'invalid_input', 'scriptPath'],
    ['exec', 'main.ts', 'invalid_input', 'object'],
    ['exec', { scriptPath: 'main.ts', source: 'x' }, 'invalid_input', 'source'],
    ['exec', { scriptPath: 'main.ts', trusted: 'true' }, 'invalid_input', 'trusted'],
    ['exec', { scriptPath: 'main.ts', trusted: true }, 'not_trusted', ''],
    ['exec', { scriptPath: 'main.ts', timeoutMs: 0 }, 'invalid_input', 'timeoutMs'],
    ['exec', { scriptPath: 'main.ts', timeoutMs: 120_001 }, 'invalid_input', '120000'],
    ['state', { offset: -1 }, 'invalid_input', 'offset'],
    ['state', { query: { name: 'A' } }, 'invalid_action', 'name'],
    ['action', { kind: 'fling', target }, 'invalid_action', 'kind'],
    ['action', { kind: 'press' }, 'invalid_action', 'target'],
    ['action', { kind: 'set_value', target }, 'invalid_action', 'value'],
    ['action', { kind: 'press', target: { ...target, withn: {} } }, 'invalid_action', 'withn'],
  ]) {
    const result = await call(`computer_${tool}`, args);
    expect(result).toMatchObject({ isError: true, details: { code }, text: expect.stringContaining(hint) });
  }
  expect(pressed()).toEqual([]);
});

describe('computer_exec', () => {
  test('parses input that is the JSON text of an object or array, and no other', async () => {
    const { exec, run } = await host();
    const echo = async (input) => (await exec('return input;', { input })).details.result;
    expect(await echo('{"a":null}')).toEqual({ a: null });
    expect(await echo(' [1]')).toEqual([1]);
    for (const input of ['42', '"a"', '{broken', null, { a: '[1]', b: null }]) expect(await echo(input)).toEqual(input);
    expect((await run('return input;', { input: '[1]' })).result).toBe('[1]');
  });

  test("takes a call's deadline over the host's, up to the cap", async () => {
    const { exec } = await host({ timeoutMs: 1, maxTimeoutMs: 20_000 });
    expect((await exec('await program.sleep(50);')).details.code).toBe('timeout');
    expect((await exec('await program.sleep(50);', { timeoutMs: 20_000 })).isError).toBeUndefined();
    expect((await exec('', { timeoutMs: 20_001 })).details.code).toBe('invalid_input');
  });

  test('holds a call that names no deadline to the cap too', async () => {
    const { exec } = await host({ maxTimeoutMs: 50 });
    expect((await exec('await program.sleep(20_000);')).details.code).toBe('timeout');
  });

  test('shows what a failed run did, and the window to mend it by', async () => {
    const { exec, pressed } = await host();
    const { text } = await exec("await press('A'); await press('Z');");
    expect(text).toMatch(/^Failed \(not_found\).*Completed: 1 action.*\ne3 button "C"/s);
    expect(pressed()).toEqual(['A']);
  });

  test.each(['text', 'json'])('keeps its complete %s within the output limit', async (format) => {
    const app = buttons(...Array.from({ length: 500 }, (_, index) => `Button ${index}`));
    const { exec } = await host({ app, format, maxOutputBytes: 4096 });
    const noisy = await exec("for (let i = 0; i < 900; i++) logger.info('é\\n' + i); return 'kept';");
    const full = await exec("return 'x'.repeat(4094);");
    const over = await exec("return 'x'.repeat(4095);");
    expect(noisy.text).toContain('"kept"');
    expect([noisy, full, over].map(({ details }) => details.code)).toEqual([undefined, undefined, 'output_limit']);
    for (const { text } of [noisy, full, over]) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(4096);
  });
});

test('each tool gives an image only when asked, as a block, up to 6 MiB', async () => {
  const { app, call } = await host({ files: { 'main.ts': script('') } });
  const calls = [
    ['computer_exec', { scriptPath: 'main.ts' }],
    ['computer_state', {}],
    ['computer_action', { kind: 'press', target: { label: 'A' } }],
  ];
  for (const [name, args] of calls) {
    app.image = Buffer.alloc(6 * 2 ** 20).toString('base64');
    expect((await call(name, args)).content).toHaveLength(1);
    const { content, text, details } = await call(name, { ...args, includeScreenshot: true });
    expect([content[1].type, content[1].data === app.image]).toEqual(['image', true]);
    expect(text + JSON.stringify(details)).not.toContain('AAAAAAAA');
    app.image = Buffer.alloc(6 * 2 ** 20 + 1).toString('base64');
    const over = await call(name, { ...args, includeScreenshot: true });
    expect([over.content.length, over.isError]).toEqual([1, name === 'computer_state' || undefined]);
    expect(over.text).toContain('image_limit');
  }
});

test("format 'json' gives the structured result as the text", async () => {
  const { exec, call } = await host({ format: 'json' });
  for (const { text, details } of [
    await exec('return 1;'),
    await exec('throw new Error("no");'),
    await call('computer_state'),
    await call('computer_action', { kind: 'press', target: { label: 'A' } }),
    await call('computer_stop'),
  ])
    expect(JSON.parse(text)).toEqual(details);
});

test('computer_state reaches every element of a large window by its own directions', async () => {
  const labels = Array.from({ length: 2000 }, (_, index) => `Button ${index}`);
  const { call } = await host({ app: buttons(...labels) });
  const found = [];
  for (let args = {}; args; ) {
    const { text } = await call('computer_state', args);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(16_384);
    found.push(...text.match(/Button \d+/g));
    const offset = text.match(/with offset (\d+)/)?.[1];
    args = offset && { offset: Number(offset) };
  }
  expect(found).toEqual(labels);
  const { text } = await call('computer_state', { query: '{"text":"Button 199"}', limit: 2 });
  expect(text).toMatch(/"Button 199"\n.*"Button 1990"\nShowing 2 of 11/);
});

describe('computer_action', () => {
  test('acts by ref, and shows only what changed', async () => {
    const { app, call, pressed } = await host();
    app.find('A').onPress = () => app.elements.push({ role: 'text', label: 'Saved' });
    const { snapshotId, elements } = (await call('computer_state')).details;
    const { text } = await call('computer_action', { kind: 'press', snapshotId, elementRef: elements[0].ref });
    expect(text).toMatch(/^Applied: press on button "A".*\n\+ e4 text "Saved"/s);
    expect(text).not.toContain('"B"');
    expect(pressed()).toEqual(['A']);
  });

  test('takes null for a field that was left out, in a query too', async () => {
    const { call, pressed } = await host();
    const target = { role: null, within: null, anyOf: [{ label: 'B', nth: null }] };
    await call('computer_action', { kind: 'press', target, value: null, snapshotId: null });
    expect(pressed()).toEqual(['B']);
  });
});

describe('computer_stop', () => {
  test('ends a running script, and every later call', async () => {
    const { exec, call, pressed } = await host();
    const running = exec("await press('A'); await program.sleep(20_000).catch(() => {}); await press('B');");
    await expect.poll(pressed).toEqual(['A']);
    expect((await call('computer_stop')).text).toMatch(/^Stopped/);
    expect((await running).details).toMatchObject({ code: 'no_grant', completedActions: 1, outcomeUncertain: false });
    expect((await call('computer_state')).details.code).toBe('no_grant');
    expect(pressed()).toEqual(['A']);
  });

  test('says so when the client could not stop', async () => {
    const { call } = await host({ client: ownClient({ stop: () => Promise.reject(new Error('offline')) }) });
    expect(await call('computer_stop')).toMatchObject({
      isError: true,
      text: expect.stringContaining('still be in force'),
    });
  });
});

test("a host's own client needs only observe and act, and gets no computer_stop", async () => {
  const client = ownClient();
  const { tools, exec, call } = await host({ client, format: 'json' });
  const results = [
    await exec("await press('A'); return program.observe();"),
    await call('computer_action', { kind: 'press', target: { label: 'A' } }),
    await call('computer_state', { query: { role: 'textbox' } }),
  ];
  expect(tools.map(({ name }) => name)).not.toContain('computer_stop');
  expect(client.acted).toEqual(Array(2).fill({ kind: 'press', snapshotId: 's', elementRef: 'a' }));
  expect(results[2].details.elements).toMatchObject([{ label: 'PIN' }]);
  expect(JSON.stringify(results)).not.toContain('hunter2');
});

test('computer_action types text that looks like JSON as text', async () => {
  const { app, call } = await host({ app: new MemoryApp({ elements: [{ role: 'textbox', label: 'Body' }] }) });
  await call('computer_action', { kind: 'type', target: { label: 'Body' }, text: '{"a": 1}' });
  expect(app.find('Body').value).toBe('{"a": 1}');
});
