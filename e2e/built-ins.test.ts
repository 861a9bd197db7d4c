import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, host } from './fixture.ts';

const beside = (name) => fileURLToPath(new URL(`scripts/built-ins/${name}`, import.meta.url));

/** The answers of Node itself, the sandbox and the trusted runner, in a host that was started with this environment. */
async function answersIn(env, group) {
  const root = await folderWith({ 'cases.mjs': await readFile(beside('cases.mjs')) });
  const { stdout } = await promisify(execFile)(process.execPath, [beside('host.mjs'), root, group], { env });
  return JSON.parse(stdout);
}

describe("the sandbox and the trusted runner give Node's answers", () => {
  // Windows takes its locale from its settings, not from the environment.
  test.skipIf(process.platform === 'win32').each([
    [{ TZ: 'America/Los_Angeles', LANG: 'en_US.UTF-8' }, 'en-US', 480],
    [{ TZ: 'Europe/Amsterdam', LANG: 'en_US.UTF-8', LC_ALL: 'tr_TR.UTF-8' }, 'tr-TR', -60],
    [{ TZ: 'Australia/Lord_Howe', LC_MESSAGES: 'ar_EG' }, 'ar-EG', -660],
    [{ TZ: 'JST-9', LANG: 'sv_SE.UTF-8' }, 'sv-SE', -540],
  ])('for dates and locales in a host with %j', async (env, locale, offset) => {
    const { node, sandbox, trusted } = await answersIn(env, 'local');
    expect(node.host).toEqual([locale, offset]);
    expect(sandbox).toEqual(node);
    expect(trusted).toEqual(node);
  });

  test('for Intl, sorting and arithmetic in a host with no environment', async () => {
    const { node, sandbox, trusted } = await answersIn({}, 'general');
    expect(node.names).toEqual(['adam', 'Émile', 'Zoe']);
    expect(sandbox).toEqual(node);
    expect(trusted).toEqual(node);
  });
});

test('a host that changes its time zone has the new one in its next run', async () => {
  const { run } = await host();
  vi.stubEnv('TZ', 'Asia/Kathmandu');
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await run('return new Date(2e12).getTimezoneOffset();')).result).toBe(-345);
});

test("a bad locale fails at the script's own line", async () => {
  const error = await (await host()).fail(`(1).toLocaleString('en_GB');`);
  expect(error).toMatchObject({
    code: 'script_error',
    message: expect.stringMatching(/RangeError/),
    location: { line: 3 },
  });
});

test.each([
  ['argument', `'a'.repeat(3e6).localeCompare('b')`],
  ['answer', `'ß'.repeat(1.5e6).toLocaleUpperCase('de')`],
])('an overlong %s is refused, with the limit', async (_name, body) => {
  expect((await (await host()).fail(body)).message).toContain('at most 2097152 characters');
});

test('a format for each of many rows fits in a small heap', async () => {
  const { run } = await host({ maxHeapBytes: 1024 * 1024 });
  const { result } = await run(`let last;
    for (let row = 0; row <= 5000; row++) last = new Intl.NumberFormat('de').format(row);
    return last;`);
  expect(result).toBe('5.000');
});

test.runIf(process.platform === 'linux')('formats that a script drops do not pile up outside its heap', async () => {
  const { app, run } = await host();
  const peaks = [];
  const act = app.act.bind(app);
  app.act = async (...args) => {
    const children = await readFile(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8');
    const statuses = children
      .trim()
      .split(' ')
      .map((pid) => readFile(`/proc/${pid}/status`, 'utf8').catch(() => ''));
    peaks.push(
      Math.max(...(await Promise.all(statuses)).map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0))),
    );
    return act(...args);
  };
  await run(`await press('A');
    for (let id = 0; id < 6000; id++) new Intl.DateTimeFormat('de', { dateStyle: 'full', id });
    await press('B');`);
  expect((peaks[1] - peaks[0]) / 1024).toBeLessThan(80);
});
