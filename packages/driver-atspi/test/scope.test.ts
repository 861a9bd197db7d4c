import { SUITE_PASSWORD } from '@computer-exec/testing';
import { WindowNotChosen } from '@computer-exec/utils';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { attachAtspi, CONFIRMATION_TITLE, createDialogConfirmer, listAtspiWindows } from '../src/index.ts';
import { openDisplay } from '../src/x11/display.ts';
import { attach, openSample, signal, startSample, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const picture = async (driver) => PNG.sync.read(Buffer.from((await driver.screenshot(signal)).data, 'base64'));

describe.skipIf(!hasDesktop)('the scope of a native grant', () => {
  const desktop = useDesktop();
  const titles = async () => (await listAtspiWindows(desktop)).windows.map(({ title }) => title);

  describe.each(TOOLKITS)('%s', (...toolkit) => {
    test("leaves out the application's other window and that window's dialog, and keeps its own", async () => {
      const app = await openSample(desktop.env, toolkit);
      const { id } = await app.driver.describe(signal);
      await app.ask('open window with dialog', 'Private', 'Salary review');
      await expect.poll(titles).toEqual([app.title, 'Private']);
      await app.ask('retitle', 'Private');
      await expect.poll(() => app.driver.describe(signal)).toMatchObject({ id, windowTitle: 'Private' });
      expect(JSON.stringify(await app.observe())).not.toMatch(/Salary|Dismiss|Its dialog/);

      await app.key('Name', 'End');
      await app.key('Name', 'x');
      await app.press('Tools');
      await app.press('Archive');
      await app.press('Ask');
      expect(JSON.stringify(await app.observe())).not.toMatch(/Salary|Dismiss|Its dialog/);
      await app.press('No');
      expect(await app.ask('log')).toEqual(['archive', 'answer False']);
      expect((await app.ask('state')).name).toBe('oldx');
    });

    test('never reads a hidden or revealed secret, sends it no key, and masks it in a screenshot', async () => {
      const sample = await startSample(desktop.env, toolkit, 'widgets');
      // With labels that ask for no secret, only the fields themselves tell.
      await sample.ask('relabel', 'PIN', 'Word');
      await sample.ask('relabel', 'Password', 'Phrase');
      const app = { ...sample, ...(await attach({ ...desktop, windowTitle: sample.title })) };
      expect(await app.find('Word')).toMatchObject({ secure: true, actions: [] });
      await app.ask('reveal');
      expect(JSON.stringify(await app.observe())).not.toMatch(new RegExp(`${SUITE_PASSWORD}|90210443|●`));

      const { bounds } = await app.find({ label: 'Phrase', role: 'textbox' });
      const { data, width } = await picture(app.driver);
      const line = (bounds.y + (bounds.height >> 1)) * width + bounds.x;
      expect(new Set(data.subarray(line * 4, (line + bounds.width) * 4))).toEqual(new Set([0, 255]));

      await app.act('Name', { kind: 'focus' });
      await app.ask('focus password');
      await expect(app.key({ role: 'window' }, 'a')).rejects.toMatchObject({ code: 'secure_element' });
    });

    test('works with no X server, and lists only what can be done without one', async () => {
      const { title, ask } = await startSample(desktop.env, toolkit, 'widgets');
      const app = await attach({ env: { ...desktop.env, DISPLAY: '' }, windowTitle: title });
      const { elements, notices } = await app.observe();
      expect(notices[0]).toMatch(/Wayland/);
      expect(elements.flatMap(({ actions }) => actions)).not.toContain('press_key');
      expect(elements.flatMap(({ actions }) => actions)).not.toContain('hover');
      await app.set('Name', 'new');
      await app.press('Count');
      await app.press('Ask');
      await expect(app.press('Count')).rejects.toMatchObject({ code: 'not_actionable' });
      await app.press('Yes');
      await expect(app.key('Name', 'Enter')).rejects.toMatchObject({ code: 'not_actionable' });
      await expect(app.press('Count', { count: 2 })).rejects.toMatchObject({ code: 'not_actionable' });
      await expect(app.driver.screenshot(signal)).rejects.toMatchObject({ code: 'observation_failed' });
      expect(await ask('state')).toMatchObject({ name: 'new', presses: 1, submitted: false });
      expect(await ask('log')).toEqual(['answer True']);
    });
  });

  test('shows a covered window as it is, and sends its keys nowhere else', async () => {
    const app = await openSample(desktop.env, TOOLKITS[0], { widgets: false });
    const cover = await startSample(desktop.env, TOOLKITS[0]);
    await cover.ask('cover');
    const display = await openDisplay(desktop.env);
    onTestFinished(() => display.close());
    await expect.poll(async () => (await display.windows(cover.child.pid))[0].bounds.width).toBe(1600);
    const { data } = await picture(app.driver);
    const pixels = new Set(new Uint32Array(new Uint8Array(data).buffer));
    expect(pixels.size).toBeGreaterThan(20);
    expect(pixels).not.toContain(0xffff00ff);

    // The cover stays on top, so a click cannot reach the window. An accessibility action can.
    await expect(app.press('Count', { count: 2 })).rejects.toMatchObject({ code: 'not_actionable' });
    await app.press('Count');
    expect((await app.ask('state')).presses).toBe(1);
    expect(await cover.ask('state')).toMatchObject({ presses: 0, name: 'old' });
  });

  test('asks for exactly one window', async () => {
    const [one, two] = [await startSample(desktop.env, TOOLKITS[0]), await startSample(desktop.env, TOOLKITS[2])];
    await expect(attachAtspi({ ...desktop, windowTitle: 'of the TESTS' })).rejects.toThrow(/2 windows match/);
    await expect(attachAtspi({ ...desktop, windowTitle: 'Absent' })).rejects.toThrow(one.title);
    for (const windowTitle of ['of the TESTS', 'Absent'])
      await expect(attachAtspi({ ...desktop, windowTitle })).rejects.toBeInstanceOf(WindowNotChosen);
    const { id } = (await listAtspiWindows(desktop)).windows.find(({ title }) => title === two.title);
    const driver = await attachAtspi({ ...desktop, id });
    expect(await driver.describe(signal)).toMatchObject({ id, windowTitle: two.title, applicationName: 'qt5-sample' });
    await driver.close();
    expect((await two.ask('state')).name).toBe('old');
  });

  test('never includes the confirmation dialog', async () => {
    const question = new AbortController();
    onTestFinished(() => question.abort());
    const target = { id: 'x', applicationName: 'Editor', bundleId: 'editor', windowTitle: 'Notes' };
    Promise.resolve(createDialogConfirmer(desktop)({ target, durationMs: 60_000 }, question.signal)).catch(() => {});
    const attaching = () => attachAtspi({ ...desktop, windowTitle: CONFIRMATION_TITLE }).catch((error) => error.code);
    await expect.poll(attaching).toBe('outside_grant');
    expect(await titles()).toEqual([]);
  });

  test('never includes the window of the program that the host runs in', async () => {
    const { title, ask } = await startSample(desktop.env, TOOLKITS[0]);
    const entry = new URL('../dist/index.js', import.meta.url).href;
    const host = `import { attachAtspi } from '${entry}';
      console.log(await attachAtspi({ windowTitle: '${title}' }).then(() => 'attached', (error) => error.code));`;
    expect(await ask('start', process.execPath, '--input-type=module', '-e', host)).toBe(null);
    await expect.poll(() => ask('log')).toEqual(['outside_grant']);
  });
});
