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
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

export const hasArea = (rect: Rect | undefined): rect is Rect => !!rect && rect.width > 0 && rect.height > 0;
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
