import { execFileSync } from 'node:child_process';
import { parseKey } from '@computer-exec/program-api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDisplay } from '../src/x11/display.ts';
import { readKeymap } from '../src/x11/keymap.ts';
import { keyboardState } from '../src/x11/reach.ts';
import type { Destination, Input, Point } from '../src/x11/types.ts';
import { noDesktop, useDesktop } from './x11-fixture.ts';

const text = (value: string): Input => ({ kind: 'text', text: value });
const click = (at: Point, count: 1 | 2 = 1): Input => ({ kind: 'click', at, button: 'primary', count });
function key(name: string): Input {
  const chord = parseKey(name);
  if (!chord) throw new Error(`${name} is not a key`);
  return { kind: 'key', chord };
}

describe.skipIf(noDesktop)('synthetic input', () => {
  const desktop = useDesktop();
  const send = (input: Input, to: Destination) => desktop.display.send(input, to, () => {});
  async function expectRefused(input: Input, to: Destination, why: RegExp) {
    const beforeSend = vi.fn();
    await expect(desktop.display.send(input, to, beforeSend)).rejects.toMatchObject({
      code: 'not_actionable',
      message: expect.stringMatching(why),
    });
    expect(beforeSend).not.toHaveBeenCalled();
  }

  test('types any text, in the order of the calls, and leaves the layout as it was', async () => {
    const { to, received } = await desktop.open();
    const x = await desktop.bystander();
    const before = await readKeymap(x);
    const first = 'Hello, <World> (1+1)!\n\téÉß 李 😀 ';
    const second = String.fromCodePoint(...Array.from({ length: 40 }, (_, index) => 0x4e00 + index));
    await Promise.all([send(text(first), to), send(text(`${second}\r\n`), to)]);
    await expect.poll(() => received.text).toBe(`${first}${second}\n`);
    expect((await readKeymap(x)).keys).toEqual(before.keys);
  });

  test('adds Shift to a shortcut only when it is named or the character needs it', async () => {
    const { to, received } = await desktop.open();
    for (const name of ['Control+A', 'Control+a', 'Control+Shift+a', 'Control++', 'A', 'Alt+x', 'Shift+é', 'PageUp']) {
      await send(key(name), to);
    }
    await expect
      .poll(() => received.keys.join(' '))
      .toBe('Control+a Control+a Control+Shift+A Control+Shift+plus Shift+A Alt+x Shift+Eacute Page_Up');
  });

  test('types the same under Caps Lock, Num Lock and a second layout, and leaves them on', async () => {
    const { to, received } = await desktop.open();
    const x = await desktop.bystander();
    const xkb = await x.extension('xkb');
    const lock = (mods: number, group: number) =>
      xkb.LatchLockState(xkb.UseCoreKbd, 0xff, mods, true, group, 0, 0, false, 0);
    execFileSync('setxkbmap', ['de,ru'], { env: desktop.env });
    onTestFinished(async () => {
      lock(0, 0);
      await x.sync();
      execFileSync('setxkbmap', ['us'], { env: desktop.env });
    });
    lock(0x12, 1);
    await x.sync();
    await send(text('Lazy 12 ü@^é Жж'), to);
    await expect.poll(() => received.text).toBe('Lazy 12 ü@^é Жж');
    expect(await keyboardState(x)).toMatchObject({ lockedMods: 0x12, lockedGroup: 1, baseMods: 0 });
  });

  test('keeps two clicks apart from a double click, and turns the wheel', async () => {
    const { to, received, pad } = await desktop.open();
    const other = { x: pad.x + 50, y: pad.y };
    await send(click(pad), to);
    await send(click(pad), to);
    await send(click(other, 2), to);
    await send({ kind: 'wheel', at: pad, direction: 'down', notches: 2 }, to);
    await send({ kind: 'click', at: pad, button: 'secondary', count: 1 }, to);
    const [here, there] = [pad, other].map(({ x, y }) => `at ${x},${y}`);
    await expect
      .poll(() => received.pointer)
      .toEqual([
        ...[here, here, there, there].map((place) => `button 1 ${place}`),
        ...['double', 'wheel down', 'wheel down', `button 3 ${here}`],
      ]);
  });

  test('sends nothing to a window in front, to the frame, or off the screen', async () => {
    const granted = await desktop.open();
    const other = await desktop.open({ title: 'Private' });
    await expectRefused(text('secret'), granted.to, /^(?!.*Private).*focus/);
    await expectRefused(click(granted.pad), granted.to, /^(?!.*Private).*at that point/);
    await expectRefused(click({ x: other.pad.x, y: other.window.bounds.y - 5 }), other.to, /at that point/);
    await expectRefused(click({ x: 70_000, y: 5 }), other.to, /off the screen/);
    await send(text('.'), other.to);
    await expect.poll(() => other.received).toEqual({ text: '.', keys: ['period'], pointer: [] });
  });

  test('refuses while a menu holds the keyboard, unless the menu is expected', async () => {
    const app = await desktop.open();
    const menu = await app.show('menu');
    await expectRefused(key('Enter'), app.to, /holds the keyboard/);
    const to = { windows: [app.window.id, menu.id], popupOpen: true };
    await send(key('ArrowDown'), to);
    await send(key('Enter'), to);
    await expect.poll(() => app.received.pointer).toEqual(['chosen']);
  });

  test("refuses the desktop's shortcuts and control characters", async () => {
    const { to, received } = await desktop.open();
    const x = await desktop.bystander();
    const keycode = (await readKeymap(x)).keys.get('k'.charCodeAt(0))?.keycode ?? 0;
    const grab = (mask: number) => x.ask<void>((done) => x.client.GrabKey(x.root, 0, mask, keycode, 1, 1, done));
    await grab(4);
    for (const name of ['Meta+a', 'Control+Alt+t', 'Alt+Tab', 'Alt+Space', 'Alt+Shift+F4', 'Control+k']) {
      await expectRefused(key(name), to, /shortcut/);
    }
    await expectRefused(text('a\u001bb'), to, /control character/);
    await send(key('k'), to);
    await expect.poll(() => received.keys).toEqual(['k']);
    await expect(grab(0)).resolves.toBeUndefined();
  });

  test('refuses while the person holds a modifier or a button', async () => {
    const { to, pad } = await desktop.open();
    const x = await desktop.bystander();
    const xtest = await x.extension('xtest');
    const control = (await readKeymap(x)).modifier('Control')?.keycode ?? 0;
    await send({ kind: 'move', at: pad }, to);
    for (const [press, release, detail] of [
      [xtest.KeyPress, xtest.KeyRelease, control],
      [xtest.ButtonPress, xtest.ButtonRelease, 1],
    ] as const) {
      xtest.FakeInput(press, detail, 0, 0, 0, 0);
      await x.sync();
      await expectRefused(text('q'), to, /holding down/);
      xtest.FakeInput(release, detail, 0, 0, 0, 0);
      await x.sync();
    }
  });

  test('sends nothing when beforeSend throws', async () => {
    const { to, received } = await desktop.open();
    const revoked = () => {
      throw new Error('revoked');
    };
    await expect(desktop.display.send(text('é no'), to, revoked)).rejects.toThrow('revoked');
    await send(text('yes'), to);
    await expect.poll(() => received.text).toBe('yes');
  });

  test('stops typing, with no refusal code, when the focus leaves', async () => {
    const other = await desktop.open({ x: 600 });
    const granted = await desktop.open();
    const typing = send(text('é'.repeat(20_000)), granted.to).catch((error: unknown) => error);
    await expect.poll(() => granted.received.text).not.toBe('');
    await other.focus();
    expect(await typing).toMatchObject({ message: expect.stringMatching(/^Typing stopped after \d+ of 20000/) });
    expect(await typing).not.toHaveProperty('code');
  });

  test('stops typing when it is cancelled', async () => {
    const { to, received } = await desktop.open();
    const controller = new AbortController();
    const typing = desktop.display.send(text('a'.repeat(100)), to, () => controller.abort(), controller.signal);
    await expect(typing).rejects.toThrow('stopped after 16 of 100');
    await send(text('.'), to);
    await expect.poll(() => received.text).toBe(`${'a'.repeat(16)}.`);
  });

  test('gives a borrowed key back when closed while a frozen application has yet to read it', async () => {
    const { to, child } = await desktop.open();
    const x = await desktop.bystander();
    const bound = async () => (await readKeymap(x)).keys.has(0xe9);
    const display = await openDisplay(desktop.env);
    child.kill('SIGSTOP');
    const typing = display.send(text('é'), to, () => {}).catch((error: unknown) => error);
    await expect.poll(bound).toBe(true);
    display.close();
    expect(await typing).toMatchObject({ message: expect.stringContaining('closed') });
    await expect.poll(bound).toBe(false);
  });
});
