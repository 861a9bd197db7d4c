import { enclose } from '../x11/geometry.ts';
import type { Point, Rectangle } from '../x11/types.ts';
import type { Node } from './node.ts';
import { centreOf } from './placement.ts';

/** In the toolkit's pixels. A larger gap on one side is taken to be empty space, not padding. */
const MAX_PADDING = 32;
/** The most padding that themes put on one axis when the other has none. */
const MAX_ONE_AXIS_PADDING = 12;
const MIN_TARGET = 2;

/** The most padding that the node can have at its left and top, going by the room left over around its content. */
function paddingOf({ bounds, children, inPopup }: Node, scale: number): Point {
  const content = children.flatMap((child) => (child.inPopup === inPopup && child.bounds) || []);
  if (!bounds || content.length === 0) return { x: 0, y: 0 };
  const [outer, inner] = [centreOf(bounds), centreOf(enclose(content))];
  const [x, y] = [outer.x - inner.x, outer.y - inner.y];
  const isPadding = (room: number) => Math.abs(room) <= MAX_PADDING * scale;
  const along = (room: number, across: number) => {
    if (!isPadding(room)) return isPadding(across) ? across : 0;
    return Math.min(room, Math.max(across, MAX_ONE_AXIS_PADDING * scale));
  };
  return { x: Math.max(0, along(x, y)), y: Math.max(0, along(y, x)) };
}

/**
 * Sets each node's `drift`, the most by which its position can be wrong. GTK 4.10 and later leave the padding of every
 * ancestor out of a position, and give no way to query it.
 */
export function markDrift(node: Node, scale: number, drift: Point = { x: 0, y: 0 }): void {
  node.drift = drift;
  // A window's own padding is known, and is part of its placement.
  const padding = node.parent ? paddingOf(node, scale) : { x: 0, y: 0 };
  for (const child of node.children) markDrift(child, scale, { x: drift.x + padding.x, y: drift.y + padding.y });
}

/** The area that is inside the node whatever the error in its position, if there is one. */
export function surelyWithin({ visible, positionUnknown, drift = { x: 0, y: 0 } }: Node): Rectangle | undefined {
  if (!visible || positionUnknown) return undefined;
  const [width, height] = [visible.width - drift.x, visible.height - drift.y];
  if ((drift.x > 0 && width < MIN_TARGET) || (drift.y > 0 && height < MIN_TARGET)) return undefined;
  return { x: visible.x + drift.x, y: visible.y + drift.y, width, height };
}

/** The area that contains the whole node whatever the error in its position. */
export function possiblyWithin({ visible, drift }: Node): Rectangle | undefined {
  return visible && drift ? { ...visible, width: visible.width + drift.x, height: visible.height + drift.y } : visible;
}
