import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { promisify } from 'node:util';
import { launchChromium } from '@computer-exec/driver-chromium';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { missingHeadlessPackages, program } from '../packages/driver-atspi/test/desktop-packages.mjs';
import { finishesWithin } from '../packages/utils/src/index.ts';
import { executablePath, QUICK_START, useSite } from './browser.ts';
import { NO_DESKTOP, start } from './cli.ts';
import { folderWith, host } from './fixture.ts';
import { alwaysAllowing, desktopOf, serve } from './harness.ts';

const [site, other] = [useSite(), useSite()];
const command = async (args, env = {}) => start(args, await folderWith(), { ...NO_DESKTOP, ...env }).done;
const typed = (url) => url.replace('http://', '');
const redirectTo = (location) => site.answer((response) => response.writeHead(302, { location }).end());

test.each([
  [['observe', '--cdp', 'ftp://ada:s3cret@127.0.0.1'], 'not a debugging endpoint'],
  [['windows', '--cdp', 'https://ada:s3cret/@127.0.0.1'], 'not a debugging endpoint'],
  [['observe', '--cpd=wss://127.0.0.1/?token=s3cret'], "unknown option '--cpd'"],
  [['observe', '--url', 'wss://127.0.0.1/?token=s3cret'], 'Give --url'],
  [['observe', '--minutes', 'wss://127.0.0.1/?token=s3cret'], 'is invalid'],
  [['wss://127.0.0.1/?token=s3cret'], 'unknown command'],
  [['windows', '--cdp-header', 'Bearer s3cret'], "'Name: value'"],
  [['windows', '--cdp-header', 'X-Key: s3cret'], 'Add --cdp'],
  [['windows', '--cdp-header', `X-Key: s3cret \${NOT_SET}`], '"NOT_SET"'],
])('%j is wrong usage, and is not repeated', async (args, said) => {
  const { status, stdout, stderr } = await command(args);
  expect({ status, stderr }).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
  expect(stdout + stderr).not.toContain('s3cret');
});

test('an endpoint and its headers can come from the environment, and are shown nowhere', async () => {
  const seen = [];
  const server = createServer(({ url, headers }, response) => {
    seen.push([url, headers['x-key'], headers['x-team']]);
    response.writeHead(401).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const at = `127.0.0.1:${server.address().port}`;
  const args = ['--cdp', `ada:s3cret@${at}/a?t=\${KEY}`, '--cdp-header', `X-Key: \${KEY}`, '--cdp-header', 'X-Team: 7'];
  const env = { KEY: 's3cret' };
  const listing = await command(['windows', ...args], env);
  expect(listing.stdout).toContain(`${at} (status 401)`);
  const page = await desktopOf(await serve([...args, '--yes'], { env }));
  const failure = await page.grant().catch(({ message }) => message);
  expect(failure).toContain(`${at} (status 401)`);
  expect(seen).toEqual(Array(2).fill(['/a/json/version?t=s3cret', 's3cret', '7']));
  expect(JSON.stringify([listing, failure, page.latest])).not.toContain('s3cret');
});

describe.skipIf(!executablePath)('a start that redirects', () => {
  test('names the origin to add before any grant, and works with it, typed with no scheme', async () => {
    const args = ['observe', '--url', typed(redirectTo(`${other.add('<p>There')}/?code=s3cret`)), '--yes'];
    const refused = await command(args);
    expect(refused).toMatchObject({ status: 1, stdout: expect.stringContaining(`--allow-origin ${other.origin} `) });
    expect(refused.stdout + refused.stderr).not.toMatch(/s3cret|Allowed/);
    const more = ['--allow-origin', typed(other.origin), '--secret', `WORD@${typed(other.origin)}`];
    expect(await command([...args, ...more], { WORD: 'correct horse' })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('There'),
    });
  });

  const sendsTo = (url, ms) => `<script>setTimeout(() => location.replace('${url}'), ${ms})</script>`;
  test.each([
    ['by script', () => site.add(sendsTo(other.add(''), 100)), true],
    ['by a refresh', () => site.add(`<meta http-equiv="refresh" content="0; url=${other.add('')}">`), true],
    [
      'by a refresh after a pause',
      () => site.add(`<meta http-equiv="Refresh" content="2;URL='${other.add('')}'">`),
      true,
    ],
    [
      'only when a session ends',
      () => site.add(`<meta http-equiv="refresh" content="900; url=${other.add('')}">`),
      false,
    ],
    ['and comes back', () => redirectTo(other.add(sendsTo(site.add(''), 500))), false],
  ])('%s is told to the host, whose launch succeeds', async (_how, url, stays) => {
    const onRedirect = vi.fn();
    const app = await launchChromium({ url: url(), onRedirect });
    onTestFinished(() => app.close());
    expect(onRedirect.mock.calls).toEqual(stays ? [[other.origin]] : []);
    const { run } = await host({ app });
    const { result } = await run('return program.observe().then(() => "read", (error) => error.message)');
    expect(result).toContain(stays ? `at ${other.origin}` : 'read');
  });
});

const hasDesktop = process.platform === 'linux' && missingHeadlessPackages().length === 0 && program('xdotool');

describe.skipIf(!executablePath || !hasDesktop)('an everyday browser with debugging turned on', () => {
  let desktop: Awaited<ReturnType<typeof startHeadlessDesktop>>;
  let child: ReturnType<typeof spawn>;
  let env = {};
  let address = '';
  const xdotool = async (...args) => (await promisify(execFile)('xdotool', args, { env })).stdout;

  beforeAll(async () => {
    desktop = await startHeadlessDesktop();
    env = {
      ...desktop.env,
      XDG_CONFIG_HOME: undefined,
      CHROME_CONFIG_HOME: undefined,
      CHROME_USER_DATA_DIR: undefined,
    };
    const profile = path.join(desktop.env.HOME, '.config/chromium');
    await mkdir(profile, { recursive: true });
    // This is what the box at chrome://inspect sets. The browser takes its last port again, and otherwise 9222.
    const state = { devtools: { remote_debugging: { 'user-enabled': true } } };
    await writeFile(path.join(profile, 'Local State'), JSON.stringify(state));
    const announced = path.join(profile, 'DevToolsActivePort');
    await writeFile(announced, `${new URL(other.origin).port}\nold`);
    const flags = ['--no-sandbox', '--no-first-run', '--password-store=basic', '--disable-background-networking'];
    const args = [...flags, QUICK_START, `--user-data-dir=${profile}`, site.add('<title>Inbox</title><p>Hello')];
    child = spawn(executablePath, args, {
      env: { ...desktop.env, TMPDIR: desktop.env.HOME },
      stdio: 'ignore',
      detached: true,
    });
    await vi.waitFor(async () => expect(await readFile(announced, 'utf8')).toContain('/devtools/'), 50_000);
    address = `127.0.0.1:${Number.parseInt(await readFile(announced, 'utf8'), 10)}`;
    await vi.waitFor(() => xdotool('search', '--onlyvisible', '--name', 'Inbox'), { timeout: 30_000, interval: 200 });
  });
  afterAll(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
    await desktop.close();
  });

  /** No tool sees the question appear, so its keys are pressed until the work ends. Its focus begins on Cancel. */
  async function answering(work, ...keys) {
    while (!(await finishesWithin(work, 2_000))) await xdotool('key', ...keys);
    return work;
  }
  async function asking(args) {
    const started = start(args, await folderWith(), { ...NO_DESKTOP, ...env });
    expect(String(await once(started.child.stderr, 'data'))).toContain('choose Allow');
    return started;
  }

  test('is found by name, and asks once', async () => {
    const { done } = await asking(['observe', '--cdp', 'chrome', '--yes']);
    const { status, stdout, stderr } = await answering(done, 'Tab', 'Return');
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('Hello') });
    expect(stderr.match(/Waiting for the browser/g)).toHaveLength(1);
  });

  test('is found by the address that it shows, and a denial is named', async () => {
    const { done } = await asking(['windows', '--cdp', address]);
    expect(await answering(done, 'Escape')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('declined in the browser'),
    });
  });

  test('asks once for the listings and the grant of the harness', async () => {
    const { PATH: _path, DISPLAY: _display, ...rest } = env;
    const page = await desktopOf(await serve([], { env: { ...rest, ...(await alwaysAllowing()) } }));
    const { tabs } = await answering(page.call('listWindows', { endpoint: 'chrome' }), 'Tab', 'Return');
    expect(await page.call('listWindows', { endpoint: 'chrome' })).toMatchObject({ tabs: [{ title: 'Inbox' }] });
    await page.grant({ kind: 'tab', endpoint: 'chrome', id: tabs[0].id });
    await expect.poll(() => page.latest.state.lastWindow).toBe('Inbox');
  });
});
