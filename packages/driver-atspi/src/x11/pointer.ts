import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './connection.ts';
import { grabbedElsewhere, heldDown, persistentObstacle, pointElsewhere, refusal } from './reach.ts';
import type { Destination, Input, Point } from './types.ts';

const BUTTONS = { primary: 1, secondary: 3, up: 4, down: 5, left: 6, right: 7 };
/** Larger than the double-click limits of GTK and Qt, which by default are 400 ms and 5 pixels. */
const DOUBLE_CLICK = { ms: 550, pixels: 16 };
const MAX_NOTCHES = 1000;

export type PointerInput = Extract<Input, { at: Point }>;

export function createPointer(x: Connection) {
  let lastClick: (Point & { time: number }) | undefined;

  async function avoidDoubleClick(at: Point): Promise<boolean> {
    if (!lastClick || Math.hypot(at.x - lastClick.x, at.y - lastClick.y) > DOUBLE_CLICK.pixels) return false;
    const remaining = lastClick.time + DOUBLE_CLICK.ms - performance.now();
    if (remaining > 0) await sleep(remaining);
    return remaining > 0;
  }

  async function send(input: PointerInput, to: Destination, beforeSend: () => void): Promise<void> {
    const at = { x: Math.floor(input.at.x), y: Math.floor(input.at.y) };
    const presses = pressesOf(input);
    const xtest = await x.extension('xtest');
    if (input.kind === 'click') await avoidDoubleClick(at);
    const obstacle = await persistentObstacle(() => [
      pointElsewhere(x, at, to),
      heldDown(x),
      grabbedElsewhere(x, to.popupOpen),
    ]);
    if (obstacle) throw refusal(obstacle);

    beforeSend();
    xtest.FakeInput(xtest.MotionNotify, 0, 0, x.root, at.x, at.y);
    for (const button of presses) {
      xtest.FakeInput(xtest.ButtonPress, button, 0, 0, 0, 0);
      xtest.FakeInput(xtest.ButtonRelease, button, 0, 0, 0, 0);
    }
    await x.sync();
    if (input.kind === 'click') lastClick = { ...at, time: performance.now() };
  }

  return { send, avoidDoubleClick };
}

function pressesOf(input: PointerInput): number[] {
  if (input.kind === 'move') return [];
  if (input.kind === 'click') return Array.from({ length: input.count }, () => BUTTONS[input.button]);
  if (input.notches > MAX_NOTCHES) throw refusal('That is too far to scroll at once. Scroll in smaller steps.');
  return Array.from({ length: input.notches }, () => BUTTONS[input.direction]);
}
