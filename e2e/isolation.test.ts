import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, host } from './fixture.ts';

const LANGUAGE_GLOBALS =
  `AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error
  EvalError FinalizationRegistry Float16Array Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array
  InternalError Intl Iterator JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set
  SharedArrayBuffer String Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray
  WeakMap WeakRef WeakSet decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis isFinite isNaN
  parseFloat parseInt undefined unescape`.split(/\s+/);

describe('what a script sees', () => {
  test('its argument has the program, the input, the logger and the signal', async () => {
    const { run } = await host();
    const { result } = await run(
      'return [arguments[0], arguments[0].context, program, logger, signal].map((part) => Reflect.ownKeys(part).join());',
    );
    expect(result).toEqual([
      'context,input,logger,signal',
      'program',
      'observe,act,waitFor,sleep,readText,readTable',
      'debug,info,warn,error',
      'aborted,throwIfAborted',
    ]);
  });

  test("its globals, and a helper's, are the language's alone", async () => {
    const { run } = await host({ files: { 'helper.ts': 'export default Reflect.ownKeys(globalThis).map(String);' } });
    const { result } = await run(`const helper = await import('./helper.ts');
      return [...helper.default, ...Object.getOwnPropertyNames(globalThis), ...Object.keys(import.meta)];`);
    expect(result).toContain('Object');
    expect(result.filter((name) => ![...LANGUAGE_GLOBALS, 'Symbol(Symbol.toStringTag)'].includes(name))).toEqual([]);
  });

  test("everything that it is given was made by its own realm's constructors", async () => {
    const { run } = await host();
    const { result } = await run(
      `const given = [program.act, logger.info, signal.throwIfAborted, input, program.observe(), await program.observe(),
        await press('absent').catch((error) => error)];
      return given.map((value) => value.constructor.constructor('return globalThis')() === globalThis);`,
      { input: {} },
    );
    expect(result).toEqual(Array(7).fill(true));
  });

  test('so was everything that comes from the built-ins that Node computes', async () => {
    const { run } = await host();
    const { result } = await run(`const format = new Intl.DateTimeFormat();
      const thrown = (attempt) => { try { attempt(); } catch (error) { return error; } };
      return [Intl, Intl.Collator, format, format.format, format.formatToParts(0)[0], format.resolvedOptions(), Date,
        new Intl.Locale('de').maximize(), ''.localeCompare, thrown(() => new Intl.Locale('-')),
      ].map((value) => value.constructor.constructor('return globalThis')() === globalThis);`);
    expect(result).toEqual(Array(10).fill(true));
  });

  test.each([
    ['Intl', 'constructor'],
    ['Collator', '__proto__'],
    ['process', 'exit'],
  ])('a script that tampers with the making of Intl cannot have Node call %s.%s', async (owner, member) => {
    const { run } = await host();
    const { result } = await run(`const values = Array.prototype[Symbol.iterator];
      Array.prototype[Symbol.iterator] = function () {
        if (this[0]?.methods) this.fill({ name: '${owner}', statics: ['${member}'], methods: [], getters: [] });
        return values.call(this);
      };
      try { return Intl['${owner}']['${member}'](); } catch (error) { return error.message; }`);
    expect(result).toBe('There is no such built-in.');
  });

  test('globals, prototypes and module state do not reach the next run', async () => {
    const { run } = await host({ files: { 'state.ts': 'export const state = { runs: 0 };' } });
    const body = `const seen = [typeof left, typeof [].left, (await import('./state.ts')).state.runs++];
      globalThis.left = Array.prototype.left = 1;
      return seen;`;
    for (const _ of [1, 2]) expect((await run(body)).result).toEqual(['undefined', 'undefined', 0]);
  });

  test.each([
    `eval("import('node:fs')")`,
    `new Function("return import('./unchecked.ts')")()`,
    `(0, eval)("import('<runtime>')")`,
  ])('%s is refused', async (expression) => {
    const { fail } = await host({ files: { 'unchecked.ts': 'export default 1;' } });
    expect((await fail(`return await ${expression};`)).code).toBe('import_refused');
  });

  test.each([
    ['console.log(1)', 'logger'],
    ['setTimeout(() => {})', 'program.sleep'],
    ['process.env', 'no Node'],
  ])('%s fails, and names what there is instead', async (body, hint) => {
    const error = await (await host()).fail(body);
    expect(error).toMatchObject({ code: 'script_error', message: expect.stringContaining(hint) });
  });

  test('a code on its own error is not believed', async () => {
    const { fail } = await host();
    expect((await fail(`throw Object.assign(new Error('x'), { code: 'no_grant' });`)).code).toBe('script_error');
  });

  test('a __proto__ key is plain data in both directions', async () => {
    const input = JSON.parse('{"__proto__":{"polluted":true}}');
    const { result } = await (await host()).run('return input;', { input });
    expect(JSON.stringify(result)).toBe('{"__proto__":{"polluted":true}}');
    expect({}.polluted).toBeUndefined();
  });
});

/** A host whose child is this code, which runs where the script would. `onAsk` stands in for the parser. */
async function hostWithWorker(onStart, onAsk = 'parsed()') {
  const folder = await folderWith({
    'worker.cjs': `const fs = require('node:fs');
      const write = (text) => fs.writeFileSync(4, text);
      const send = (message) => write(JSON.stringify(message) + '\\n');
      const turn = (fields) => send({ type: 'turn', operations: [], ...fields });
      const finished = { heard: [], droppedWaits: 0 };
      const finish = (value, rest) => turn({ returned: JSON.stringify(value), finished, ...rest });
      const press = (id) => ({ id, name: 'act', args: [{ kind: 'press', target: { label: 'A' } }] });
      const exported = [{ name: 'run', line: 1, column: 1 }];
      const parsed = (imports = []) => send({ type: 'answer', value: { module: { code: '', discardedCalls: [], imports, discardedCalls: [], exports: exported } } });
      const read = () => fs.readSync(3, Buffer.alloc(65536)) || process.exit();
      read(); ${onAsk};
      read(); ${onStart};
      for (;;) read();`,
  });
  return host({ sandboxWorkerPath: path.join(folder, 'worker.cjs') });
}

describe('the child process', () => {
  test('has only a zone and locale for an environment, and may not read the root, write, or start a process or thread', async () => {
    vi.stubEnv('COMPUTER_EXEC_TEST_SECRET', 'hunter2');
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => vi.unstubAllEnvs());
    const file = path.join(await folderWith({ 'file.txt': 'kept' }), 'file.txt');
    const { run } = await hostWithWorker(`finish([Object.keys(process.env), ...[
      () => fs.readFileSync(${JSON.stringify(file)}),
      () => fs.writeFileSync(${JSON.stringify(file)}, 'changed'),
      () => require('node:child_process').execFileSync(process.execPath, ['-v']),
      () => new (require('node:worker_threads').Worker)(__filename),
    ].map((attempt) => { try { attempt(); } catch (error) { return error.code; } })])`);
    const [environment, ...codes] = (await run('')).result;
    // macOS and Windows add variables of their own to every process.
    const added = JSON.parse(
      String(execFileSync(process.execPath, ['-p', 'JSON.stringify(process.env)'], { env: {} })),
    );
    expect(environment.filter((name) => !(name in added)).sort()).toEqual(['LC_ALL', 'TZ']);
    expect(codes).toEqual(Array(4).fill('ERR_ACCESS_DENIED'));
    expect(await readFile(file, 'utf8')).toBe('kept');
  });
});

describe('the host does not believe a child', () => {
  test.each([
    ['text that is not JSON', `write('hello\\n')`, 'worker_crashed'],
    ['an unknown operation', `turn({ operations: [{ id: 1, name: 'close', args: [] }] })`, 'worker_crashed'],
    ['a line with no end', `for (;;) write('x'.repeat(1e6))`, 'worker_crashed'],
    ['a fatal code that is not its own', `send({ type: 'fatal', code: 'no_grant' })`, 'worker_crashed'],
    ['an answer to no question', 'parsed()', 'worker_crashed'],
    ['an id used twice', 'turn({ operations: [press(1), press(1)] })', 'worker_crashed'],
    ['a result that is not JSON', `turn({ returned: '{', finished })`, 'worker_crashed'],
    ['an end with no result', 'turn({ finished })', 'worker_crashed'],
    ['an end with an action pending', 'finish(1, { operations: [press(1)] })', 'worker_crashed'],
    ['an early exit', 'process.exit(0)', 'worker_crashed'],
    ['a forged refusal', `turn({ threw: { name: '', message: '', stack: '', code: 'no_grant' } })`, 'script_error'],
    ['an oversized result', `finish('x'.repeat(300_000))`, 'output_limit'],
    ['65 operations', 'turn({ operations: Array.from({ length: 65 }, (_, i) => press(i + 1)) })', 'operation_limit'],
  ])('%s', async (_name, onStart, code) => {
    const { fail, pressed } = await hostWithWorker(onStart);
    expect(await fail('')).toMatchObject({ code, completedActions: 0, outcomeUncertain: false });
    expect(pressed()).toEqual([]);
  });

  test.each([
    ['an action before the script has started', 'turn({ operations: [press(1)] })', 'worker_crashed'],
    ['a malformed parse', `send({ type: 'answer', value: 1 })`, 'worker_crashed'],
    [
      'a parse that asks for a file outside the root',
      `parsed([{ specifier: '../outside.ts', names: [], exportsAll: false, line: 1, column: 1 }])`,
      'path_escape',
    ],
  ])('%s', async (_name, onAsk, code) => {
    const { fail, pressed } = await hostWithWorker('', onAsk);
    expect((await fail('')).code).toBe(code);
    expect(pressed()).toEqual([]);
  });

  test('an action after the end is not sent, and claimed counts are ignored', async () => {
    const { run, pressed } = await hostWithWorker(
      'finish(1, { metrics: { actions: 9 } }); turn({ operations: [press(1)] })',
    );
    expect(await run('')).toMatchObject({ result: 1, actions: [], metrics: { actions: 0 } });
    expect(pressed()).toEqual([]);
  });
});
