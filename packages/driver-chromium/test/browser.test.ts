import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { attachChromium, findChromium, launchChromium, listChromiumTabs } from '../src/index.ts';
import { browser, press, serve, signal, useBrowser, userOf } from './fixture.ts';
import { listProcesses } from './process-list.ts';

const windows = process.platform === 'win32';

let folder = '';
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'launch-'));
  vi.stubEnv(windows ? 'TEMP' : 'TMPDIR', folder);
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
});

const profiles = () => readdir(folder);
const browsers = () => listProcesses().filter(({ command }) => command.includes(`--user-data-dir=${folder}`));

describe('findChromium', () => {
  test('prefers CHROME_PATH to PATH, and objects to a wrong one', async () => {
    const usual = windows ? 'chromium.exe' : 'chromium';
    for (const name of [usual, 'chosen']) await writeFile(join(folder, name), '', { mode: 0o755 });
    vi.stubEnv('PATH', folder);
    vi.stubEnv('CHROME_PATH', '');
    expect(await findChromium()).toBe(join(folder, usual));
    vi.stubEnv('CHROME_PATH', join(folder, 'chosen'));
    expect(await findChromium()).toBe(join(folder, 'chosen'));
    await (windows ? rm(join(folder, 'chosen')) : chmod(join(folder, 'chosen'), 0o644));
    await expect(findChromium()).rejects.toThrow(/CHROME_PATH is .*chosen/);
  });
});

describe.skipIf(!browser)('Chromium', () => {
  const chromium = useBrowser();

  describe('launched', () => {
    async function launch(options) {
      const driver = await launchChromium(options);
      onTestFinished(() => driver.close());
      return userOf(driver);
    }

    /** A real host, on the built package, that answers Ctrl-C by pressing a button and exiting. */
    async function startHost(url) {
      const source = `import { launchChromium } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
        const driver = await launchChromium({ url: ${JSON.stringify(url)} });
        process.on('SIGINT', async () => {
          const { signal } = new AbortController();
          const { generation, elements } = await driver.observe(signal);
          await driver.act({ action: { kind: 'press' }, element: elements[1], generation, beforePrepare() {}, beforeSend() {} }, signal);
          process.stdout.write((await driver.observe(signal)).windowTitle + '\\n', () => process.exit());
        });
        console.log('ready');`;
      const host = spawn(process.execPath, ['--input-type=module', '-e', source], {
        detached: true,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      onTestFinished(() => void host.kill('SIGKILL'));
      const lines = createInterface(host.stdout)[Symbol.asyncIterator]();
      expect((await lines.next()).value).toBe('ready');
      expect(browsers()).not.toEqual([]);
      return { host, lines };
    }

    test('has loaded its page, and leaves nothing behind on close', async () => {
      const image = chromium.site.add((_request, response) => setTimeout(() => response.end(), 200));
      const { driver, observe } = await launch({
        url: chromium.site.add(`<body onload="document.title = 'Loaded'"><img src="${image}">`),
      });
      expect(await driver.describe(signal)).toMatchObject({ windowTitle: 'Loaded', origins: [chromium.site.origin] });
      expect(await profiles()).not.toEqual([]);
      await driver.close();
      expect(await profiles()).toEqual([]);
      await expect.poll(browsers).toEqual([]);
      await expect(observe()).rejects.toMatchObject({ code: 'target_lost' });
    });

    test('keeps a given profile, and can start behind a dialog', async () => {
      const url = chromium.site.add(
        `<script>alert(document.cookie || 'New'); document.cookie = 'seen=1; max-age=999'; document.cookie = 'session=2'</script>`,
      );
      for (const greeting of ['New', 'seen=1; session=2']) {
        const { act, driver, find } = await launch({ url, profileDir: join(folder, 'kept') });
        expect((await find({ role: 'text' })).label.split('; ').sort().join('; ')).toBe(greeting);
        await act('OK', press);
        await driver.close();
      }
    });

    test('saves no download, and says so', async () => {
      vi.stubEnv('HOME', folder);
      const file = chromium.site.add((_request, response) =>
        response.writeHead(200, { 'content-disposition': 'attachment; filename=report.csv' }).end('a,b'),
      );
      const { act, observe } = await launch({ url: chromium.site.add(`<a href="${file}">Export</a>`) });
      await act('Export', press);
      await expect
        .poll(async () => (await observe()).notices)
        .toEqual([expect.stringMatching(/report.csv.*not saved/)]);
      await act('Export', press);
      expect((await readdir(folder, { recursive: true })).filter((name) => /report|crdownload/.test(name))).toEqual([]);
    });

    test('gains no scope from a redirect', async () => {
      const location = chromium.otherSite.add('<title>Private</title>');
      const url = chromium.site.add((_request, response) => response.writeHead(302, { location }).end());
      const { driver, observe } = await launch({ url });
      const { origin } = chromium.site;
      expect(await driver.describe(signal)).toMatchObject({ windowTitle: origin, origins: [origin] });
      await expect(observe()).rejects.toMatchObject({ code: 'outside_grant' });
    });

    test('says why it could not start, and leaves nothing behind', async () => {
      const url = chromium.site.add((request) => request.socket.destroy());
      await expect(launchChromium({ url })).rejects.toThrow(/Could not load .*ERR_EMPTY_RESPONSE/);
      await expect(launchChromium({ url: 'example' })).rejects.toThrow('cannot be granted');
      await expect(launchChromium({ url, allowOrigins: ['*'] })).rejects.toThrow('not an origin');
      await expect(launchChromium({ url, executablePath: join(folder, 'none') })).rejects.toThrow(/not start.*ENOENT/);
      const controller = new AbortController();
      const silent = chromium.site.add(() => controller.abort(new Error('Enough')));
      await expect(launchChromium({ url: silent, signal: controller.signal })).rejects.toThrow('Enough');
      expect(await profiles()).toEqual([]);
      await expect.poll(browsers).toEqual([]);
    });

    test('does not survive a killed host', async () => {
      const { host } = await startHost(chromium.site.add('<script>alert("Busy")</script>'));
      host.kill('SIGKILL');
      await expect.poll(browsers, { timeout: 30_000 }).toEqual([]);
    });

    test.skipIf(windows)('outlasts a Ctrl-C for as long as its host does', async () => {
      const { host, lines } = await startHost(
        chromium.site.add(`<button onclick="document.title = 'Alive'">Go</button>`),
      );
      const exited = once(host, 'exit');
      process.kill(-host.pid, 'SIGINT');
      expect((await lines.next()).value).toBe('Alive');
      await exited;
      await expect.poll(browsers).toEqual([]);
      expect(await profiles()).toEqual([]);
    });
  });

  describe('attached', () => {
    test('takes exactly one tab, or lists them', async () => {
      const { endpoint, openTab } = chromium;
      const inbox = await openTab('<title>Inbox</title>');
      await openTab('<title>Inbox rules</title>');
      expect(await listChromiumTabs(endpoint)).toContainEqual({ id: inbox.targetId, title: 'Inbox', url: inbox.url });
      for (const windowTitle of [undefined, 'inb', 'Drafts']) {
        await expect(attachChromium({ endpoint, windowTitle })).rejects.toThrow(/exactly one.*"Inbox rules" at/s);
      }
      const driver = await attachChromium({ endpoint, windowTitle: 'Inbox' });
      expect((await driver.describe(signal)).id).toContain(inbox.targetId);
      await driver.close();
      expect(await inbox.evaluate('document.title')).toBe('Inbox');
    });

    test('works in the background, leaves other tabs alone and mentions a popup', async () => {
      const popup = chromium.otherSite.add('<title>Popup</title>');
      const page = await chromium.open(`<button onclick="window.popup = window.open('${popup}')">Open</button>`);
      const other = await chromium.openTab('<title>Other</title>');
      await other.session.send('Page.enable');
      const asked = new Promise((resolve) => other.session.on('Page.javascriptDialogOpening', resolve));
      const answer = other.evaluate('confirm("Mine")');
      await asked;
      await page.act('Open', press);
      expect((await page.observe()).notices).toEqual([expect.stringContaining(chromium.otherSite.origin)]);
      await page.driver.screenshot(signal);
      await page.evaluate('popup.close()');
      await other.session.send('Page.handleJavaScriptDialog', { accept: true });
      expect(await answer).toBe(true);
    });

    test('says so when no browser answers', async () => {
      const server = await serve();
      onTestFinished(() => server.close());
      await expect(attachChromium({ endpoint: server.origin })).rejects.toThrow('not a browser');
      await expect(listChromiumTabs(server.origin.replace('http', 'ws'))).rejects.toThrow('Could not reach');
      await expect(listChromiumTabs('9222')).rejects.toThrow('not a debugging endpoint');
    });
  });
});
