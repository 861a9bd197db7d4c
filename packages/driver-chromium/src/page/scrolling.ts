import type { Point } from './pointer.ts';
import type { TreeHelpers } from './tree.ts';

export type Axis = 'x' | 'y';

/** Scrolling, and waiting until it has stopped. */
export function scrollingHelpers(tree: TreeHelpers) {
  const MAX_FRAMES = 60;
  /** Every press, key and piece of text ends in one of these. */
  const LAST_EVENTS = ['pointerup', 'keyup', 'input'];
  let following: AbortController | undefined;
  let resting: Promise<void> | undefined;
  const root = () => document.scrollingElement ?? document.documentElement;

  function scrolls(element: Element, axis: Axis): boolean {
    const spare =
      axis === 'y' ? element.scrollHeight - element.clientHeight : element.scrollWidth - element.clientWidth;
    if (spare <= 0 || element === document.documentElement) return false;
    // The body's overflow belongs to the viewport unless the root element has one of its own.
    if (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible') return false;
    return /auto|scroll/.test(getComputedStyle(element)[axis === 'y' ? 'overflowY' : 'overflowX']);
  }

  const scrollerOf = (node: Node, axis: Axis) => tree.lineage(node).find((at) => scrolls(at, axis)) ?? root();

  /** Resolves after the next frame's callbacks and the tasks that were queued before it. */
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  /** Resolves once the page has drawn `quietFrames` frames in a row in which nothing scrolled. */
  async function waitForScrollEnd(quietFrames: number): Promise<void> {
    let quiet = 0;
    const restart = () => {
      quiet = -1;
    };
    addEventListener('scroll', restart, true);
    for (let frame = 0; quiet < quietFrames && frame < MAX_FRAMES; frame++) {
      await nextFrame();
      quiet += 1;
    }
    removeEventListener('scroll', restart, true);
  }

  return {
    /**
     * How far the node's nearest scroller can go, up to a line or a page, and a point at which a wheel would move that
     * scroller and no other. A longer turn of the wheel would pass on to the scroller around it.
     */
    planScroll(node: Node, axis: Axis, sign: number, amount: 'line' | 'page'): { distance: number; point?: Point } {
      const scroller = scrollerOf(node, axis);
      const [position, size, extent] =
        axis === 'y'
          ? [scroller.scrollTop, scroller.clientHeight, scroller.scrollHeight]
          : [scroller.scrollLeft, scroller.clientWidth, scroller.scrollWidth];
      const { direction, flexDirection } = getComputedStyle(scroller);
      const reversed = position < 0 || (axis === 'y' ? flexDirection === 'column-reverse' : direction === 'rtl');
      const fromStart = reversed ? extent - size + position : position;
      const room = sign > 0 ? extent - size - fromStart : fromStart;
      const distance = sign * Math.max(0, Math.min(room, amount === 'line' ? 40 : Math.ceil(size * 0.875)));
      const box = scroller === root() ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
      const point = tree.pointsIn(box).find(({ x, y }) => {
        const hit = tree.elementAt(node, x, y);
        // A wheel changes the value of a focused number field.
        return hit && !hit.matches('iframe, frame, object, embed, input') && scrollerOf(hit, axis) === scroller;
      });
      return { distance, point };
    },

    scrollBy(node: Node, axis: Axis, distance: number): void {
      scrollerOf(node, axis).scrollBy({ [axis === 'y' ? 'top' : 'left']: distance, behavior: 'instant' });
    },

    waitForScrollEnd,

    /** Call before sending input, so that `restAfterInput` counts frames from when that input arrives. */
    followInput(): void {
      following?.abort();
      following = new AbortController();
      resting = undefined;
      const restart = ({ isTrusted }: Event) => {
        if (isTrusted) resting = waitForScrollEnd(1);
      };
      for (const type of LAST_EVENTS) addEventListener(type, restart, { capture: true, signal: following.signal });
    },

    /** Like `waitForScrollEnd(1)`, but also counts the frame drawn right after the input, which a later call would miss. */
    restAfterInput(): Promise<void> {
      following?.abort();
      const rest = resting ?? waitForScrollEnd(1);
      resting = undefined;
      return rest;
    },
  };
}
