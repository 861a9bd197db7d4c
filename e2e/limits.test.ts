import { describe, expect, test } from 'vitest';
import { host } from './fixture.ts';

const KiB = 1024;
const MiB = 1024 * KiB;
const jsonBytes = (value) => Buffer.byteLength(JSON.stringify(value));

/** A string whose JSON has this many bytes, and about half as many characters. */
const textOf = (bytes) => 'é'.repeat((bytes - 2) >> 1) + 'x'.repeat(bytes % 2);

/** A host's own client, whose window has this many rows and a screenshot of this size. */
const windowOf = ({ rows = 1, imageBytes = 1 }) => ({
  act: async () => ({ applied: true }),
  observe: async (_signal, options) => ({
    runId: 'run',
    snapshotId: 'snapshot',
    targetGeneration: '1',
    applicationName: 'Rows',
    bundleId: 'rows',
    windowTitle: 'Rows',
    elements: Array.from({ length: rows }, (_, index) => ({
      ref: `e${index}`,
      role: 'button',
      label: `Open the invoice № ${index}`,
      context: `Customer ${index}, due on the first of the month`,
      enabled: true,
      secure: false,
      actions: ['press', 'focus', 'hover', 'press_key'],
      bounds: { x: 8, y: index * 20, width: 200, height: 20 },
    })),
    ...(options?.includeScreenshot && {
      screenshot: { mimeType: 'image/png', data: Buffer.alloc(imageBytes, 7).toString('base64') },
    }),
  }),
});

describe('input', () => {
  test('256 KiB arrives whole, and one byte more starts nothing', async () => {
    const { run, fail, pressed } = await host();
    const input = textOf(256 * KiB);
    expect((await run('return input.length;', { input })).result).toBe(input.length);
    expect((await fail(`await press('A');`, { input: `${input}x` })).code).toBe('input_limit');
    expect(pressed()).toEqual([]);
  });

  test('what is not JSON, or nests too deeply, is refused', async () => {
    const { fail } = await host();
    const cycle = [];
    cycle.push(cycle);
    for (const input of [cycle, 1n, () => {}]) expect((await fail('', { input })).code).toBe('invalid_input');
    for (const depth of [257, 100_000]) {
      const input = JSON.parse('['.repeat(depth) + ']'.repeat(depth));
      expect((await fail('', { input })).code).toBe('input_limit');
    }
  });
});

describe('output', () => {
  test('a result of 256 KiB is kept at the cost of its trimmings, and one byte more is refused', async () => {
    const { run, fail } = await host();
    const input = textOf(256 * KiB);
    const full = await run(`logger.info('hello'); return input;`, { input });
    expect(full.result === input).toBe(true);
    expect(full).toMatchObject({ logs: [], observationError: { code: 'output_limit' } });
    expect(full.metrics.outputBytes).toBe(256 * KiB);
    const error = await fail(`await press('A'); return input + 'x';`, { input });
    expect(error).toMatchObject({ code: 'output_limit', completedActions: 1 });
  });

  test.each([
    ['huge', `return 'x'.repeat(4e6);`, 'output_limit'],
    ['too deep', 'let a = []; for (let i = 0; i < 300; i++) a = [a]; return a;', 'output_limit'],
    ['circular', 'const a = []; a.push(a); return a;', 'script_error'],
  ])('a result that is %s fails with its code', async (_name, body, code) => {
    expect((await (await host()).fail(body)).code).toBe(code);
  });

  test('logs past their bound lose their middle, and say how much', async () => {
    const { run } = await host({ maxOutputBytes: 8 * KiB });
    const { result, logs, metrics } = await run(`for (let i = 0; i < 1000; i++) logger.info('line', i); return 1;`);
    expect([result, logs[0], logs.at(-1)]).toEqual([1, '[info] line 0', '[info] line 999']);
    expect(logs).toContain(`[… ${1000 - (logs.length - 1)} lines dropped …]`);
    expect(metrics.outputBytes).toBeLessThanOrEqual(8 * KiB);
  });

  test('the final observation is cut to what is left, and marked', async () => {
    const { run } = await host({ client: windowOf({ rows: 3000 }) });
    const { result, observation, metrics } = await run(`return 'x'.repeat(100_000);`);
    expect(observation).toMatchObject({ truncated: true, totalElements: 3000 });
    expect(metrics.outputBytes).toBe(jsonBytes(result) + jsonBytes(observation));
    expect(metrics.outputBytes).toBeLessThanOrEqual(256 * KiB);
    expect(metrics.outputBytes).toBeGreaterThan(255 * KiB);
  });
});

describe('images', () => {
  const LOOK = 'return (await program.observe({ includeScreenshot: true })).screenshot.data.length;';

  test('6 MiB reaches the script and the result, and is not counted as text', async () => {
    const { run } = await host({ client: windowOf({ imageBytes: 6 * MiB }) });
    const { result, observation, metrics } = await run(LOOK, { includeScreenshot: true });
    expect([result, observation.screenshot.data.length]).toEqual([8 * MiB, 8 * MiB]);
    expect(metrics.outputBytes).toBeLessThan(KiB);
  });

  test('a script can take one 6 MiB screenshot after another', async () => {
    const { run } = await host({ client: windowOf({ imageBytes: 6 * MiB, rows: 200 }) });
    const { result } = await run(`let seen;
      for (let i = 0; i < 3; i++) seen = await program.observe({ includeScreenshot: true });
      const { mimeType, data } = seen.screenshot;
      return [mimeType, data.length, data.slice(-4), seen.elements.length];`);
    expect(result).toEqual(['image/png', 8 * MiB, 'BwcH', 200]);
  });

  test('one byte more is refused to the script, and left out of a finished run', async () => {
    const { run, fail } = await host({ client: windowOf({ imageBytes: 6 * MiB + 1 }) });
    expect((await fail(LOOK)).code).toBe('image_limit');
    const { result, observation, observationError } = await run('return 1;', { includeScreenshot: true });
    expect([result, observation.screenshot, observationError.code]).toEqual([1, undefined, 'image_limit']);
  });
});

describe('operations', () => {
  test('64 may be outstanding, again and again, and 65 may not', async () => {
    const { run, fail, pressed } = await host();
    const batch = (length, call) => `await Promise.all(Array.from({ length: ${length} }, () => ${call}))`;
    const full = batch(64, 'program.observe()');
    expect((await run(`${full}; return (${full}).length;`)).result).toBe(64);
    const error = await fail(batch(65, `press('A')`));
    expect(error).toMatchObject({ code: 'operation_limit', completedActions: 0, outcomeUncertain: false });
    expect(pressed()).toEqual([]);
  });

  test('a script can observe 10,000 elements, and again while it holds them', async () => {
    const { run } = await host({ client: windowOf({ rows: 10_000 }) });
    const { result } = await run(`let seen;
      for (let i = 0; i < 3; i++) seen = await program.observe();
      return [seen.elements.length, seen.elements.every(({ ref }, index) => ref === 'e' + index)];`);
    expect(result).toEqual([10_000, true]);
  });

  test('10,001 elements are refused, and can be paged', async () => {
    const { run } = await host({ client: windowOf({ rows: 10_001 }) });
    const { result } = await run(`const { code } = await program.observe().catch((error) => error);
      return [code, (await program.observe({ offset: 10_000 })).elements[0].ref];`);
    expect(result).toEqual(['observation_limit', 'e10000']);
  });
});

describe('memory', () => {
  test('the heap holds 28 MiB and not 33', async () => {
    const { run, fail } = await host();
    const hold = 'return Array.from({ length: input }, () => new ArrayBuffer(2 ** 20)).length;';
    expect((await run(hold, { input: 28 })).result).toBe(28);
    expect((await fail(hold, { input: 33 })).code).toBe('memory_limit');
  });

  test('a host can lower the heap and the stack', async () => {
    const { fail } = await host({ maxHeapBytes: 2 * MiB, maxStackBytes: 64 * KiB });
    expect((await fail('new ArrayBuffer(3 * 2 ** 20);')).code).toBe('memory_limit');
    expect((await fail('const down = (n) => n && 1 + down(n - 1); down(1000);')).code).toBe('stack_limit');
  });

  test('the stack holds 1,000 calls, and garbage in cycles is collected', async () => {
    const { run } = await host();
    const { result } = await run(`const down = (n) => n && 1 + down(n - 1);
      for (let i = 0; i < 500_000; i++) { const a = { i }; a.self = a; }
      return down(1000);`);
    expect(result).toBe(1000);
  });
});

describe('a runaway ends with its own code, and the next run works', () => {
  test.each([
    ['an endless loop', 'timeout', 'for (;;);'],
    ['a slow built-in', 'timeout', `/^(a+)+$/.test('a'.repeat(60) + '!');`],
    ['an endless promise chain', 'timeout', 'for (;;) await null;'],
    ['endless logging', 'timeout', `for (;;) logger.info('x');`],
    ['hoarded objects', 'memory_limit', 'const all = []; for (;;) all.push({ all });'],
    ['a hoarder that catches', 'memory_limit', 'const a = []; for (;;) try { a.push(new ArrayBuffer(1e6)); } catch {}'],
    ['one huge buffer', 'memory_limit', 'new ArrayBuffer(2 ** 31 - 1);'],
    ['one huge string', 'memory_limit', `'x'.repeat(2 ** 29);`],
    ['recursion', 'stack_limit', 'const down = () => 1 + down(); down();'],
    ['parsing deep JSON', 'stack_limit', `JSON.parse('['.repeat(200_000));`],
    ['writing deep JSON', 'stack_limit', 'let a = []; for (let i = 0; i < 50_000; i++) a = [a]; return a;'],
    ['deep source', 'stack_limit', `return ${'('.repeat(40_000)}1${')'.repeat(40_000)};`],
    ['deep evaluated source', 'stack_limit', `eval('('.repeat(100_000));`],
    ['operations never awaited', 'operation_limit', 'for (;;) program.sleep(1000);'],
    ['a promise that nothing settles', 'stalled', 'await program.observe(); await new Promise(() => {});'],
  ])('%s: %s', async (_name, code, body) => {
    const { run, fail, pressed } = await host();
    const error = await fail(body, { timeoutMs: code === 'timeout' ? 1000 : 20_000 });
    expect(error.code, error.message).toBe(code);
    await run(`await press('B');`);
    expect(pressed()).toEqual(['B']);
  });
});
