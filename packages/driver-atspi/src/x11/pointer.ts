import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './connection.ts';
import { HeldButton } from './held-button.ts';
import { modifierKeys } from './modifiers.ts';
import { focusElsewhere, grabbedElsewhere, heldDown, persistentObstacle, pointElsewhere, refusal } from './reach.ts';
import type { Destination, Input, Point } from './types.ts';

const BUTTONS = { primary: 1, secondary: 3, up: 4, down: 5, left: 6, right: 7 };
/** Larger than the double-click limits of GTK and Qt, which by default are 400 ms and 5 pixels. */
const DOUBLE_CLICK = { ms: 550, pixels: 16 };
const MAX_NOTCHES = 1000;
const LEAVES_WINDOW =
  'The drag would go outside the window, or over another that covers it. Keep to points that the window shows.';

export type PointerInput = Extract<Input, { at: Point }>;

export function createPointer(x: Connection, env: NodeJS.ProcessEnv) {
  let lastClick: (Point & { time: number }) | undefined;
  let held: HeldButton | undefined;

  async function avoidDoubleClick(at: Point): Promise<boolean> {
    if (!lastClick || Math.hypot(at.x - lastClick.x, at.y - lastClick.y) > DOUBLE_CLICK.pixels) return false;
    const remaining = lastClick.time + DOUBLE_CLICK.ms - performance.now();
    if (remaining > 0) await sleep(remaining);
    return remaining > 0;
  }

  async function send(input: PointerInput, to: Destination, beforeSend: () => void, signal?: AbortSignal) {
    const at = { x: Math.floor(input.at.x), y: Math.floor(input.at.y) };
    if (input.kind === 'carry' || input.kind === 'drop') {
      if (!held) throw new Error('The button is no longer down.');
      return input.kind === 'carry' ? held.carry(at, to, beforeSend, signal) : held.drop(to, beforeSend);
    }
    const presses = pressesOf(input);
    const xtest = await x.extension('xtest');
    const keys = input.kind === 'click' ? await modifierKeys(x, input.modifiers ?? [], BUTTONS[input.button], to) : [];
    const stops = input.kind === 'pick-up' ? input.stops : [];
    if (input.kind === 'pick-up') held = await HeldButton.prepare(x, env, at, to);
    const button = input.kind === 'pick-up' ? held : undefined;
    if (input.kind === 'click' || button) await avoidDoubleClick(at);
    const obstacle = await persistentObstacle(() => [
      pointElsewhere(x, at, to),
      ...stops.map((stop) => pointElsewhere(x, stop.at, stop).then((found) => found && LEAVES_WINDOW)),
      ...(keys.length > 0 && !to.popupOpen ? [focusElsewhere(x, to)] : []),
      heldDown(x),
      grabbedElsewhere(x, to.popupOpen),
    ]);
    if (obstacle) throw refusal(obstacle);

    beforeSend();
    // One write has every press and release, so a failure leaves no key or button down.
    xtest.FakeInput(xtest.MotionNotify, 0, 0, x.root, at.x, at.y);
    // GTK 3 loses the first move of a device that was not the last to be used.
    if (input.kind === 'move') xtest.FakeInput(xtest.MotionNotify, 0, 0, x.root, at.x, at.y);
    for (const key of keys) xtest.FakeInput(xtest.KeyPress, key, 0, 0, 0, 0);
    for (const each of presses) {
      xtest.FakeInput(xtest.ButtonPress, each, 0, 0, 0, 0);
      xtest.FakeInput(xtest.ButtonRelease, each, 0, 0, 0, 0);
    }
    for (const key of keys.toReversed()) xtest.FakeInput(xtest.KeyRelease, key, 0, 0, 0, 0);
    await (button ? button.press() : x.sync());
    if (input.kind === 'click' || button) lastClick = { ...at, time: performance.now() };
  }

  async function endDrag(): Promise<void> {
    const ending = held;
    held = undefined;
    await ending?.end();
  }

  return { send, avoidDoubleClick, endDrag };
}

function pressesOf(input: PointerInput): number[] {
  if (input.kind === 'click') return Array.from({ length: input.count }, () => BUTTONS[input.button]);
  if (input.kind !== 'wheel') return [];
  if (input.notches > MAX_NOTCHES) throw refusal('That is too far to scroll at once. Scroll in smaller steps.');
  return Array.from({ length: input.notches }, () => BUTTONS[input.direction]);
}
