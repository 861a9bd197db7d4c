export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** The width or height is negative if the two do not meet. */
export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

export const hasArea = (rect: Rect | undefined): rect is Rect => !!rect && rect.width > 0 && rect.height > 0;
export const isInside = (point: Point, { x, y, width, height }: Rect): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The point that lies `length` along the line from one point to another, and no further than the second. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = Math.min(1, length / (distance(from, to) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Where a frame's viewport lies in that of the document around it. */
export interface FramePlace extends Rect {
  scaleX: number;
  scaleY: number;
}

/** Converts a rectangle in a frame to the coordinates of the document around it. */
export function toOuter({ x, y, width, height }: Rect, place: FramePlace | undefined): Rect {
  if (!place) return { x, y, width, height };
  const { scaleX, scaleY } = place;
  return { x: place.x + x * scaleX, y: place.y + y * scaleY, width: width * scaleX, height: height * scaleY };
}
