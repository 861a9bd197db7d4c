import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, host, script } from './fixture.ts';
import { stopClock } from './timing.ts';

afterEach(() => vi.unstubAllEnvs());

const TRUSTED = { trusted: true };
const whereAmI = script('return typeof process');

/** A zombie has ended, even if nothing has collected it. */
const isRunning = (pid) =>
  readFile(`/proc/${pid}/stat`, 'utf8').then(
    (stat) => !/\) Z /.test(stat),
    () => false,
  );

describe('the allowlist', () => {
  async function runnerWith(entries, files = { 'a.ts': whereAmI, 'b.ts': whereAmI }) {
    const { root, session } = await host({ files });
    vi.stubEnv(
      'DOOMPI_COMPUTER_USE_SCRIPT_PATHS',
      entries.map((entry) => entry && path.join(root, entry)).join(path.delimiter),
    );
    const runner = new ComputerScriptRunner({ client: session.client, scriptRoot: root });
    onTestFinished(() => runner.close());
    return { root, runner, trust: (file) => runner.execute(file, null, undefined, TRUSTED) };
  }

  test('admits exactly the listed files, and only with trusted: true', async () => {
    const { runner, trust } = await runnerWith(['missing.ts', '', 'a.ts']);
    expect((await trust('a.ts')).result).toBe('object');
    expect((await runner.execute('a.ts')).result).toBe('undefined');
    expect((await runner.execute('a.ts', null, undefined, { trusted: 'true' })).result).toBe('undefined');
    await expect(trust('b.ts')).rejects.toMatchObject({ code: 'not_trusted', completedActions: 0 });
    await expect(trust('nowhere.ts')).rejects.toMatchObject({ code: 'not_trusted' });
  });

  test('is empty unless the host fills it', async () => {
    await expect((await runnerWith([])).trust('a.ts')).rejects.toMatchObject({ code: 'not_trusted' });
  });

  test('compares real paths', async () => {
    const { root, trust } = await runnerWith(['listed-link.ts']);
    for (const [link, target] of [
      ['listed-link.ts', 'a.ts'],
      ['to-a.ts', 'a.ts'],
      ['to-b.ts', 'b.ts'],
    ])
      await symlink(target, path.join(root, link));
    expect((await trust('./to-a.ts')).result).toBe('object');
    await expect(trust('to-b.ts')).rejects.toMatchObject({ code: 'not_trusted' });
  });

  test('reports a directory and a glob, which match nothing', async () => {
    const { runner, trust } = await runnerWith(['.', '*.ts']);
    const problems = [expect.stringContaining('is a directory'), expect.stringContaining('is a glob')];
    expect(await runner.allowlistProblems()).toEqual(problems);
    await expect(trust('a.ts')).rejects.toMatchObject({
      code: 'not_trusted',
      message: expect.stringMatching(/is a directory.*is a glob/),
    });
  });

  test('can name a file outside the root, which a restricted run still cannot reach', async () => {
    const outside = path.join(await folderWith({ 'a.ts': whereAmI }), 'a.ts');
    const { runner } = await host({ allowedScriptPaths: [outside] });
    expect((await runner.execute(outside, null, undefined, TRUSTED)).result).toBe('object');
    await expect(runner.execute(outside)).rejects.toMatchObject({ code: 'path_escape' });
  });
});

describe('a trusted script', () => {
  test('loads TypeScript helpers, packages and node: modules, and has the environment and a real signal', async () => {
    vi.stubEnv('GREETING', 'hello');
    const files = {
      'main.ts': `\ufeff#!/usr/bin/env node\r
        import { type Missing } from 'not-installed';\r
        import { basename } from 'node:path';\r
        import old from 'old-style';\r
        import { twice } from './my hélpers/twice.ts';\r
        import { plain } from './plain.js';\r
        export const run = async ({ signal }: Missing) =>\r
          [basename('/a/b'), old.name, twice(2), plain, (await import('./late.mts')).late, process.env.GREETING, signal instanceof AbortSignal, process.cwd()];`,
      'my hélpers/twice.ts': 'export const twice = (value: number): number => value * 2;',
      'plain.js': "export const plain = 'js';",
      'late.mts': "export const late: string = 'late';",
      'node_modules/old-style/index.js': "module.exports = { name: 'cjs' };",
    };
    const { root, runner } = await host({ trusted: true, files });
    expect(await runner.execute('main.ts', null, undefined, TRUSTED)).toMatchObject({
      result: ['b', 'cjs', 4, 'js', 'late', 'hello', true, root],
      logs: [],
    });
  });

  test('starts afresh each time, and can wait on its own timers', async () => {
    const { run } = await host({ trusted: true });
    const body =
      'await new Promise((resolve) => setTimeout(resolve, 50)); return (globalThis.count = (globalThis.count ?? 0) + 1)';
    expect([(await run(body)).result, (await run(body)).result]).toEqual([1, 1]);
  });

  test('has what it and its children print logged, and none of it taken for a message', async () => {
    const { run } = await host({ trusted: true });
    const { result, logs } = await run(`console.log('one %d', 1); logger.warn('two'); console.error('three');
      process.stdout.write('{"type":"fatal","code":"stalled"}\\n');
      (await import('node:child_process')).execSync('echo child>&2', { stdio: 'inherit' });
      return 1`);
    expect(result).toBe(1);
    expect(logs.filter((line) => /one|two|three/.test(line))).toEqual(['[info] one 1', '[warn] two', '[error] three']);
    expect(logs).toEqual(expect.arrayContaining(['[info] {"type":"fatal","code":"stalled"}', '[error] child']));
  });

  test('has the same bounds as a restricted one', async () => {
    const { run, fail } = await host({ trusted: true, maxOutputBytes: 4096 });
    const { logs, metrics } = await run("for (let i = 0; i < 5000; i++) console.log('line', i)");
    expect([logs[0], logs.at(-1)]).toEqual(['[info] line 0', '[info] line 4999']);
    expect(logs).toContainEqual(expect.stringMatching(/\d+ lines dropped/));
    expect(metrics.outputBytes).toBeLessThanOrEqual(4096);
    expect((await fail("return 'x'.repeat(4095)")).code).toBe('output_limit');
    expect((await fail('await Promise.all(Array.from({ length: 65 }, () => program.observe()))')).code).toBe(
      'operation_limit',
    );
    expect((await fail('for (;;) process.stdout.write("x".repeat(1000))', { timeoutMs: 1500 })).code).toBe('timeout');
  });

  test.each([
    [
      "await press('A'); process.exit(0)",
      {
        code: 'worker_crashed',
        message: expect.stringContaining('process.exit(0)'),
        completedActions: 1,
        location: { line: 3 },
      },
    ],
    [
      "process.kill(process.pid, 'SIGKILL')",
      {
        code: 'worker_crashed',
        message: expect.stringContaining(process.platform === 'win32' ? 'status 1' : 'SIGKILL'),
      },
    ],
    [
      "setTimeout(() => { throw new TypeError('Late.'); }); await program.sleep(20000)",
      { code: 'script_error', message: 'TypeError: Late.', location: { file: 'main.ts', line: 3 } },
    ],
    ["Promise.reject(new Error('Stray.')); await program.sleep(20000)", { code: 'script_error', message: 'Stray.' }],
    ['await new Promise(() => {})', { code: 'stalled' }],
    ['await program.observe(); await new Promise(() => {})', { code: 'stalled' }],
    ['enum Colour { Red }', { code: 'syntax_error', location: { file: 'main.ts', line: 3 } }],
    ["await import('./broken.mjs')", { code: 'syntax_error' }],
    ["await import('./nowhere.ts')", { code: 'script_not_found' }],
    ["JSON.parse('{')", { code: 'script_error', location: { line: 3 } }],
  ])('gets a clear report for: %s', async (body, report) => {
    const { fail } = await host({ trusted: true, files: { 'broken.mjs': 'let let = ;' } });
    expect(await fail(body)).toMatchObject({ outcomeUncertain: false, ...report });
  });

  test('hears the abort event, and may wait for it', async () => {
    const { fail } = await host({ trusted: true });
    const cancel = new AbortController();
    stopClock();
    // With nothing left to do but wait, Node emits beforeExit, where the script could be taken for stalled.
    const body = `const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
      await program.observe();
      process.once('beforeExit', () => logger.info('idle'));
      await aborted;
      logger.info(signal.reason.code)`;
    expect(await fail(body, { signal: cancel.signal, onLog: () => cancel.abort() })).toMatchObject({
      code: 'cancelled',
      logs: ['[info] idle', '[info] cancelled'],
    });
  });
});

describe.skipIf(process.platform !== 'linux')("a trusted script's processes", () => {
  const START = `const { spawn, execSync } = await import('node:child_process');
    const pids = [
      process.pid,
      spawn('sleep', ['300'], { stdio: 'inherit' }).pid,
      spawn('/bin/sleep', ['300'], { env: {} }).pid,
      spawn('sleep', ['300'], { detached: true, stdio: 'inherit' }).pid,
      Number(execSync('setsid sleep 300 >/dev/null 2>&1 & echo $!')),
    ];
    (await import('node:fs')).writeFileSync('pids.json', JSON.stringify(pids));`;
  const readPids = async (root) => JSON.parse(await readFile(path.join(root, 'pids.json'), 'utf8'));
  const running = async (pids) => (await Promise.all(pids.map(isRunning))).filter(Boolean).length;

  async function expectAllEnded(root) {
    const pids = await readPids(root);
    expect(pids).toHaveLength(5);
    await expect.poll(() => running(pids)).toBe(0);
  }

  test.each(['return 1', "throw new Error('No.')", 'process.exit(1)'])(
    'end with a run that does: %s',
    async (ending) => {
      const { root, run } = await host({ trusted: true });
      await run(`${START} ${ending}`).catch(() => {});
      await expectAllEnded(root);
    },
  );

  test('end with a run that loops until its deadline', async () => {
    const { root, fail } = await host({ trusted: true, timeoutMs: 3000 });
    const clock = stopClock();
    const { code } = await fail(`${START} logger.info('looping'); for (;;);`, {
      onLog: () => clock.advanceAndRestart(3000),
    });
    expect(code).toBe('timeout');
    await expectAllEnded(root);
  });

  test('end with a host that is killed, even when the script is stuck', async () => {
    const root = await folderWith({ 'a.ts': script(`${START} for (;;);`) });
    const cli = path.resolve(import.meta.dirname, '../apps/harness/dist/cli.js');
    const env = { ...process.env, DOOMPI_COMPUTER_USE_SCRIPT_PATHS: path.join(root, 'a.ts') };
    const child = spawn(process.execPath, [cli, 'run', 'a.ts', '--trusted', '--sample', '--yes'], {
      cwd: root,
      env,
      stdio: 'ignore',
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const pids = await vi.waitFor(() => readPids(root), 20_000);
    expect(await running(pids)).toBe(5);
    child.kill('SIGKILL');
    await once(child, 'exit');
    await expect.poll(() => running(pids)).toBe(0);
  });
});
