import type { Point } from '../common/rects.ts';
import { aimAt, worldsAround } from '../input/aim.ts';
import { expectInput, sendGuarded } from '../input/guarded.ts';
import { isStillShown, letGo } from '../input/let-go.ts';
import { dispatchMouse, halvesOf, type MouseInput } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';
import { IsolatedWorld, type Step } from '../tab/isolated-world.ts';
import { HtmlDrag, NOWHERE } from './html-drag.ts';

const { begin, finish } = halvesOf({});

const moveWithButtonDown = (point: Point): MouseInput => ({ type: 'mouseMoved', ...point, button: 'left', buttons: 1 });

/** The primary button, from going down on a drag's source until it is up again. Always call `end`. */
export class HeldButton {
  /** Where the pointer is, in the tab's viewport. */
  point = NOWHERE;
  readonly html: HtmlDrag;
  readonly #source: Subject;
  #start: Point | undefined;
  #around: IsolatedWorld[] = [];
  #released = false;

  constructor(source: Subject) {
    this.#source = source;
    this.html = new HtmlDrag(source.operation.tab);
  }

  /** Presses the source, which is checked as for a click. `lastStep` runs in its document just before. */
  async press(lastStep: Step): Promise<void> {
    const source = this.#source;
    const { attempt, operation, world, id } = source;
    const around = await worldsAround(source);
    this.#around = around;
    await this.html.intercept();
    const arrival = expectInput(source);
    const guard: Step = ['guardPress', id, false, !!source.at];
    const { point } = await aimAt(source, 'press', ['listenForDrags'], lastStep, guard);
    for (let { owner } = world.page.frame; owner; owner = owner.frame.owner) {
      const outer = await IsolatedWorld.of(operation, owner.frame);
      await outer.callAll(['noteScrolling', owner.id], ['blockPresses']);
    }
    for (const outer of around) attempt.guarded.add(outer);
    const send = async () => {
      [this.#start, this.point] = [point, point];
      await dispatchMouse(source, begin(point));
      if (!world.page.runsListeners || (await world.call('verdictSoFar')) === 'begun') return;
      // While the guard still keeps it from the page.
      await dispatchMouse(source, finish(point));
      this.#start = undefined;
    };
    const { verdict } = await sendGuarded(source, { role: 'prepare', arrival, send, around });
    if (verdict === 'held') throw attempt.steps.heldBack();
    if (!this.#start) throw new Error('The page did not see the button go down.');
  }

  async moveTo(point: Point): Promise<void> {
    const { attempt, operation, world } = this.#source;
    const { html } = this;
    await attempt.send('prepare', () => {
      this.point = point;
      return html.data ? html.moveTo(operation, point) : dispatchMouse(this.#source, [moveWithButtonDown(point)]);
    });
    if (html.data) return;
    const { native, heldSecret } = await world.call('dragStatus');
    if (native) await html.untilBegun();
    if (native && !html.data) throw new Error('The browser gave up the HTML drag as it began, so nothing was dropped.');
    // Where no listeners run, nothing has looked at what the browser picked up.
    if (heldSecret || (html.data && !world.page.runsListeners))
      throw new Error('What it would have carried may hold a secret, so the drag was cancelled.');
  }

  async release(): Promise<void> {
    const { attempt, operation } = this.#source;
    const { html, point } = this;
    await attempt.send('deliver', () => {
      this.#released = true;
      return html.data ? html.drop(operation, point) : dispatchMouse(this.#source, finish(point));
    });
  }

  /**
   * Leaves no button down, whatever has happened. A drag that its own document has not seen to end is taken back to
   * where it began, and ended there. Resolves to whether that was needed.
   */
  async end(others: IsolatedWorld[]): Promise<boolean> {
    const { world, operation } = this.#source;
    let returned = false;
    await letGo(operation.tab, async () => {
      try {
        await Promise.all([world, ...others].map((each) => each.callDetached(['lowerDropGuard'])));
        if (this.#start) returned = await this.#comeUp(this.#start);
      } finally {
        const worlds = new Set([world, ...this.#around, ...others]);
        await Promise.all([this.html.stop(), ...[...worlds].map((each) => each.callDetached(['forgetDrag']))]);
      }
    });
    return returned;
  }

  async #comeUp(start: Point): Promise<boolean> {
    const { world, operation } = this.#source;
    const { html } = this;
    const send = (events: MouseInput[]) =>
      Promise.all(events.map((event) => operation.tab.session.send('Input.dispatchMouseEvent', event)));
    const { native, ended } = Object(await world.callDetached(['dragStatus']));
    if (native) await html.untilBegun();
    const isOver = this.#released && (ended || !world.page.runsListeners || !isStillShown(world));
    const goesBack = !isOver && isStillShown(world);
    if (goesBack) {
      for (const each of [world, ...this.#around]) await each.callDetached(['prepareReturn']);
      await world.callDetached(['waitForScrollEnd', 1]);
    }
    if (html.data && !isOver) await html.cancel(goesBack ? start : undefined);
    else if (goesBack) {
      // Some pages act on a move only in the next frame.
      await send([moveWithButtonDown(start)]);
      await world.callDetached(['waitForScrollEnd', 1]);
      await send(finish(isStillShown(world) ? start : NOWHERE));
    }
    // The browser counts the button as down until it is told otherwise, also after an HTML drag.
    if (html.data || !(goesBack || this.#released)) await send(finish(NOWHERE));
    return goesBack;
  }
}
