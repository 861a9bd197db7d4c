// A list that draws only the items in view still keeps the room for all of them.
import type { Rect } from '../../common/rects.ts';
import { boxOf } from './geometry.ts';
import type { DomNode } from './nodes.ts';
import { clips } from './style.ts';
import { isWords } from './text.ts';

/** Less room than this is only padding. */
const MIN_ROOM = 80;

/** A row of a CSS grid has no box, and is where its cells are. */
export const boxOfItem = (item: DomNode): Rect =>
  boxOf(item) ??
  item.children.flatMap((cell) => (cell.element && boxOf(cell)) || [])[0] ?? { x: 0, y: 0, width: 0, height: 0 };

/** The element that scrolls an item on this axis, which a script can do even where a person sees no scroll bar. */
export function scrollerAround(item: DomNode, axis: 'x' | 'y'): DomNode | undefined {
  const room = ({ element: at }: DomNode) =>
    !at ? 0 : axis === 'y' ? at.scrollHeight - at.clientHeight : at.scrollWidth - at.clientWidth;
  const least = axis === 'y' ? Math.min(boxOfItem(item).height / 2, MIN_ROOM) : 1;
  return item.above((at) => clips(at) && room(at) > least);
}

function heightOf(nodes: DomNode[]): number {
  const boxes = nodes.map(boxOfItem).filter(({ height }) => height > 0);
  const top = boxes.reduce((least, { y }) => Math.min(least, y), Number.POSITIVE_INFINITY);
  return boxes.reduce((most, { y, height }) => Math.max(most, y + height - top), 0);
}

/** Whether the items of a list or a table have over `least` pixels of empty room above and below them. */
export function hasRoomForMore(items: DomNode[], whole: DomNode, least = MIN_ROOM): boolean {
  const middle = items[items.length >> 1];
  if (!middle) return false;
  const scroller = scrollerAround(middle, 'y');
  const isOwn =
    scroller && (whole.contains(scroller) || scroller.subtree.every((at) => whole.contains(at) || !isWords(at)));
  const holder = isOwn ? scroller : middle.above((at) => items.every((item) => at.contains(item)));
  const room = isOwn ? scroller.element?.scrollHeight : holder && boxOf(holder)?.height;
  if (!holder || !room || (!isOwn && room <= innerHeight)) return false;
  const { subtree } = holder;
  const ends = [subtree.find(isWords), subtree.findLast(isWords)].flatMap((words) => words ?? []);
  return room - heightOf([...items.filter((item) => holder.contains(item)), ...ends]) > least;
}
