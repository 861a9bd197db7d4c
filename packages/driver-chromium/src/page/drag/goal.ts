// The place at which a drag is to end, followed while the page rearranges itself.
import { centreOf, distance, isInside, type Point } from '../../common/rects.ts';
import { covered } from '../act/covers.ts';
import { lookAfresh, requireEntry, rowChanged } from '../act/identity.ts';
import { shownBoxesOf } from '../act/points.ts';
import { Refusal } from '../act/refusal.ts';
import { reveal } from '../act/reveal.ts';
import { assertWithinLimits, boundedBy, isOffLimits, showsAt, spotOn } from '../act/spot.ts';
import { claimOn, surfacesOf } from '../act/surfaces.ts';
import type { DomNode } from '../dom/nodes.ts';
import { styleOf } from '../dom/style.ts';
import { isWords, textOf } from '../dom/text.ts';
import { rowAround } from '../read/context.ts';
import { entryOf } from '../read/listing.ts';
import { dropPointOn, isItem } from './drop-point.ts';
import { follow, placeInParent } from './follow.ts';
import { groundAt, isBlank } from './layers.ts';
import { draggedNode } from './source.ts';

const MAX_WORDS = 80;

interface Goal {
  find(): DomNode | undefined;
  at: Point | undefined;
  /** The longest text of its row. A virtual list gives its rows to other items as it scrolls. */
  words: string | undefined;
  /** The children of its ancestors before the drag. */
  known: WeakSet<Node>;
}

let goal: Goal | undefined;
/** The point of the drop, and where the goal and its ancestors lay in their parents when that was chosen. */
let aimed: { point: Point; places: Map<Node, Point> } | undefined;
let draggedWords = '';

const wordsIn = (row: DomNode | undefined) => row?.subtree.filter(isWords).map(({ data }) => data.trim()) ?? [];
const rowOf = (node: DomNode) => (isItem(node) ? node : rowAround(node));

/** The goal as it is now. Refuses one that has gone, or stands for another item. */
function goalNode({ find, words }: Goal): DomNode {
  lookAfresh();
  const node = find();
  if (!node) throw new Refusal('is no longer in the window', 'stale_snapshot');
  if (words !== undefined && !wordsIn(rowOf(node)).includes(words)) throw rowChanged();
  return node;
}

/** What the pointer would be over, if that is the goal. Pages make their items let the pointer through during a drag. */
function partAt(node: DomNode, point: Point): DomNode | undefined {
  const hit = groundAt(point, node);
  const entry = entryOf(node);
  if (!hit || isOffLimits(hit)) return undefined;
  const isOwn = node.contains(hit) || (entry && claimOn(entry, hit, false));
  return isOwn || (styleOf(node).pointerEvents === 'none' && hit.contains(node)) ? hit : undefined;
}

function surfacesFor(node: DomNode): DomNode[] {
  const entry = entryOf(node);
  return entry ? surfacesOf(entry) : [node];
}

/** To take an item's place, what comes from earlier in its list goes after it (1), and anything else before it (-1). */
function sideOf(node: DomNode): number {
  const dragged = node.dom.of(draggedNode());
  if (!dragged) return 1;
  const apart = node.lineage.filter((at) => !at.contains(dragged));
  const item = apart.find(isItem);
  const isInOtherList = item && wordsIn(apart.at(-1)).length > wordsIn(item).length;
  return isInOtherList || dragged.index > node.index ? -1 : 1;
}

function choose(node: DomNode, at: Point | undefined): { point: Point; item?: DomNode } | undefined {
  if (at) {
    const point = spotOn(node, at);
    return showsAt(node, point) && partAt(node, point) ? { point } : undefined;
  }
  const sign = sideOf(node);
  for (const surface of surfacesFor(node)) {
    const found = dropPointOn(surface, sign, (point) => partAt(node, point));
    if (found) return found;
  }
  return undefined;
}

/** Call before the button goes down, with the element in view. `sourceWords` tell a placeholder from a new item. */
export function planDrop(id: number, at: Point | undefined, sourceWords: string): void {
  const { node } = requireEntry(id);
  if (!choose(node, at)) throw new Refusal('has no part on which to drop');
  const words = wordsIn(rowOf(node)).filter((piece) => piece !== sourceWords);
  goal = {
    find: follow(node, !at),
    at,
    words: words.toSorted((a, b) => b.length - a.length)[0],
    known: new WeakSet(node.lineage.flatMap(({ children }) => children.map((child) => child.node))),
  };
  draggedWords = sourceWords;
}

/**
 * Chooses the point of the drop, and scrolls to it if need be, or if `centre` says so. `over` is the text of the item
 * that is there, if the goal has no free room.
 */
export function aimDrop(mayScroll: boolean, centre: boolean): { point: Point; over?: string } {
  if (!goal) throw new Refusal({ changed: true });
  const { at } = goal;
  const node = goalNode(goal);
  const found = choose(node, at);
  const [surface = node] = at ? [boundedBy(node)] : surfacesFor(node);
  const serves = (hit: DomNode) => node.contains(hit) || hit.contains(node);
  if ((!found || centre) && mayScroll && reveal(surface, serves, at && (() => spotOn(node, at))))
    throw new Refusal({ restless: true });
  if (!found) {
    const [box] = shownBoxesOf(surface);
    const cover = box && groundAt(at ? spotOn(node, at) : centreOf(box), node);
    assertWithinLimits(cover);
    throw cover ? covered(node, cover) : new Refusal('cannot be scrolled into view');
  }
  aimed = { point: found.point, places: new Map(node.lineage.map((each) => [each.node, placeInParent(each)])) };
  return { point: found.point, over: found.item && !isItem(node) ? textOf(found.item, MAX_WORDS) : undefined };
}

/** For a drag that ends at a point, and on no element in particular. */
export function aimDropAt(point: Point): void {
  goal = undefined;
  aimed = { point, places: new Map() };
}

/** Whether a list has moved the goal's row aside, and keeps the place for what is dragged. */
function hasMadeWay(node: DomNode, { known }: Goal, { point, places }: NonNullable<typeof aimed>): boolean {
  const dragged = node.dom.of(draggedNode());
  const standsIn = (child: DomNode) => isBlank(child) || (draggedWords !== '' && textOf(child).includes(draggedWords));
  const isSlot = (child: DomNode) =>
    !!child.element && (known.has(child.node) ? !!dragged && child.contains(dragged) : standsIn(child));
  const hit = groundAt(point, node);
  return node.lineage.some((row) => {
    const [before, list] = [places.get(row.node), row.parent];
    if (!hit || !before || !list || isOffLimits(hit) || distance(before, placeInParent(row)) < 1) return false;
    const slots = list.children.filter((child) => child !== row && isSlot(child));
    const isInGap = hit.contains(list) && shownBoxesOf(list).some((box) => isInside(point, box));
    return slots.length > 0 && (isInGap || [row, ...slots].some((each) => each.contains(hit)));
  });
}

/** Whether a drop at the chosen point would still be the one that was asked for. */
export function isOnGoal(): boolean {
  if (!aimed) return false;
  const { point } = aimed;
  if (!goal) {
    lookAfresh();
    const hit = groundAt(point);
    return !hit || !isOffLimits(hit);
  }
  const node = goalNode(goal);
  if (hasMadeWay(node, goal, aimed)) return true;
  if (goal.at) return distance(spotOn(node, goal.at), point) < 1 && partAt(node, point) !== undefined;
  // A text is hit as the element around it, and may be reworded or restyled there.
  const isInBox = () =>
    surfacesFor(node)
      .flatMap(shownBoxesOf)
      .some((box) => isInside(point, box));
  const hit = partAt(node, point);
  return !!hit && ((node.tag === '#text' && hit === node.parent) || isInBox());
}

export function forgetGoal(): void {
  goal = undefined;
  aimed = undefined;
}
