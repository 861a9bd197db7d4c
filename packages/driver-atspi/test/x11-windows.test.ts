import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDisplay } from '../src/x11/display.ts';
import type { Point, XWindow } from '../src/x11/types.ts';
import { noDesktop, soon, useDesktop } from './x11-fixture.ts';

const [RED, GREEN, BLUE, BLACK] = ['ff0000', '00ff00', '0000ff', '000000'];

function decode(file: Buffer, origin: Point) {
  const { width, height, data } = PNG.sync.read(file);
  const colours = new Set<string>();
  for (let offset = 0; offset < data.length; offset += 4) colours.add(data.toString('hex', offset, offset + 3));
  const at = ({ x, y }: Point) => {
    const offset = ((y - origin.y) * width + x - origin.x) * 4;
    return data.toString('hex', offset, offset + 3);
  };
  return { width, height, colours, at };
}

describe.skipIf(noDesktop)('windows', () => {
  const desktop = useDesktop();
  const picture = async (window: XWindow, ...others: XWindow[]) =>
    decode(await desktop.display.capture([window, ...others], []), window.body);

  test("lists a process's window with its title, body, menu and dialog, until it ends", async () => {
    const app = await desktop.open({ title: 'Café 李' });
    const { pid } = app.child;
    const { id, bounds } = app.window;
    expect(await app.windows()).toMatchObject([
      { pid, title: 'Café 李', bounds: { width: 300, height: 200 }, popup: false, active: true },
    ]);
    expect(await desktop.display.windows()).toHaveLength(1);
    app.run('shadow');
    await expect.poll(app.windows).toMatchObject([{ body: { x: bounds.x + 1, y: bounds.y + 3, width: 297 } }]);
    expect(await app.show('menu')).toMatchObject({ pid, popup: true, tooltip: false, transientFor: id });
    app.run('dialog');
    await expect.poll(app.windows).toContainEqual(expect.objectContaining({ modal: true, transientFor: id }));
    await app.quit();
    await expect.poll(app.windows).toEqual([]);
    expect(await desktop.display.activate(id, new AbortController().signal)).toBe(false);
  });

  test("tells GTK 4's tooltip from its menu", async () => {
    const { window, windows, to } = await desktop.launch('gnome-calculator');
    const undoButton = { x: window.body.x + 30, y: window.body.y + 27 };
    const entry = { x: window.body.x + 200, y: window.body.y + 205 };
    const popups = async () => (await windows()).filter(({ popup }) => popup).map(({ tooltip }) => tooltip);
    await desktop.display.send({ kind: 'move', at: undoButton }, to, () => {});
    await expect.poll(popups).toEqual([true]);
    await desktop.display.send({ kind: 'click', at: entry, button: 'secondary', count: 1 }, to, () => {});
    await expect.poll(popups).toEqual([false]);
  });

  test('cannot capture a minimised window until it is activated, and knows who holds the clipboard', async () => {
    const app = await desktop.open();
    expect(await desktop.display.selectionOwner('CLIPBOARD')).toBeUndefined();
    app.run('copy');
    await expect.poll(() => desktop.display.selectionOwner('CLIPBOARD')).toBe(app.child.pid);
    app.run('minimise');
    await expect.poll(app.windows).toMatchObject([{ viewable: false, active: false }]);
    await soon(() => expect(picture(app.window)).rejects.toThrow('not viewable'));
    await app.focus();
    expect((await soon(() => picture(app.window))).at(app.pad)).toBe(BLUE);
  });

  test.each([24, 32])('captures a covered window of depth %i with nothing of its cover', async (depth) => {
    const app = await desktop.open({ alpha: depth === 32 });
    await desktop.open({ colour: `#${RED}`, x: depth === 32 ? 150 : 100 });
    const image = await picture(app.window);
    expect(image).toMatchObject({ width: 300, height: 200 });
    expect(image.at(app.pad)).toBe(BLUE);
    expect(image.colours).not.toContain(RED);
  });

  test('captures the part of a window that is off the screen', async () => {
    const app = await desktop.open();
    app.run('overhang');
    await expect.poll(async () => (await app.windows())[0]?.body.x).toBeGreaterThan(1400);
    const [window = app.window] = await app.windows();
    expect((await picture(window)).at({ x: window.body.x + 299, y: window.body.y + 199 })).toBe(BLUE);
  });

  test("gives no picture of a frozen window, which still shows a former cover's pixels", async () => {
    const app = await desktop.open();
    const cover = await desktop.open({ colour: `#${RED}` });
    await picture(cover.window);
    app.child.kill('SIGSTOP');
    await cover.quit();
    await expect(picture(app.window)).rejects.toThrow('not painting');
    app.child.kill('SIGCONT');
    expect((await picture(app.window)).colours).not.toContain(RED);
  });

  test('waits for a window that answers, and is slow to paint', async () => {
    const app = await desktop.open();
    app.run('paint late');
    await expect.poll(() => app.received.text).toBe('late');
    expect((await picture(app.window)).at(app.pad)).toBe(BLUE);
  });

  test('grows to take in a dialog, which stays whole above a mask', async () => {
    const app = await desktop.open();
    const dialog = await app.show('dialog');
    const { body } = app.window;
    const mask = { ...app.pad, width: 500, height: 500, window: app.window.id };
    const image = decode(await desktop.display.capture([app.window, dialog], [mask]), body);
    expect(image.width).toBe(dialog.body.x + dialog.body.width - body.x);
    expect(image.at({ x: app.pad.x - 1, y: app.pad.y })).toBe(BLUE);
    expect(image.at(app.pad)).toBe(BLACK);
    expect(image.at({ x: dialog.body.x + 5, y: dialog.body.y + 5 })).toBe(GREEN);
  });

  test('captures an open menu and leaves it open, with no window redirected', async () => {
    const app = await desktop.open();
    const menu = await app.show('menu');
    expect((await picture(app.window, menu)).at({ x: menu.body.x + 5, y: menu.body.y + 5 })).not.toBe(BLUE);
    expect(await app.windows()).toHaveLength(2);
    const x = await desktop.bystander();
    const composite = await x.extension('composite');
    await soon(async () => {
      // Only a redirected window has a pixmap to name.
      const pixmap = x.client.AllocID();
      composite.NameWindowPixmap(app.window.id, pixmap);
      await expect(x.ask((done) => x.client.GetGeometry(pixmap, done))).rejects.toThrow();
    });
  });

  test.each(['gnome-calculator', 'featherpad'])('captures %s from under a cover', async (command) => {
    const { window } = await desktop.launch(command);
    await desktop.open({ colour: `#${RED}`, x: window.body.x, y: window.body.y });
    const [current = window] = await desktop.display.windows(window.pid);
    const { colours } = await picture(current);
    expect(colours.size).toBeGreaterThan(50);
    expect(colours).not.toContain(RED);
  });
});

describe.skipIf(noDesktop)('the connection', () => {
  async function startServer(...args: string[]) {
    const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...args], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const exited = once(server, 'exit');
    const stop = async () => {
      server.kill('SIGCONT');
      server.kill();
      await exited;
    };
    onTestFinished(stop);
    return { server, stop, env: { DISPLAY: `:${String(await once(server.stdout, 'data')).trim()}` } };
  }

  test('says what is wrong with DISPLAY', async () => {
    await expect(openDisplay({})).rejects.toThrow('DISPLAY is not set');
    await expect(openDisplay({ DISPLAY: 'nonsense' })).rejects.toThrow('DISPLAY=nonsense');
  });

  test('presents the cookie from XAUTHORITY, and explains a refusal', async () => {
    const folder = await mkdtemp(path.join(tmpdir(), 'x11-authority-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const XAUTHORITY = path.join(folder, 'cookie');
    await writeFile(XAUTHORITY, '\xff\xff\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10\xfe123456789abcdef', 'latin1');
    const { env } = await startServer('-auth', XAUTHORITY);
    (await openDisplay({ ...env, XAUTHORITY })).close();
    await expect(openDisplay({ ...env, XAUTHORITY: folder })).rejects.toThrow(/Authorization required.*XAUTHORITY/s);
  });

  test('gives up on a frozen server, recovers with it, and fails once it has gone', async () => {
    const { server, stop, env } = await startServer();
    const display = await openDisplay(env);
    server.kill('SIGSTOP');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const frozen = expect(display.windows()).rejects.toThrow('did not answer');
    await vi.advanceTimersByTimeAsync(10_000);
    await frozen;
    vi.useRealTimers();
    server.kill('SIGCONT');
    expect(await display.windows()).toEqual([]);
    await stop();
    await expect(display.windows()).rejects.toThrow('X server');
    display.close();
    display.close();
  });
});
