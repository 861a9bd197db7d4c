import { setTimeout as sleep } from 'node:timers/promises';
import type { Extensions, XEvent } from 'x11';
import { type ButtonGuard, guardButton } from './button-guard.ts';
import type { Connection } from './connection.ts';
import { contains } from './geometry.ts';
import { readKeymap, strokeFor } from './keymap.ts';
import { waitUntilEventsRead } from './ping.ts';
import { focusElsewhere, pointElsewhere } from './reach.ts';
import type { Destination, Point } from './types.ts';
import { listWindows, processLookup } from './windows.ts';

const PRIMARY = 1;
/** GTK 4 begins no drag in the first 100 ms. */
const HOLD_MS = 120;
/** Toolkits merge the moves of one frame. */
const FRAME_MS = 20;
const RETURN_MS = 200;
/** How far from each end of a move the pointer pauses. A drag begins after about 10 pixels, and only on a later move. */
const NEAR_START = [4, 12, 24];
const NEAR_END = [12, 3, 0];

interface Means {
  xtest: Extensions['xtest'];
  guard: ButtonGuard;
  escapeKey: number | undefined;
}

/** The points at which the pointer pauses on a straight line, the last of which is `to`. */
function stepsBetween(from: Point, to: Point, isFirst: boolean): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const distances = [...(isFirst ? NEAR_START : []), length / 2, ...NEAR_END.map((rest) => length - rest)];
  const along = (distance: number) => ({
    x: Math.round(from.x + ((to.x - from.x) * distance) / length),
    y: Math.round(from.y + ((to.y - from.y) * distance) / length),
  });
  return [...new Set(distances)]
    .filter((distance) => distance > 0 && distance <= length)
    .sort((a, b) => a - b)
    .map(along);
}

/** The primary button during one drag, be that a toolkit's drag and drop (XDND) or a widget that follows the pointer. */
export class HeldButton {
  readonly #x: Connection;
  readonly #xtest: Extensions['xtest'];
  readonly #guard: ButtonGuard;
  readonly #origin: Point;
  readonly #source: Destination;
  /** The keycode that cancels drag and drop, unless it could now go to another window. */
  #escape: number | undefined;
  #at: Point;
  #wasPressed = false;
  #isDragAndDrop = false;

  private constructor(x: Connection, at: Point, source: Destination, { xtest, guard, escapeKey }: Means) {
    this.#x = x;
    this.#xtest = xtest;
    this.#guard = guard;
    this.#origin = at;
    this.#at = at;
    this.#source = source;
    this.#escape = escapeKey;
  }

  /** Does all the waiting, so that `press` can follow its checks at once. `end` must follow. */
  static async prepare(x: Connection, env: NodeJS.ProcessEnv, at: Point, source: Destination): Promise<HeldButton> {
    const [xtest, fixes, keymap] = await Promise.all([x.extension('xtest'), x.extension('fixes'), readKeymap(x)]);
    fixes.SelectSelectionInput(x.hiddenWindow, x.atoms.XdndSelection, fixes.SelectionEventMask.SetSelectionOwner);
    const escapeKey = strokeFor(keymap, { key: 'Escape', modifiers: [] })?.keycode;
    return new HeldButton(x, at, source, { xtest, escapeKey, guard: await guardButton(env, PRIMARY, at, RETURN_MS) });
  }

  async press(): Promise<void> {
    this.#wasPressed = true;
    this.#x.client.on('event', this.#watch);
    this.#x.undo.add(this.#putBack);
    this.#xtest.FakeInput(this.#xtest.ButtonPress, PRIMARY, 0, 0, 0, 0);
    await this.#pause(HOLD_MS);
  }

  /** Moves in a straight line. The pointer jumps over whatever is not the destination, which so hears nothing of the drag. */
  async carry(end: Point, to: Destination, beforeSend: () => void, signal?: AbortSignal): Promise<void> {
    const steps = stepsBetween(this.#at, end, this.#at === this.#origin);
    await this.#assertOver(end, to);
    beforeSend();
    for (const step of steps) {
      if (step === steps.at(-1)) await this.#assertOver(step, to);
      else if (!(await this.#isOver(step, to))) continue;
      signal?.throwIfAborted();
      this.#move(step);
      await this.#pause(FRAME_MS);
    }
  }

  async drop(to: Destination, beforeSend: () => void): Promise<void> {
    // The target must have answered the last move, or the source takes the drop to be declined.
    await this.#pause(FRAME_MS);
    await this.#assertOver(this.#at, to);
    beforeSend();
    // The person may have moved the pointer meanwhile.
    this.#move(this.#at);
    this.#release();
    await this.#x.sync();
  }

  /** Leaves the button up, and never fails. */
  async end(): Promise<void> {
    if (this.#x.undo.has(this.#putBack)) await this.#abandon();
    try {
      if (this.#wasPressed) await this.#x.sync();
      this.#guard.standDown();
    } catch {
      this.#guard.trigger();
    }
  }

  async #abandon(): Promise<void> {
    const catchUp = () => this.#pause(FRAME_MS).catch(() => {});
    // The moves so far may yet begin drag and drop.
    await catchUp();
    if (await focusElsewhere(this.#x, this.#source).catch(() => true)) this.#escape = undefined;
    if (!this.#x.undo.has(this.#putBack)) return;
    this.#goBack();
    await catchUp();
    this.#putBack();
  }

  /** A toolkit takes this selection as drag and drop begins. */
  readonly #watch = (event: XEvent): void => {
    if (event.name === 'SelectionNotify' && event.selection === this.#x.atoms.XdndSelection)
      this.#isDragAndDrop = event.owner !== 0;
  };

  /** Awaits nothing, so that it also serves as the connection closes. */
  readonly #putBack = (): void => {
    if (!this.#x.undo.has(this.#putBack)) return;
    this.#goBack();
    // GTK 4 can ignore Escape, and must have seen the pointer leave the target before the button comes up.
    this.#release(this.#isDragAndDrop ? RETURN_MS : 0);
  };

  #goBack(): void {
    const xtest = this.#xtest;
    // In any other drag, or a second time, Escape would go to the window, and could close it.
    if (this.#isDragAndDrop && this.#escape) {
      xtest.FakeInput(xtest.KeyPress, this.#escape, 0, 0, 0, 0);
      xtest.FakeInput(xtest.KeyRelease, this.#escape, 0, 0, 0, 0);
    }
    this.#escape = undefined;
    this.#move(this.#origin);
  }

  #move(to: Point): void {
    this.#xtest.FakeInput(this.#xtest.MotionNotify, 0, 0, this.#x.root, to.x, to.y);
    this.#at = to;
  }

  #release(afterMs = 0): void {
    this.#xtest.FakeInput(this.#xtest.ButtonRelease, PRIMARY, afterMs, 0, 0, 0);
    this.#x.undo.delete(this.#putBack);
    this.#x.client.off('event', this.#watch);
  }

  async #pause(ms: number): Promise<void> {
    if (!(await waitUntilEventsRead(this.#x, this.#source.windows[0] ?? 0)))
      throw new Error('The application is not reading its input.');
    await sleep(ms);
  }

  async #assertOver(at: Point, to: Destination): Promise<void> {
    if (!(await this.#isOver(at, to))) throw new Error('Another window came in the way, so nothing was dropped.');
  }

  /** Looks through the picture of what is dragged, which the application shows in a popup under the pointer. */
  async #isOver(at: Point, to: Destination): Promise<boolean> {
    if (!(await pointElsewhere(this.#x, at, to))) return true;
    if (!this.#isDragAndDrop) return false;
    const pid = await (await processLookup(this.#x))(this.#source.windows[0] ?? 0);
    const there = (await listWindows(this.#x)).filter(({ viewable, bounds }) => viewable && contains(bounds, at));
    const top = there.findLast((window) => !(window.popup && window.pid === pid));
    return top !== undefined && top !== there.at(-1) && to.windows.includes(top.id);
  }
}
