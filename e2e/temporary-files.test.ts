import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readlink, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { findChromium, launchChromium } from '@computer-exec/driver-chromium';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { missingDesktopPackages } from '../packages/driver-atspi/test/desktop-packages.mjs';
import { folderWith } from './fixture.ts';

const chromium = await findChromium();
const linux = process.platform === 'linux';

const HOST = `import { launchChromium } from '@computer-exec/driver-chromium';
  import { declaredProfile } from '@computer-exec/program-api';
  const driver = await launchChromium(JSON.parse(process.argv[1]));
  process.stdin.on('end', () => driver.close()).resume();
  console.log(declaredProfile(driver));`;

/** Starts a host with a browser. `leftovers` lists the browser's temporary files, wherever they went. */
async function startHost({ env = {}, tmpName = 't', ...options }) {
  const root = await folderWith({ 'page.html': '<title>Page</title>' });
  const tmp = path.join(root, tmpName);
  await mkdir(tmp);
  const url = pathToFileURL(path.join(root, 'page.html'));
  const host = spawn(process.execPath, ['--input-type=module', '-e', HOST, JSON.stringify({ url, ...options })], {
    cwd: import.meta.dirname,
    env: { ...process.env, ...env, TMPDIR: tmp, TEMP: tmp },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void host.kill('SIGKILL'));
  const exited = once(host, 'exit');
  const [profile] = await once(createInterface(host.stdout), 'line');
  const sockets = process.platform === 'win32' ? [] : [await readlink(path.join(profile, 'SingletonSocket'))];
  const inProfile = async () => (await readdir(profile).catch(() => [])).filter((name) => /^computer-exec/.test(name));
  const leftovers = async () => [
    ...(await readdir(tmp)),
    ...(await inProfile()),
    ...sockets.map((socket) => path.dirname(socket)).filter(existsSync),
  ];
  expect(await leftovers()).not.toEqual([]);
  async function end(how) {
    if (how === 'close') host.stdin.end();
    else host.kill(how);
    await exited;
    if (how === 'close') expect(await leftovers()).toEqual([]);
    else await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  }
  return { profile, end };
}

describe.skipIf(!chromium)('no temporary file is left', () => {
  // On Windows, what a killed host leaves is removed by the next start.
  const endings = process.platform === 'win32' ? ['close'] : ['close', 'SIGKILL'];

  test.each(endings)('after %s', async (how) => {
    await (await startHost({})).end(how);
  });

  test.each(endings)('after %s, but for a profile that is kept', async (how) => {
    const profileDir = path.join(await folderWith(), 'kept');
    await (await startHost({ profileDir })).end(how);
    expect(await readdir(profileDir)).toContain('Default');
  });

  test.runIf(linux && missingDesktopPackages().length === 0)('by a headed browser, after Ctrl-C', async () => {
    const { env, close } = await startHeadlessDesktop();
    onTestFinished(close);
    await (await startHost({ headed: true, env })).end('SIGINT');
  });

  test("with a temporary folder whose path is too long for the browser's socket", async () => {
    await (await startHost({ tmpName: 'long '.repeat(12).concat('name') })).end('close');
  });

  test('by a browser that cannot start', async () => {
    const tmp = await folderWith();
    for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, tmp);
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const executablePath of [process.execPath, path.join(tmp, 'none'), 'no\0name']) {
      await expect(launchChromium({ url: 'http://localhost', executablePath })).rejects.toThrow(/not start|null bytes/);
      expect(await readdir(tmp)).toEqual([]);
    }
  });
});

describe.runIf(chromium && linux)('a snap', () => {
  /** Laid out as on Ubuntu. Like a snap, it ignores `TMPDIR`, and shares only its data folder with us. */
  async function installSnap() {
    const root = await folderWith();
    const at = (name) => path.join(root, name);
    const program = (name, text) => writeFile(at(name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
    for (const name of ['bin', 'snap/bin', 'home', 'tmp']) await mkdir(at(name), { recursive: true });
    await program(
      'bin/snap',
      `case "$*" in *"--user-data-dir=$HOME/snap/chromium/common/"*) ;; *) exit 1 ;; esac
      TMPDIR='${at('tmp')}' exec '${chromium}' "$@"`,
    );
    await symlink('../../bin/snap', at('snap/bin/chromium'));
    await symlink(at('snap/bin/chromium'), at('bin/browser'));
    await program(
      'bin/chromium-browser',
      `[ -x ${at('snap/bin/chromium')} ] || exit 1\nexec ${at('snap/bin/chromium')} "$@"`,
    );
    return at;
  }

  test.each([
    ['bin/chromium-browser', 'close'],
    ['bin/browser', 'SIGKILL'],
  ])('started by %s has its profile where both sides see it, until %s', async (command, how) => {
    const at = await installSnap();
    const { profile, end } = await startHost({ executablePath: at(command), env: { HOME: at('home') } });
    expect(path.dirname(profile)).toBe(at('home/snap/chromium/common'));
    await end(how);
    await expect.poll(() => readdir(path.dirname(profile)), { timeout: 30_000 }).toEqual([]);
  });

  test('is not given a profile that it cannot see', async () => {
    const executablePath = (await installSnap())('snap/bin/chromium');
    await expect(launchChromium({ url: 'http://localhost', executablePath, profileDir: '/tmp/kept' })).rejects.toThrow(
      /is a snap, which cannot see the profile "\/tmp\/kept". Choose a folder in ".*snap\/chromium\/common"/,
    );
  });
});
