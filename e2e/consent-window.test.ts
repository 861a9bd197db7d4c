import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CONFIRMATION_TITLE, createBrowserConfirmer, whyNoBrowserWindow } from '@computer-exec/confirmers';
import { attachAtspi, listAtspiWindows } from '@computer-exec/driver-atspi';
import { createLocalSession } from '@computer-exec/grants';
import { createSampleApp, startHeadlessDesktop } from '@computer-exec/testing';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { missingWaylandPackages } from '../packages/driver-atspi/test/desktop-packages.mjs';
import { readDialog } from '../packages/driver-atspi/test/dialog.ts';
import { hasDesktop } from '../packages/driver-atspi/test/has-desktop.ts';
import { executablePath, useSite } from './browser.ts';
import { CLI } from './cli.ts';
import { folderWith, script } from './fixture.ts';
import { desktopOf, serve } from './harness.ts';
import { usePerson } from './person.ts';

const NOTES = { id: '1', bundleId: 'editor', applicationName: 'Editor', windowTitle: 'Notes' };
const IN_CONTROL = 'computer-exec: an agent has control';

describe.skipIf(!hasDesktop || !executablePath)('the confirmation window', () => {
  const person = usePerson();
  const confirmer = (options = {}) =>
    createBrowserConfirmer({ env: person.env, executablePath: person.env.CHROME_PATH, ...options });

  function ask(request = {}, options = {}) {
    const question = new AbortController();
    const answer = confirmer(options)({ target: NOTES, durationMs: 300_000, ...request }, question.signal);
    onTestFinished(async () => {
      question.abort();
      await answer.catch(() => {});
    });
    return { question, answer };
  }

  function sessionWithStop(confirm = undefined) {
    const browser = confirmer();
    const session = createLocalSession({ confirm: confirm ?? browser });
    onTestFinished(browser.offerStop(session));
    return session;
  }

  test('shows all that is granted as text, keeps Allow on the screen, and Allow is consent', async () => {
    const origins = Array.from({ length: 60 }, (_, n) => `https://site-${n}.example`);
    const { answer } = ask({
      target: {
        ...NOTES,
        origins,
        outsideOrigin: 'https://login.example',
        windowTitle: `</script><b>é</b> &amp;\n\u202e${'W'.repeat(10_000)}`,
      },
      durationMs: 90_000,
      filesDir: String.raw`C:\Users\Zoë\files`,
      secrets: [{ name: 'SHOP_PASSWORD', origins: [origins[0]] }],
    });
    const { texts } = await person.read('Allow');
    expect(texts).toEqual(
      expect.arrayContaining([
        '90 seconds',
        ...origins,
        String.raw`C:\Users\Zoë\files, for uploads and downloads`,
        'SHOP_PASSWORD, typed only on https://site-0.example',
        expect.stringMatching(/^<\/script><b>é<\/b> &amp;\\n\\u202eW+…$/),
        expect.stringMatching('now on https://login.example, .*--allow-origin'),
        'Editor',
      ]),
    );
    await person.click('Allow');
    expect(await answer).toBe(true);
    expect(await person.ids()).toEqual([]);
  });

  test.each(['Return', 'space', 'Escape', 'F5', 'ctrl+w'])('the key %s is no consent', async (key) => {
    const { answer } = ask();
    const window = await person.read('Allow');
    await expect.poll(() => window.isEnabled('Allow')).toBe(true);
    await person.xdotool('key', key);
    expect(await answer).toBe(false);
  });

  test('somebody who goes on typing and clicking as it opens does not answer it', async () => {
    const keys = Array.from({ length: 5000 }, () => ['Tab', 'space', 'Return']).flat();
    const typing = spawn('xdotool', ['key', '--delay', '30', ...keys], { env: person.env, stdio: 'ignore' });
    onTestFinished(() => void typing.kill());
    const { answer } = ask();
    const window = await person.read('Allow');
    await person.xdotool('mousemove', ...(await window.centreOf('Allow')), 'click', '--repeat', 20, '--delay', 100, 1);
    typing.kill();
    await person.xdotool('keyup', 'Tab', 'space', 'Return');
    expect(await person.titles()).toEqual([CONFIRMATION_TITLE]);
    await person.click('Deny');
    expect(await answer).toBe(false);
  });

  test('has a profile of its own and no port, is no native target, and closes when withdrawn', async () => {
    const { answer, question } = ask();
    await person.read('Allow');
    const pid = await person.xdotool('getwindowpid', ...(await person.ids()));
    const [, profile] = /--user-data-dir=([^\0 ]+)/.exec(readFileSync(`/proc/${pid}/cmdline`, 'utf8'));
    expect(existsSync(profile)).toBe(true);
    const sockets = spawnSync('ls', ['-l', `/proc/${pid}/fd`], { encoding: 'utf8' }).stdout;
    expect(sockets).toContain('socket:[');
    const listening = readFileSync('/proc/net/tcp', 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter((fields) => fields[3] === '0A' && sockets.includes(`socket:[${fields[9]}]`));
    expect(listening).toEqual([]);
    await expect(attachAtspi({ env: person.env, windowTitle: CONFIRMATION_TITLE })).rejects.toMatchObject({
      code: 'outside_grant',
    });
    question.abort();
    expect(await answer).toBe(false);
    expect([existsSync(profile), await person.ids()]).toEqual([false, []]);
  });

  test('no answer in time is no consent', async () => {
    expect(await ask({}, { timeoutMs: 1500 }).answer).toBe(false);
  });

  test.each([
    [{ DISPLAY: '' }, 'Neither DISPLAY nor WAYLAND_DISPLAY is set'],
    [{ DISPLAY: 'not-a-display' }, 'The browser did not start'],
  ])('with %j it says why it cannot be shown', async (env, reason) => {
    await expect(ask({}, { env: { ...person.env, ...env } }).answer).rejects.toThrow(reason);
    expect(await whyNoBrowserWindow({ env: {} })).toMatch('DISPLAY');
  });

  test.skipIf(!hasDesktop || missingWaylandPackages().length > 0)('is shown where there is only Wayland', async () => {
    const { env, close } = await startHeadlessDesktop({ compositor: 'weston' });
    onTestFinished(close);
    const { answer } = ask(
      {},
      { env: { ...env, ACCESSIBILITY_ENABLED: '1', DISPLAY: undefined, XDG_SESSION_TYPE: 'tty' } },
    );
    expect(await Promise.race([readDialog(env), answer])).toMatchObject({ texts: expect.arrayContaining(['Notes']) });
  });

  test('stays after Allow with the time left, is still no native target, and its Stop ends the grant', async () => {
    const session = sessionWithStop();
    const granted = session.request(createSampleApp());
    await person.click('Allow');
    await granted;
    expect((await person.read('Stop')).texts).toContainEqual(expect.stringMatching(/^[45]:\d\d left$/));
    expect((await listAtspiWindows({ env: person.env })).windows).toEqual([]);
    await expect(attachAtspi({ env: person.env, windowTitle: IN_CONTROL })).rejects.toMatchObject({
      code: 'outside_grant',
    });
    await person.click('Stop');
    await expect.poll(() => session.view().ended).toBe('stopped');
    await expect.poll(person.ids).toEqual([]);
  });

  test('offers Stop for a grant that was confirmed elsewhere; it goes with the grant, and the grant with it', async () => {
    const session = sessionWithStop(() => true);
    await session.request(createSampleApp());
    await person.read('Stop');
    session.setMode(false);
    await expect.poll(person.ids).toEqual([]);

    session.setMode(true);
    await session.request(createSampleApp());
    await person.read('Stop');
    await person.xdotool('key', 'ctrl+w');
    await expect.poll(() => session.view().ended).toBe('stopped');
  });

  test('the harness asks in it when there is no zenity and no terminal', async () => {
    const page = await desktopOf(await serve(['--sample'], { env: person.env }));
    const granted = page.grant();
    await person.click('Allow');
    await granted;
    await expect.poll(() => page.latest.state.session.grant?.target.windowTitle).toBe('Supply orders');
  });

  describe('for an MCP client that cannot elicit, and passes none of the desktop’s variables', () => {
    const site = useSite();

    test('makes the scripts folder, asks on screen, does a job, and stops a running one', async () => {
      const home = await folderWith({});
      const server = [process.execPath, CLI, 'mcp', '--url', `${site.origin}/sample/`];
      // The shell stands for the client: it is on the desktop, and its child gets few of its variables.
      const bare = 'env -i HOME="$0" PATH="$PATH" CHROME_PATH="$CHROME_PATH" ACCESSIBILITY_ENABLED=1 "$@"; exit';
      const client = new Client({ name: 'test', version: '1' });
      await client.connect(
        new StdioClientTransport({
          command: 'sh',
          args: ['-c', bare, home, ...server, '--root', '~/agent/scripts', '--allow-write'],
          env: person.env,
        }),
      );
      onTestFinished(() => client.close());
      const call = async (name, args, options = undefined) =>
        (await client.callTool({ name, arguments: args }, options)).content[0].text;

      const source = script("await press('Urgent'); for (;;) await program.observe();");
      await call('computer_write_script', { scriptPath: 'job.ts', source });
      expect(existsSync(path.join(home, 'agent/scripts/job.ts'))).toBe(true);
      const state = call('computer_state', {});
      expect((await person.read('Allow')).texts).toContain(site.origin);
      await person.click('Allow');
      expect(await state).toContain('Urgent');

      const progress = [];
      const job = call(
        'computer_exec',
        { scriptPath: 'job.ts' },
        { onprogress: ({ message }) => progress.push(message) },
      );
      await expect.poll(() => progress.join()).toContain('observe');
      await person.click('Stop');
      expect(await job).toMatch(/Control was stopped.*press.*Urgent/s);

      const again = call('computer_state', {}).catch(() => 'left');
      await person.read('Allow');
      await client.close();
      expect(await again).toBe('left');
      await expect.poll(person.ids).toEqual([]);
    });
  });
});
