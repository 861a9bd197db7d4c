import { centreOf, type Point } from '../../common/rects.ts';
import { boxesOf, boxOf, clipOf, positionOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { hitAt } from './points.ts';
import { scrollerOf } from './scrolling.ts';

/** Where in the visible area to try the element, when the middle is under sticky content. */
const SHARES = [0.5, 0.7, 0.3, 0.85, 0.15, 0.6, 0.4, 0.95, 0.05, 0.78, 0.22];

export const isPinned = (cover: DomNode, target: DomNode) =>
  cover.lineage.some((at) => !at.contains(target) && /^(sticky|fixed)$/.test(positionOf(at)));

type Spot = () => Point | undefined;

const middleOf =
  (surface: DomNode): Spot =>
  () => {
    const [box] = boxesOf(surface);
    return box && centreOf(box);
  };

/** Scrolls until a spot of the surface is at this share of the area in which it can show, or as near as it goes. */
function place(surface: DomNode, spot: Spot, axis: 'x' | 'y', share: number): void {
  const clip = clipOf(surface);
  const wanted = clip[axis] + share * (axis === 'x' ? clip.width : clip.height);
  for (let at = surface.parent; at; ) {
    const scroller = scrollerOf(at, axis);
    const distance = (spot()?.[axis] ?? wanted) - wanted;
    if (Math.abs(distance) < 1) return;
    scroller.element.scrollBy({ [axis === 'x' ? 'left' : 'top']: distance, behavior: 'instant' });
    at = scroller.node?.parent;
  }
}

/** Scrolls the surface into view, and a spot of it clear of sticky content. Returns whether it has moved. */
export function reveal(surface: DomNode, serves: (hit: DomNode) => boolean, given?: Spot): boolean {
  const spot = given ?? middleOf(surface);
  const before = JSON.stringify(boxOf(surface));
  const hit = () => {
    const point = spot();
    return point && hitAt(surface, point);
  };
  const centre = () => {
    (surface.element ?? surface.parent?.element)?.scrollIntoView({
      block: 'center',
      inline: 'center',
      behavior: 'instant',
    });
    // Text has no way to scroll itself. It, and a given spot, can be at either end of a large element.
    if (!surface.element || given) place(surface, spot, 'y', 0.5);
    if (given) place(surface, spot, 'x', 0.5);
  };
  const isClearAt = (down: number, across: number) => {
    place(surface, spot, 'y', down);
    place(surface, spot, 'x', across);
    const found = hit();
    return found !== undefined && serves(found);
  };
  centre();
  const cover = hit();
  const isUnderSticky = cover && !serves(cover) && isPinned(cover, surface);
  if (isUnderSticky && !SHARES.some((across) => SHARES.some((down) => isClearAt(down, across)))) centre();
  return JSON.stringify(boxOf(surface)) !== before;
}
