import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { listProcesses } from '../packages/driver-chromium/test/process-list.ts';
import { folderWith, host, script } from './fixture.ts';
import { stopClock } from './timing.ts';

/** The living children of a process. */
const childrenOf = (of, named = '') =>
  listProcesses().flatMap(({ pid, parent, command }) => (parent === of && command.includes(named) ? [pid] : []));

const workers = () => childrenOf(process.pid, 'worker.cjs');
const stateOf = (pid) => listProcesses().find((each) => each.pid === pid)?.state;
const isAlive = (pid) => stateOf(pid) !== undefined;

/** A host in a process of its own, which never closes its runner. Its script's observation waits for `resume`. */
async function startHost(body) {
  const root = await folderWith({ 'main.ts': script(body) });
  const source = `import { ComputerScriptRunner } from '@computer-exec/tool';
    const resumed = new Promise((resolve) => process.stdin.on('end', resolve).resume());
    const client = { observe: async () => (console.log('observing'), await resumed, { snapshotId: 's', elements: [] }) };
    await new ComputerScriptRunner({ client, scriptRoot: process.argv[1] }).execute('main.ts');`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', source, root], {
    cwd: import.meta.dirname,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exit = once(child, 'exit');
  await once(child.stdout, 'data');
  return { child, exit, resume: () => child.stdin.end() };
}

test('a child is started ahead of the call, serves that call alone, and none is left after close', async () => {
  const { run, runner } = await host();
  const [first, ...others] = workers();
  expect([isAlive(first), others]).toEqual([true, []]);
  await run('');
  await expect.poll(() => workers().map((pid) => pid === first)).toEqual([false]);
  await runner.close();
  expect(workers()).toEqual([]);
});

test('a waiting child that has died is replaced', async () => {
  const { run } = await host();
  process.kill(workers()[0], 'SIGKILL');
  await expect.poll(workers).toEqual([]);
  expect((await run('return 1;')).result).toBe(1);
});

test('a child killed in mid-run is reported with what it had done, and the next run works', async () => {
  const { run, fail, pressed } = await host();
  const [pid] = workers();
  const failure = fail(`await press('A'); await program.sleep(20_000);`);
  await expect.poll(pressed).toEqual(['A']);
  process.kill(pid, 'SIGKILL');
  expect(await failure).toMatchObject({ code: 'worker_crashed', completedActions: 1, outcomeUncertain: false });
  expect((await run('return 1;')).result).toBe(1);
});

test('a child stuck in a slow built-in is gone after its deadline', async () => {
  const { fail } = await host();
  const [pid] = workers();
  const clock = stopClock();
  const { code } = await fail(`logger.info('starting'); /^(a+)+$/.test('a'.repeat(60) + '!');`, {
    timeoutMs: 1500,
    onLog: () => clock.advanceAndRestart(1500),
  });
  expect(code).toBe('timeout');
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test.runIf(process.platform === 'linux')('a buffer hoarder stays under 200 MiB resident', async () => {
  const { fail, runner } = await host();
  const [pid] = workers();
  // The kernel keeps the peak, and the child waits after every buffer, so the last reading misses one at most.
  let peakKiB = 0;
  runner.onTrace(({ type }) => {
    if (type === 'run_ended') return;
    peakKiB = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? peakKiB);
  });
  const error = await fail(
    'const a = []; for (;;) { a.push(new Uint8Array(2 ** 20).fill(1)); await program.sleep(0); }',
  );
  expect(error.code).toBe('memory_limit');
  expect(peakKiB / 1024).toBeGreaterThan(32);
  expect(peakKiB / 1024).toBeLessThan(200);
});

test('an idle runner lets its process exit, and leaves no child', async () => {
  const { child, exit, resume } = await startHost('await program.observe();');
  // The script's child and the spare.
  await expect.poll(() => childrenOf(child.pid, 'worker.cjs')).toHaveLength(2);
  const children = childrenOf(child.pid);
  resume();
  expect(await exit).toEqual([0, null]);
  await expect.poll(() => children.filter(isAlive)).toEqual([]);
});

test.each(['SIGKILL', 'SIGTERM'])('no child survives %s to its host, even one in a slow built-in', async (signal) => {
  const { child, exit, resume } = await startHost(`await program.observe(); /^(a+)+$/.test('a'.repeat(60) + '!');`);
  resume();
  // One is running, and the spare has finished starting and sleeps.
  const states = () => childrenOf(child.pid, 'worker.cjs').map(stateOf);
  await expect.poll(() => states().sort()).toEqual(process.platform === 'win32' ? ['?', '?'] : ['R', 'S']);
  const children = childrenOf(child.pid);
  child.kill(signal);
  await exit;
  await expect.poll(() => children.filter(isAlive)).toEqual([]);
});
