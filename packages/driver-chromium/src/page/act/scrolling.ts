import { hasArea, intersect, type Point } from '../../common/rects.ts';
import { boxOf, viewport } from '../dom/geometry.ts';
import { idOf, nodeOf } from '../dom/ids.ts';
import { type DomNode, FRAME_TAGS } from '../dom/nodes.ts';
import { scrollsOn } from '../dom/style.ts';
import { currentDom, requireEntry } from './identity.ts';
import { hitAt, pointsIn } from './points.ts';

export type Axis = 'x' | 'y';

const LINE = 40;
const PAGE_SHARE = 0.875;

/** The nearest that can scroll on this axis, of the node and its ancestors. `node` is absent for the viewport. */
export function scrollerOf(start: DomNode, axis: Axis): { element: Element; node?: DomNode } {
  const node = start.lineage.find((at) => scrollsOn(at, axis));
  return { node, element: node?.element ?? document.scrollingElement ?? document.documentElement };
}

/** A scroller need not be listed. */
const startOf = (id: number) => currentDom().of(nodeOf(id)) ?? requireEntry(id).node;

export interface ScrollPlan {
  /** Its id. The element that stood for it may not outlast the scrolling. */
  scroller: number;
  distance: number;
  point?: Point;
}

/**
 * How far the element's nearest scroller can go, up to a line or a page if so asked, and a point at which a wheel would move that
 * scroller and no other. A longer turn of the wheel would pass on to the scroller around it.
 */
export function planScroll(id: number, axis: Axis, sign: number, amount: 'line' | 'page' | 'end'): ScrollPlan {
  const start = startOf(id);
  const { element, node } = scrollerOf(start, axis);
  const [position, size, extent] =
    axis === 'y'
      ? [element.scrollTop, element.clientHeight, element.scrollHeight]
      : [element.scrollLeft, element.clientWidth, element.scrollWidth];
  const { direction, flexDirection } = getComputedStyle(element);
  const reversed = position < 0 || (axis === 'y' ? flexDirection === 'column-reverse' : direction === 'rtl');
  const fromStart = reversed ? extent - size + position : position;
  const room = sign > 0 ? extent - size - fromStart : fromStart;
  const distance =
    sign * Math.max(0, Math.min(room, { line: LINE, page: Math.ceil(size * PAGE_SHARE), end: room }[amount]));
  const area = intersect((node && boxOf(node)) ?? viewport(), viewport());
  const point = (hasArea(area) ? pointsIn(area) : []).find((each) => {
    const hit = hitAt(start, each);
    // A wheel changes the value of a focused number field.
    return hit && !FRAME_TAGS.has(hit.tag) && hit.tag !== 'input' && scrollerOf(hit, axis).element === element;
  });
  return { scroller: idOf(node?.node ?? document), distance, point };
}

export function scrollBy(id: number, axis: Axis, distance: number): void {
  const { element } = scrollerOf(startOf(id), axis);
  element.scrollBy({ [axis === 'y' ? 'top' : 'left']: distance, behavior: 'instant' });
}
