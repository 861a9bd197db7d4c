import { CONFIRMATION_TITLE, canShowDialog, createDialogConfirmer } from '@computer-exec/confirmers';
import { type ComputerUseTarget, type KeyChord, parseKey } from '@computer-exec/program-api';
import { type HeadlessDesktop, startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../src/x11/connection.ts';
import { openDisplay } from '../src/x11/display.ts';
import type { Display, XWindow } from '../src/x11/types.ts';
import { readDialog } from './dialog.ts';
import { hasDesktop } from './has-desktop.ts';
import { isRunning, startHost } from './host-process.ts';

const NOTES: ComputerUseTarget = { id: '1', bundleId: 'editor', applicationName: 'Editor', windowTitle: 'Notes' };
const FOOTNOTE = '\n\nThe shaded text comes from the application.';
/** With these, zenity would exit as it does for a yes whatever happened. */
const RIGGED = Object.fromEntries(
  ['CANCEL', 'ESC', 'TIMEOUT', 'ERROR'].flatMap((name) => [
    [`ZENITY_${name}`, '0'],
    [`DIALOG_${name}`, '71'],
  ]),
);

describe.skipIf(!hasDesktop)('the confirmation dialog', () => {
  let desktop: HeadlessDesktop;
  let display: Display;
  beforeAll(async () => {
    desktop = await startHeadlessDesktop();
    display = await openDisplay(desktop.env);
  });
  beforeEach(() => expect.poll(() => display.windows()).toEqual([]));
  afterAll(async () => {
    display?.close();
    await desktop?.close();
  });

  function ask({ target = {}, env = {}, timeoutMs = 120_000 } = {}) {
    const question = new AbortController();
    onTestFinished(() => question.abort());
    const confirm = createDialogConfirmer({ env: { ...desktop.env, ...RIGGED, ...env }, timeoutMs });
    return { question, answer: confirm({ target: { ...NOTES, ...target }, durationMs: 300_000 }, question.signal) };
  }

  async function shown(): Promise<XWindow & { pid: number }> {
    await expect.poll(() => display.windows()).toMatchObject([{ title: CONFIRMATION_TITLE, active: true }]);
    return (await display.windows())[0] as XWindow & { pid: number };
  }

  test('names the window, application, origins and duration, and Allow is consent', async () => {
    const { answer } = ask({ target: { origins: ['https://a.example', 'https://b.example'] } });
    const dialog = await readDialog(desktop.env);
    expect(dialog.texts).toContain(
      `Allow control of "Notes" of "Editor" on https://a.example, https://b.example for 5 minutes?${FOOTNOTE}`,
    );
    await dialog.press('Allow');
    expect(await answer).toBe(true);
  });

  test('shows a title as plain text in any locale, and Deny is no consent', async () => {
    const { answer } = ask({
      target: { windowTitle: '--help </span><b>_é_</b> &amp; \\074 %s"\n\u202e\uffff' },
      env: { LC_ALL: 'C' },
    });
    const dialog = await readDialog(desktop.env);
    const title = `${String.raw`"--help </span><b>_é_</b> &amp; \\074 %s\"\n\u202e`}\ufffd"`;
    expect(dialog.texts).toContain(`Allow control of ${title} of "Editor" for 5 minutes?${FOOTNOTE}`);
    await dialog.press('Deny');
    expect(await answer).toBe(false);
  });

  test('keeps the duration on the screen whatever the length of the title, and closes when withdrawn', async () => {
    const { answer, question } = ask({ target: { windowTitle: 'W'.repeat(10_000) } });
    const { texts } = await readDialog(desktop.env);
    expect(texts.join().replaceAll('\u200b', '')).toContain('W…" of "Editor" for 5 minutes?');
    const { pid, bounds } = await shown();
    expect(bounds.width).toBeLessThanOrEqual(1600);
    question.abort();
    expect(await answer).toBe(false);
    expect(await isRunning(pid)).toBe(false);
  });

  test.each(['Enter', 'Space', 'Escape'])('the key %j is no consent', async (key) => {
    const { answer } = ask();
    const { id } = await shown();
    await display.send(
      { kind: 'key', chord: parseKey(key) as KeyChord },
      { windows: [id], popupOpen: false },
      () => {},
    );
    expect(await answer).toBe(false);
  });

  test('closing the window is no consent', async () => {
    const { answer } = ask();
    const { id } = await shown();
    const x = await connect(desktop.env);
    onTestFinished(() => x.close());
    const close = await x.ask<number>((done) => x.client.InternAtom(false, '_NET_CLOSE_WINDOW', done));
    x.client.SendClientMessage(x.root, id, close, 32, []);
    expect(await answer).toBe(false);
  });

  test('no answer in time is no consent', async () => {
    expect(await ask({ timeoutMs: 1000 }).answer).toBe(false);
  });

  test('a dialog that is killed is no consent', async () => {
    const failure = expect(ask().answer).rejects.toThrow('was ended by SIGTERM');
    process.kill((await shown()).pid, 'SIGTERM');
    await failure;
  });

  test.each([
    [{ DISPLAY: '' }, 'Neither DISPLAY nor WAYLAND_DISPLAY is set'],
    [{ DISPLAY: 'not-a-display' }, /open display/],
    [{ PATH: '/no/such/folder' }, '"zenity" was not found'],
  ])('with %j it says why it cannot be shown', async (env, reason) => {
    await expect(ask({ env }).answer).rejects.toThrow(reason);
    expect(await canShowDialog({ ...desktop.env, ...env })).toBe(false);
  });

  test('can be shown on a desktop', async () => {
    expect(await canShowDialog({ ...desktop.env, ...RIGGED })).toBe(true);
  });

  test('keeps its host alive, and closes when the host is killed', async () => {
    const host = await startHost(
      `import { createDialogConfirmer } from '@computer-exec/confirmers';
      await createDialogConfirmer()(${JSON.stringify({ target: NOTES, durationMs: 1000 })}, new AbortController().signal);`,
      desktop.env,
    );
    const { pid } = await shown();
    expect(host.child.kill('SIGKILL')).toBe(true);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });
});
