// Chooses where on an element to drop, when the action does not say.
import { centreOf, type Point, type Rect } from '../../common/rects.ts';
import { pointsIn, shownBoxesOf } from '../act/points.ts';
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, setOf } from '../dom/nodes.ts';
import { isClickable } from '../read/clickable.ts';
import { isControl, roleOf } from '../read/roles.ts';

const ITEM_ROLES = setOf('listitem row article treeitem option');
/** Many lists make way only once the pointer is past the middle of an item. */
const PAST_MIDDLE = 2;
const NEAR_END = 6;
/** Less than this below a list is only its margin. */
const MIN_ROOM = 48;

export const isItem = (node: DomNode): boolean => ITEM_ROLES.has(roleOf(node)) || node.is('draggable');
export const isItemOrControl = (node: DomNode): boolean => isItem(node) || isControl(roleOf(node)) || isClickable(node);
const bottomOf = ({ y, height }: Rect) => y + height;

function pastMiddle(box: Rect, sign: number): Point {
  const { x, y } = centreOf(box);
  const past = (size: number) => sign * Math.min(PAST_MIDDLE, size / 8);
  return { x: x + past(box.width), y: y + past(box.height) };
}

/** The one list that is, or is in, a surface that shows no items. */
function emptyListIn(surface: DomNode): DomNode | undefined {
  const lists = surface.subtree.filter((at) => /^list(box)?$/.test(roleOf(at)) && shownBoxesOf(at).length > 0);
  return lists.length === 1 && lists[0]?.children.every(({ element }) => !element) ? lists[0] : undefined;
}

/**
 * The best point of the surface, among those at which `hitAt` finds a part of it. Free room after its items is best,
 * since an item may take the drop for itself. `item` is the one under the point, where there is no such room. `sign`
 * says whether to go past its middle forwards or backwards.
 */
export function dropPointOn(
  surface: DomNode,
  sign: number,
  hitAt: (point: Point) => DomNode | undefined,
): { point: Point; item?: DomNode } | undefined {
  const survey = (points: Point[]) =>
    points.flatMap((point) => {
      const hit = hitAt(point);
      const inside = hit?.lineage.filter((at) => at !== surface && surface.contains(at)) ?? [];
      return hit ? [{ point, thing: inside.findLast(isItemOrControl), item: inside.findLast(isItem) }] : [];
    });
  const boxes = shownBoxesOf(surface);
  const all = survey(boxes.flatMap((box) => [pastMiddle(box, sign), ...pointsIn(box)]));
  const list = isItem(surface) ? undefined : (all.find(({ item }) => item)?.item?.parent ?? emptyListIn(surface));
  const [[outer], [inner]] = [boxes, list ? shownBoxesOf(list) : []];
  if (!list || !outer || !inner) return all.find(({ thing }) => !thing) ?? all[0];
  const { x } = centreOf(inner);
  const room = bottomOf(outer) - bottomOf(boxOf(list) ?? inner);
  const end = { x, y: bottomOf(inner) - Math.min(NEAR_END, inner.height / 2) };
  const below = room >= MIN_ROOM ? [{ x, y: bottomOf(outer) - room / 2 }] : [];
  const ends = survey([end, ...below]);
  return ends.find(({ thing }) => !thing) ?? ends[0] ?? all[0];
}
