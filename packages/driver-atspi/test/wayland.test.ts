import { fileURLToPath } from 'node:url';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchAtspi, listAtspiWindows } from '../src/index.ts';
import { missingWaylandPackages } from './desktop-packages.mjs';
import { handle, openSample, signal, TOOLKITS } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const hasWayland = hasDesktop && missingWaylandPackages().length === 0;
const NOT_ACTIONABLE = { code: 'not_actionable' };

/** One desktop for the enclosing suite. Its toolkits are set to use Wayland itself, though there is an Xwayland. */
function useCompositor(compositor) {
  const desktop = {};
  beforeAll(async () => {
    const { env, close } = await startHeadlessDesktop({ compositor });
    const native = { GDK_BACKEND: 'wayland', QT_QPA_PLATFORM: 'wayland' };
    desktop.env = { ...env, ...native, QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1', PYTHONDONTWRITEBYTECODE: '1' };
    desktop.close = close;
  });
  afterAll(() => desktop.close?.());
  return desktop;
}

async function launch(env, [, file, version]) {
  const script = fileURLToPath(new URL(`apps/${file}`, import.meta.url));
  // A sample ends when its input does.
  const command = ['sh', '-c', 'sleep infinity | /usr/bin/python3 "$@"', '-', script, version, 'Launched'];
  const driver = await launchAtspi({ env, command });
  onTestFinished(() => driver.close());
  const app = handle(driver);
  await expect.poll(() => app.all({ label: 'Count' })).toHaveLength(1);
  return app;
}

describe.skipIf(!hasWayland)('on Wayland, under weston', () => {
  const desktop = useCompositor('weston');

  test("a press that opens a Qt button's menu returns, with the menu listed", async () => {
    const app = await openSample(desktop.env, TOOLKITS[2]);
    await app.press('Tools');
    await expect.poll(() => app.all({ role: 'menuitem', label: 'Archive' })).toHaveLength(1);
  });

  describe.each(TOOLKITS)('a native %s window', (...toolkit) => {
    test('is read, and takes accessibility actions', async () => {
      const app = await openSample(desktop.env, toolkit);
      expect(await app.find({ role: 'textbox', label: 'Name' })).toMatchObject({ value: 'old' });
      expect(await app.find({ role: 'textbox', label: 'Password' })).toMatchObject({ secure: true });
      await app.set('Name', 'new');
      await app.press('Count');
      await app.set('Volume', '30');
      await app.press({ role: 'tab', label: 'Advanced' });
      expect(await app.ask('state')).toMatchObject({ name: 'new', presses: 1 });
      expect(await app.ask('widgets')).toMatchObject({ volume: 30, tab: 1 });
    });

    test('takes no keys or pointer, gives no screenshot, and says so', async () => {
      const app = await openSample(desktop.env, toolkit, { widgets: false });
      const { elements, notices } = await app.observe();
      expect(notices[0]).toMatch(/Wayland.*no keys or pointer.*no screenshot/);
      const offered = elements.flatMap(({ actions }) => actions);
      for (const kind of ['press_key', 'type', 'hover', 'drag']) expect(offered).not.toContain(kind);
      await expect(app.key('Name', 'Enter')).rejects.toMatchObject(NOT_ACTIONABLE);
      await expect(app.press('Count', { count: 2 })).rejects.toMatchObject(NOT_ACTIONABLE);
      await expect(app.driver.screenshot(signal)).rejects.toMatchObject({ code: 'observation_failed' });
      expect(await app.ask('state')).toMatchObject({ presses: 0, submitted: false });
    });

    test('includes its dialog while it is the only main window', async () => {
      const app = await openSample(desktop.env, toolkit);
      await app.press('Ask');
      await expect.poll(() => app.all({ label: 'Yes' })).toHaveLength(1);
      await expect(app.press('Count')).rejects.toMatchObject(NOT_ACTIONABLE);
      await app.press('Yes');
      await expect.poll(() => app.ask('log')).toEqual(['answer True']);
    });

    test("leaves out the application's other window, and a dialog that could be that one's", async () => {
      const app = await openSample(desktop.env, toolkit, { widgets: false });
      await app.ask('open window with dialog', 'Other', 'Private words');
      const titles = async () => (await listAtspiWindows(desktop)).windows.map(({ title }) => title);
      await expect.poll(titles).toEqual(expect.arrayContaining(['Other', 'Its dialog']));
      expect(JSON.stringify(await app.observe())).not.toMatch(/Private words|Dismiss/);
    });
  });

  test.each(TOOLKITS)(
    'a %s application is launched as a native window where there is no Xwayland',
    async (...toolkit) => {
      const app = await launch({ ...desktop.env, DISPLAY: undefined }, toolkit);
      await app.set('Name', 'new');
      expect(await app.find({ role: 'textbox', label: 'Name' })).toMatchObject({ value: 'new' });
      expect((await app.observe()).notices[0]).toMatch(/Wayland/);
    },
  );

  test('a launched application has the same limits, since weston lists no X windows', async () => {
    const app = await launch(desktop.env, TOOLKITS[0]);
    expect((await app.observe()).notices[0]).toMatch(/no keys or pointer/);
    await expect(app.key('Name', 'x')).rejects.toMatchObject(NOT_ACTIONABLE);
  });
});

describe.skipIf(!hasWayland)('on Wayland, under mutter', () => {
  const desktop = useCompositor('mutter');

  test.each(TOOLKITS)(
    'a launched %s application takes keys and the pointer, and gives a screenshot',
    async (...toolkit) => {
      const app = await launch(desktop.env, toolkit);
      await app.key('Name', 'End');
      await app.key('Name', 'x');
      await expect.poll(() => app.find({ role: 'textbox', label: 'Name' })).toMatchObject({ value: 'oldx' });
      // A double press has no accessibility action.
      await app.press('Rearrange', { count: 2 });
      await expect.poll(() => app.all({ label: 'Changed' })).toHaveLength(1);
      const { data } = PNG.sync.read(Buffer.from((await app.driver.screenshot(signal)).data, 'base64'));
      expect(new Set(new Uint32Array(new Uint8Array(data).buffer)).size).toBeGreaterThan(20);
    },
  );
});
