import { setTimeout as sleep } from 'node:timers/promises';
import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';
import type { KeyboardState } from 'x11';
import { type Connection, unlessRejected } from './connection.ts';
import type { Destination, Point } from './types.ts';
import { boundsOf, focusChain } from './windows.ts';

const ASYNCHRONOUS = 1;
const NOT_VIEWABLE = 3;
const BUTTONS = 0x1f00;
/** A window manager holds the pointer for a moment after each click, and takes a moment to raise a window. */
const RETRY_MS = 250;

/** Why input would not arrive where it should, and what to do about it. Never names another window. */
export type Obstacle = string | undefined;

export function refusal(obstacle: string): ComputerUseError {
  return new ComputerUseError('not_actionable', obstacle);
}

/**
 * Retries the checks for up to `RETRY_MS`, and returns the first obstacle that remains. Nothing is awaited after their
 * last run, so the caller can send input at once.
 */
export async function persistentObstacle(checks: () => Promise<Obstacle>[]): Promise<Obstacle> {
  const deadline = performance.now() + RETRY_MS;
  for (;;) {
    const obstacle = (await Promise.all(checks())).find((each) => each !== undefined);
    if (obstacle === undefined || performance.now() > deadline) return obstacle;
    await sleep(5);
  }
}

export async function focusElsewhere(x: Connection, to: Destination): Promise<Obstacle> {
  if ((await focusChain(x)).some((window) => to.windows.includes(window))) return undefined;
  return 'The window does not have the keyboard focus. Ask the person to bring it to the front, then try again.';
}

export async function pointElsewhere(x: Connection, at: Point, to: Pick<Destination, 'windows'>): Promise<Obstacle> {
  const screen = await boundsOf(x, x.root);
  if (!(screen && at.x >= 0 && at.y >= 0 && at.x < screen.width && at.y < screen.height)) {
    return 'That point is off the screen. Scroll it into view, or ask the person to move the window.';
  }
  // The server picks the child as it would for the pointer, with regard to input shapes.
  for (let window: number | undefined = x.root; window; ) {
    if (to.windows.includes(window)) return undefined;
    const parent: number = window;
    const found = await unlessRejected(
      x.ask<{ child: number }>((done) => x.client.TranslateCoordinates(x.root, parent, at.x, at.y, done)),
    );
    window = found?.child;
  }
  return 'Something other than the window is at that point. Ask the person to bring the window to the front, then try again.';
}

/** A grab for an unmapped window never succeeds, but the server first says whether someone else has one. */
export async function isGrabbed(x: Connection): Promise<boolean> {
  const { client, hiddenWindow } = x;
  const answers = await Promise.all([
    x.ask<number>((done) => client.GrabKeyboard(hiddenWindow, 0, 0, ASYNCHRONOUS, ASYNCHRONOUS, done)),
    x.ask<number>((done) => client.GrabPointer(hiddenWindow, 0, 0, ASYNCHRONOUS, ASYNCHRONOUS, 0, 0, 0, done)),
  ]);
  return answers.some((answer) => answer !== NOT_VIEWABLE);
}

export async function grabbedElsewhere(x: Connection, popupOpen: boolean): Promise<Obstacle> {
  if (popupOpen || !(await isGrabbed(x))) return undefined;
  return 'Something else holds the keyboard or the pointer, such as a screen lock or an open menu. Ask the person to dismiss it, then try again.';
}

export async function keyboardState(x: Connection): Promise<KeyboardState> {
  const xkb = await x.extension('xkb');
  return x.ask<KeyboardState>((done) => xkb.GetState(xkb.UseCoreKbd, done));
}

export async function heldDown(x: Connection): Promise<Obstacle> {
  const [keyboard, pointer] = await Promise.all([
    keyboardState(x),
    x.ask<{ keyMask: number }>((done) => x.client.QueryPointer(x.root, done)),
  ]);
  if ((keyboard.baseMods | keyboard.latchedMods | (pointer.keyMask & BUTTONS)) === 0) return undefined;
  return 'The person is holding down a modifier key or a mouse button. Try again when they have let go.';
}

export const DESKTOP_SHORTCUT =
  "The desktop would take that key as its own shortcut, so it would not reach the window. Use the window's menus or buttons instead.";

/** Chords that desktops and the server itself act on, often without a grab that could be found. */
export function isReserved({ key, modifiers }: KeyChord): boolean {
  if (modifiers.includes('Meta')) return true;
  return modifiers.includes('Alt') && (modifiers.includes('Control') || /^(Tab|Escape| |F\d+)$/.test(key));
}

/** The server refuses a grab of a key that another client has already grabbed. */
export async function isKeyGrabbed(x: Connection, keycode: number, mask: number): Promise<boolean> {
  const granted = x.ask<void>((done) => {
    x.client.GrabKey(x.root, 0, mask, keycode, ASYNCHRONOUS, ASYNCHRONOUS, done);
    x.client.UngrabKey(x.root, keycode, mask);
  });
  return !(await unlessRejected(granted.then(() => true)));
}

/** Like `isKeyGrabbed`, for a button on one window. */
export async function isButtonGrabbed(x: Connection, window: number, button: number, mask: number): Promise<boolean> {
  const granted = x.ask<void>((done) => {
    x.client.GrabButton(window, 0, 0, ASYNCHRONOUS, ASYNCHRONOUS, 0, 0, button, mask, done);
    x.client.UngrabButton(window, button, mask);
  });
  return !(await unlessRejected(granted.then(() => true)));
}
