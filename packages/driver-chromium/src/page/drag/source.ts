// The document in which a drag begins: where it began, and what the browser makes of it.
import { intersect, isInside, type Point, type Rect } from '../../common/rects.ts';
import { covered } from '../act/covers.ts';
import { currentDom, requireEntry } from '../act/identity.ts';
import { hitAt } from '../act/points.ts';
import { Refusal } from '../act/refusal.ts';
import { scrollerOf } from '../act/scrolling.ts';
import { assertWithinLimits, boundedBy, boundsOf } from '../act/spot.ts';
import { claimOn } from '../act/surfaces.ts';
import { clipOf, viewport } from '../dom/geometry.ts';
import { nodeOf } from '../dom/ids.ts';
import { type DomNode, FRAME_TAGS } from '../dom/nodes.ts';
import { holdsSecret, isSecretAddress, selectionHoldsSecret } from '../secrets/dragged.ts';

/** How far inside the edge a point is brought. Pages scroll by themselves when a drag comes nearer. */
const MARGIN_SHARE = 0.25;

interface Source {
  node: DomNode;
  /** Its bounds as the button went down, moved by our own scrolling since. The element may follow the pointer. */
  box: Rect;
  down?: Point;
  start?: Event;
  heldSecret?: boolean;
  /** Whether the page has been told that the drag is over. */
  ended?: boolean;
  /** The button is about to come up where it went down, which must not count as a click. */
  returning?: boolean;
}

let source: Source | undefined;
let scrolled: { element: Element; left: number; top: number }[] = [];

export const draggedNode = (): Node | undefined => source?.node.node;

/** Notes how the scrollers around a node stand. */
export function noteScrolling(id: number): void {
  const around = currentDom().of(nodeOf(id))?.lineage.slice(1) ?? [];
  const elements = around.flatMap(({ element }) => element ?? []);
  scrolled = elements.map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }));
}

function restoreScrolling(): void {
  for (const { element, left, top } of scrolled) element.scrollTo({ left, top, behavior: 'instant' });
}

/** Scrolls the source's scrollers until the point is in the area, and returns where the point is then. */
function bringInto(area: Rect, point: Point, { node, box }: Source): Point {
  const moved = { ...point };
  for (const [axis, size, side, position] of [
    ['x', area.width, 'left', 'scrollLeft'],
    ['y', area.height, 'top', 'scrollTop'],
  ] as const) {
    const offset = point[axis] - area[axis];
    if (offset >= 0 && offset < size) continue;
    const wanted = area[axis] + size * (offset < 0 ? MARGIN_SHARE : 1 - MARGIN_SHARE);
    for (let at = node.parent; at; ) {
      const { element, node: scroller } = scrollerOf(at, axis);
      const before = element[position];
      element.scrollBy({ [side]: moved[axis] - wanted, behavior: 'instant' });
      moved[axis] -= element[position] - before;
      box[axis] -= element[position] - before;
      at = scroller?.parent;
    }
  }
  return moved;
}

/** Where a point that is measured from the source is in the viewport. Scrolls to it if need be. */
export function reach(offset: Point): Point {
  if (!source) throw new Refusal({ changed: true });
  const { node, box } = source;
  const wanted = { x: box.x + offset.x, y: box.y + offset.y };
  const isOwn = isInside(wanted, box) || !isInside(wanted, viewport());
  const point = bringInto(isOwn ? intersect(clipOf(node), viewport()) : viewport(), wanted, source);
  if (!isInside(point, viewport())) throw new Refusal('cannot be dragged so far: that point is outside its page');
  return point;
}

/** Call last before the button goes down. Refuses a way that cannot be gone. `ends` says that its last point is the drop. */
export function beginDrag(id: number, way: Point[], ends: boolean): void {
  const entry = requireEntry(id);
  const node = boundedBy(entry.node);
  const now: Source = { node, box: boundsOf(node) };
  source = now;
  noteScrolling(id);
  try {
    for (const [index, offset] of way.entries()) {
      const point = reach(offset);
      const hit = hitAt(node, point);
      const isDrop = ends && index === way.length - 1;
      if (isDrop || (hit && FRAME_TAGS.has(hit.tag))) assertWithinLimits(hit);
      const isOther = hit && !hit.contains(node) && !claimOn(entry, hit, false);
      if (isDrop && isOther && isInside(point, now.box)) throw covered(node, hit);
    }
  } finally {
    if (way.length > 0) restoreScrolling();
    now.box = boundsOf(node);
  }
}

export const isOverFrame = (point: Point): boolean => FRAME_TAGS.has(hitAt(currentDom().root, point)?.tag ?? '');

/** Where in this document the button went down. */
export const pressedAt = (): Point => source?.down ?? { x: 0, y: 0 };

/** `native` says that the browser has begun an HTML drag. */
export function dragStatus(): { native: boolean; heldSecret: boolean; ended: boolean } {
  const { start, heldSecret = false, ended = false } = source ?? {};
  return { native: start?.defaultPrevented === false, heldSecret, ended };
}

export function prepareReturn(): void {
  if (source) source.returning = true;
  restoreScrolling();
}

export function forgetSource(): void {
  source = undefined;
  scrolled = [];
}

/** The browser fills in the data itself for a selection, a link or a picture, with all the text that they hold. */
function takesSecret(event: DragEvent): boolean {
  if (!event.dataTransfer?.types.length) return false;
  const [target] = event.composedPath();
  const dragged = target instanceof Node ? currentDom().of(target) : undefined;
  return selectionHoldsSecret() || (!!dragged && holdsSecret(dragged));
}

/** Returns whether the event must be kept from the page. */
export function judgeAtSource(event: Event): boolean {
  if (!source) return false;
  if (event.type === 'pointerdown' && event instanceof MouseEvent) source.down = { x: event.x, y: event.y };
  if (/^(pointerup|drop|dragend)$/.test(event.type)) source.ended = true;
  if (event.type === 'dragstart' && event instanceof DragEvent) {
    source.start = event;
    source.heldSecret ||= takesSecret(event);
    // A picture with a signed address can still be moved, by the data that the page gives the drag.
    if (isSecretAddress(event.dataTransfer?.getData('text/uri-list') ?? '')) event.dataTransfer?.clearData();
    return source.heldSecret;
  }
  // After an HTML drag a page gets no release. Ours is only for the browser.
  if (/^(pointer|mouse)up$/.test(event.type))
    return source.start?.defaultPrevented === false && (event as MouseEvent).x < 0;
  return event.type === 'click' && source.returning === true;
}
