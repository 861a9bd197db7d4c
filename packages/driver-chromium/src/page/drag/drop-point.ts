// Chooses where on an element to drop, when the action does not say.
import type { Point, Rect } from '../../rects.ts';
import { pointsIn, shownBoxesOf } from '../act/points.ts';
import { type DomNode, setOf } from '../dom/nodes.ts';
import { isWords } from '../dom/text.ts';
import { isClickable } from '../read/clickable.ts';
import { isControl, roleOf } from '../read/roles.ts';

const ITEM_ROLES = setOf('listitem row article treeitem option');
/** Down the middle, and low before high, since a list has its free room at the end. */
const SHARES = [0.5, 0.75, 0.9, 0.25];

export const isItem = (node: DomNode): boolean => ITEM_ROLES.has(roleOf(node)) || node.is('draggable');
const isThing = (node: DomNode) => isItem(node) || isControl(roleOf(node)) || isClickable(node);

const middleOf = ({ x, y, width, height }: Rect): Point[] =>
  SHARES.map((share) => ({ x: x + width / 2, y: y + height * share }));

/**
 * The best point of the surface, among those at which `hitAt` finds a part of it. Free room among its items is best,
 * since an item may take the drop for itself. `item` is the one under the point, where there is no such room.
 */
export function dropPointOn(
  surface: DomNode,
  hitAt: (point: Point) => DomNode | undefined,
): { point: Point; item?: DomNode } | undefined {
  const boxes = shownBoxesOf(surface);
  const middle = boxes.flatMap(middleOf);
  const places = [...middle, ...boxes.flatMap(pointsIn)].flatMap((point) => {
    const hit = hitAt(point);
    const inside = hit?.lineage.filter((at) => at !== surface && surface.contains(at)) ?? [];
    return hit ? [{ point, hit, thing: inside.findLast(isThing), item: inside.findLast(isItem) }] : [];
  });
  const free = places.filter(({ thing }) => !thing);
  const list = places.find(({ item }) => item)?.item?.parent;
  if (!list) return free[0] ?? places[0];
  return (
    free.find(({ hit }) => list.contains(hit)) ??
    free.find(({ point, hit }) => middle.includes(point) && !hit.children.some(isWords)) ??
    places.find(({ item }) => item)
  );
}
