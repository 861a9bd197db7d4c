// The moves of a drag, from the button going down until the pointer rests where it is to drop.

import { distance, type Point, towards } from '../common/rects.ts';
import { throughFrames } from '../input/aim.ts';
import type { Subject } from '../input/subject.ts';
import { PageStop } from '../tab/isolated-world.ts';
import type { HeldButton } from './held-button.ts';

/** Pages begin a drag after some pixels, and follow only the moves after that. */
const FIRST_MOVES = [6, 12];
/** They learn the direction, and what is under the pointer, from the moves before the last. */
const LAST_MOVES = [6, 2, 0];
/** Long enough for a page that wants the button held, and too short for a long press or for a folder to spring open. */
const PAUSE_MS = 350;
/** Some pages look where the pointer is on a clock of their own, and not as it moves. */
const DWELL_MS = 80;
const AIMS = 4;

/** Lets the page answer: its short timers, animations and drawing. It costs a frame where there are none. */
export async function pause({ world }: Subject, atLeastMs = 0): Promise<void> {
  await world.callAll(['sleep', atLeastMs], ['waitForScrollEnd', 1], ['awaitAnswer', 'drawing'], ['settle', PAUSE_MS]);
}

export class Route {
  readonly #source: Subject;
  readonly #button: HeldButton;
  #hasSetOff = false;

  constructor(source: Subject, button: HeldButton) {
    this.#source = source;
    this.#button = button;
  }

  /** Goes in a straight line to a point that is measured from the source. */
  async passThrough(offset: Point, isLast: boolean): Promise<void> {
    const source = this.#source;
    source.attempt.steps.approach();
    const [inner] = await source.run([['reach', offset]]);
    const end = await this.#outward(source, inner);
    const from = this.#button.point;
    const length = distance(from, end);
    const lengths = [this.#hasSetOff ? [] : FIRST_MOVES, length / 2, isLast ? length - 2 : []].flat();
    const ahead = lengths.filter((each, index) => each < length && lengths.slice(0, index).every((one) => one < each));
    const points = ahead.filter((each) => each > 0).map((each) => towards(from, end, each));
    await this.#move(source, [...points, end], inner, end);
    this.#hasSetOff = true;
    if (!isLast) return;
    await source.world.call('aimDropAt', inner);
    await pause(source, DWELL_MS);
  }

  /**
   * Goes to the element, and follows it if the page moves it. It jumps most of the way, since whatever it crossed could
   * answer. Resolves to the text of the item under the pointer, if the element has no free room.
   */
  async arriveAt(goal: Subject): Promise<string | undefined> {
    if (!this.#hasSetOff) await this.#setOff();
    for (let aims = 1; aims <= AIMS; aims++) {
      const aimed = await this.#aim(goal, aims);
      if (!aimed) {
        await pause(goal);
        continue;
      }
      const { inner, end, over } = aimed;
      const from = this.#button.point;
      const points = LAST_MOVES.map((left) => towards(end, from, left));
      await this.#move(goal, points, inner, end);
      await pause(goal, DWELL_MS);
      // An HTML drag tells the page again and again where it is, and some pages answer only the later times.
      if (this.#button.html.data) await this.#button.moveTo(end);
      const [isOn] = await goal.run([['isOnGoal']]);
      if (isOn && distance(await throughFrames(goal, inner), end) < 1) return over;
    }
    throw goal.refusal('did not stay under the pointer');
  }

  /** Sideways, so that the list which the source is in keeps its order. */
  async #setOff(): Promise<void> {
    const source = this.#source;
    const { x, y } = this.#button.point;
    const side = x > 2 * Math.max(...FIRST_MOVES) ? -1 : 1;
    const [inner] = await source.run([['pressedAt']]);
    const points = FIRST_MOVES.map((length) => ({ x: x + side * length, y }));
    await this.#move(source, points, inner, { x, y });
    await pause(source);
  }

  /** Undefined if it had to be scrolled to. */
  async #aim(goal: Subject, aims: number) {
    goal.attempt.steps.approach();
    try {
      const [{ point, over }] = await goal.run([['aimDrop', aims < AIMS, aims === AIMS - 1]]);
      return { inner: point, end: await throughFrames(goal, point, aims < AIMS), over };
    } catch (error) {
      if (error instanceof PageStop) return undefined;
      throw error;
    }
  }

  async #outward(subject: Subject, inner: Point): Promise<Point> {
    try {
      return await throughFrames(subject, inner, true);
    } catch (error) {
      if (!(error instanceof PageStop)) throw error;
      await pause(subject);
      return throughFrames(subject, inner);
    }
  }

  /** Moves through points of the tab's viewport, but none over a frame. `inner` in the subject's frame is `outer` there. */
  async #move({ world }: Subject, points: Point[], inner: Point, outer: Point): Promise<void> {
    for (const point of points) {
      const own = { x: point.x - outer.x + inner.x, y: point.y - outer.y + inner.y };
      if (await world.call('isOverFrame', own)) continue;
      await this.#button.moveTo(point);
      await world.call('notePointer', own);
    }
  }
}
