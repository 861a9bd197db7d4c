// A point that an action names on purpose.
import { intersect, isInside, type Point, type Rect } from '../../common/rects.ts';
import { boxOf, clipOf } from '../dom/geometry.ts';
import { type DomNode, FRAME_TAGS } from '../dom/nodes.ts';
import { standInLabelOf } from '../read/clickable.ts';
import { isSecure } from '../secrets/secure.ts';
import { Refusal } from './refusal.ts';

/** The node whose box is given as the element's `bounds`. */
export const boundedBy = (node: DomNode): DomNode => standInLabelOf(node) ?? node;

export function boundsOf(node: DomNode): Rect {
  const box = boxOf(boundedBy(node));
  if (!box) throw new Refusal('is not visible');
  return box;
}

/** Where `at` is in the viewport now. A point on the far edge stands for the last pixel. */
export function spotOn(node: DomNode, at: Point): Point {
  const { x, y, width, height } = boundsOf(node);
  if (Math.min(at.x, at.y) < 0 || at.x > Math.ceil(width) || at.y > Math.ceil(height))
    throw new Refusal(`measures ${Math.round(width)} by ${Math.round(height)}, so that point is outside it`);
  return { x: x + Math.min(at.x, Math.max(0, width - 1)), y: y + Math.min(at.y, Math.max(0, height - 1)) };
}

export const showsAt = (node: DomNode, point: Point): boolean =>
  isInside(point, intersect(boundsOf(node), clipOf(boundedBy(node))));

/** Whether input must be kept from the node, whichever element it is meant for. */
export const isOffLimits = (hit: DomNode): boolean => FRAME_TAGS.has(hit.tag) || isSecure(hit);

export function assertWithinLimits(hit: DomNode | undefined): void {
  if (!hit || !isOffLimits(hit)) return;
  if (isSecure(hit)) throw new Refusal('has a secure element at that point', 'secure_element');
  throw new Refusal('has a frame at that point. Name an element inside the frame, if it is granted');
}
