import { hasArea, intersect, type Point, type Rect } from '../../common/rects.ts';
import { boxesOf, clipOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { elementAt } from '../dom/shadow-roots.ts';

const EDGE = 2;

/** Points spread over a rectangle: the middle first, and last those just inside its edges. */
export function pointsIn({ x, y, width, height }: Rect): Point[] {
  const offsets = (length: number) => [
    ...[0.5, 0.25, 0.75, 0.08, 0.92].map((share) => share * length),
    ...(length * 0.08 > EDGE ? [EDGE, length - EDGE] : []),
  ];
  return offsets(height).flatMap((down) => offsets(width).map((across) => ({ x: x + across, y: y + down })));
}

/** The parts of the node that are in view. */
export function shownBoxesOf(node: DomNode): Rect[] {
  const clip = clipOf(node);
  return boxesOf(node)
    .map((box) => intersect(box, clip))
    .filter(hasArea);
}

export const hitAt = ({ dom }: DomNode, { x, y }: Point): DomNode | undefined => dom.of(elementAt(x, y));
