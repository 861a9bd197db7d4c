import type { Point, Rectangle } from './types.ts';

/** Has no width or no height if they do not overlap. */
export function intersect(a: Rectangle, b: Rectangle): Rectangle {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x),
    height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y),
  };
}

export function isEmpty({ width, height }: Rectangle): boolean {
  return width <= 0 || height <= 0;
}

export function contains({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/** The smallest rectangle of whole pixels that holds them all. */
export function enclose(rectangles: readonly Rectangle[]): Rectangle {
  const x = Math.floor(Math.min(...rectangles.map((each) => each.x)));
  const y = Math.floor(Math.min(...rectangles.map((each) => each.y)));
  return {
    x,
    y,
    width: Math.ceil(Math.max(...rectangles.map((each) => each.x + each.width))) - x,
    height: Math.ceil(Math.max(...rectangles.map((each) => each.y + each.height))) - y,
  };
}

/** What is left of `from`, in up to four pieces. */
export function subtract(from: Rectangle, taken: Rectangle): Rectangle[] {
  const hole = intersect(from, taken);
  if (isEmpty(hole)) return [from];
  const right = hole.x + hole.width;
  const bottom = hole.y + hole.height;
  return [
    { ...from, height: hole.y - from.y },
    { ...from, y: bottom, height: from.y + from.height - bottom },
    { ...hole, x: from.x, width: hole.x - from.x },
    { ...hole, x: right, width: from.x + from.width - right },
  ].filter((piece) => !isEmpty(piece));
}
