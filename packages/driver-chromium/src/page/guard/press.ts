import { entryFor, isEnabled, rowTestOf } from '../act/identity.ts';
import { isOffLimits } from '../act/spot.ts';
import { claimOn } from '../act/surfaces.ts';
import { boxesOf } from '../dom/geometry.ts';
import { nodeOf } from '../dom/ids.ts';
import { mayHear } from '../dom/listeners.ts';
import type { DomNode } from '../dom/nodes.ts';
import { activeElement, elementAt } from '../dom/shadow-roots.ts';
import { Guard, targetOf, type Verdict } from './guard.ts';

const DOWN = ['pointerdown', 'mousedown'];
const CLICK = ['click', 'auxclick', 'contextmenu'];
export const PRESS_EVENTS = [...DOWN, 'pointerup', 'mouseup', ...CLICK, 'dblclick'];
const TYPED_IN = ':read-write, input:not([type=button], [type=submit], [type=checkbox], [type=radio])';
const RELEASE_MS = 25;
const CLICK_GAP_MS = 2;

/** Waits for the button's release to be queued. It then comes before any of the page's own tasks. */
function awaitRelease(): void {
  const scheduling: { isInputPending(): boolean } | undefined = Reflect.get(navigator, 'scheduling');
  const until = performance.now() + RELEASE_MS;
  while (scheduling?.isInputPending() === false && performance.now() < until);
}

/** A page that times a double click itself may take two clicks in the same millisecond for one. */
function awaitNextClick(): void {
  const until = performance.now() + CLICK_GAP_MS;
  while (performance.now() < until);
}

export class PressGuard extends Guard {
  readonly events = PRESS_EVENTS;
  /** Whether the press takes the focus from a field. The button's release is then sent separately. */
  readonly leavesField: boolean;
  /** Whether that field lost the focus while the target was still intact. */
  blurCameFirst: boolean | undefined;
  readonly #anyPart: boolean;
  readonly #isSameRow: (now: DomNode) => boolean;
  /** The button's going down, and what it went down on. */
  #down: { event: MouseEvent; on: DomNode } | undefined;
  /** The element has had its press, so all that follows is the action's effect. */
  #over = false;
  /** Whether the DOM has changed while the button was down, other than in answer to the button. */
  #changedMeanwhile = false;
  #cameUp = false;

  /** `anyPart` says that the point was named, and so may be on a control inside the element. */
  constructor(id: number, mayLeaveField: boolean, anyPart = false) {
    super(id);
    this.#anyPart = anyPart;
    const field = mayLeaveField ? activeElement() : null;
    this.leavesField = !!field?.matches(TYPED_IN) && !field.contains(nodeOf(id) ?? null);
    const entry = entryFor(id);
    this.#isSameRow = entry ? rowTestOf(entry.node) : () => false;
  }

  get hasArrived(): boolean {
    return this.#down !== undefined;
  }

  judge(event: Event): Verdict {
    if (!(event instanceof MouseEvent)) return this.verdict;
    if (!this.#down) {
      const on = this.#ownPart(targetOf(event));
      if (!on || !this.isSame()) return 'held';
      this.#down = { event, on };
      if (!this.leavesField) awaitRelease();
      return 'begun';
    }
    if (event.type === 'pointerdown') awaitNextClick();
    if (this.#over) return this.verdict;
    if (event.type === 'mousedown') this.#down.event = event;
    if (DOWN.includes(event.type)) return this.verdict;
    this.#cameUp = true;
    const isLost = this.disturbed ? !(this.isSame() && this.#isUnder(event)) : this.#hasSlippedAway(event);
    if (isLost) {
      const unnoticed = event.type === 'pointerup' && !mayHear(this.#down.on, 'down');
      return unnoticed ? 'held' : 'cut';
    }
    if (CLICK.includes(event.type) && this.#changedMeanwhile && !this.#ownPart(targetOf(event)))
      return this.#lostClick();
    this.#over = CLICK.includes(event.type);
    return this.#over ? 'reached' : this.verdict;
  }

  override conclude(): Verdict {
    const isMissing = this.verdict === 'begun' && this.#cameUp && !this.#over;
    return isMissing && this.#changedMeanwhile ? this.#lostClick() : this.verdict;
  }

  /** An element that is taken out while the button is down gets no click, even if it is put back in the same place. */
  #lostClick(): Verdict {
    const on = this.#down?.on;
    return on && !mayHear(on, 'down') && !mayHear(on, 'up') ? 'held' : 'cut';
  }

  override note({ type }: Event): void {
    const down = this.#down?.event;
    if (!this.leavesField || !down || (type !== 'change' && type !== 'blur')) return;
    // The target's handlers for the button have run by now, and the field's have not. If one cancelled the event, moved
    // the focus or covered the target, as a menu does, the page has already handled the press.
    this.blurCameFirst ??= down.eventPhase === Event.NONE && !down.defaultPrevented && !this.#over;
  }

  override noteChange(during: Event | undefined): void {
    if (this.#over) return;
    if (during instanceof MouseEvent && this.#down) {
      // It has acted already, and has gone or is under what it opened.
      this.#over = !this.#isUnder(during) || !isEnabled(this.id);
      if (this.#over && !DOWN.includes(during.type)) this.verdict = 'reached';
      super.noteChange(during);
    } else {
      this.#changedMeanwhile ||= this.#down !== undefined;
      // A field's answer to losing the focus may alter the row, but not give it to another item.
      const now = during && entryFor(this.id);
      super.noteChange(now && !this.#isSameRow(now.node) ? undefined : during);
    }
  }

  #ownPart(target: Node | null): DomNode | undefined {
    const entry = entryFor(this.id);
    const hit = entry?.node.dom.of(target);
    return entry && hit && claimOn(entry, hit, !this.#anyPart) && !(this.#anyPart && isOffLimits(hit))
      ? hit
      : undefined;
  }

  /** A style can move or shrink it as the button goes down, with no change to the DOM. */
  #hasSlippedAway(event: MouseEvent): boolean {
    const on = this.#down?.on;
    const target = targetOf(event);
    if (!on || !(event instanceof PointerEvent) || event.type !== 'pointerup' || this.#ownPart(target)) return false;
    if (target instanceof Element && target.hasPointerCapture(event.pointerId)) return false;
    if (on.dom.of(target)?.contains(on)) return true;
    // Otherwise it may be under something that it has opened.
    const { clientX: x, clientY: y } = event;
    return !boxesOf(on).some((box) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height);
  }

  #isUnder({ clientX, clientY }: MouseEvent): boolean {
    return this.#ownPart(elementAt(clientX, clientY)) !== undefined;
  }
}
