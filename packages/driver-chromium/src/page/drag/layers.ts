// Tells what a drag puts under the pointer, such as a ghost or a clear overlay, from what is really there.
import { distance, type Point } from '../../common/rects.ts';
import { currentDom } from '../act/identity.ts';
import { hitAt } from '../act/points.ts';
import { type DomNode, FRAME_TAGS, setOf } from '../dom/nodes.ts';
import { styleOf } from '../dom/style.ts';
import { isWords } from '../dom/text.ts';
import { hasAuthoredName, isControl, roleOf } from '../read/roles.ts';
import { isSecure } from '../secrets/secure.ts';

const PICTURES = setOf('img svg canvas video');

/** Where the pointer was when each element was first seen under it, and where in that element. */
let firstSeen = new WeakMap<Element, { pointer: Point; grip: Point }>();
let carried = new WeakSet<Node>();

/** Call after each move. What keeps its place under the pointer is being carried. */
export function notePointer(pointer: Point): void {
  for (const element of document.elementsFromPoint(pointer.x, pointer.y)) {
    const { x, y } = element.getBoundingClientRect();
    const grip = { x: pointer.x - x, y: pointer.y - y };
    const first = firstSeen.get(element);
    if (!first) firstSeen.set(element, { pointer, grip });
    else if (distance(grip, first.grip) < distance(pointer, first.pointer) / 2) carried.add(element);
  }
}

export function forgetLayers(): void {
  firstSeen = new WeakMap();
  carried = new WeakSet();
}

export const isBlank = (node: DomNode): boolean =>
  !node.subtree.some((part) => isWords(part) || PICTURES.has(part.tag) || FRAME_TAGS.has(part.tag) || isSecure(part));

function isClear(node: DomNode): boolean {
  const { backgroundColor, backgroundImage, opacity, position } = styleOf(node);
  const showsThrough = opacity !== '1' || (/^rgba|\//.test(backgroundColor) && backgroundImage === 'none');
  const isSomething = hasAuthoredName(node) || isControl(roleOf(node));
  return /^(fixed|absolute)$/.test(position) && showsThrough && !isSomething && isBlank(node);
}

/** What is at the point, beneath whatever is only passing over. Nothing that is in `goal` or around it is passed over. */
export function groundAt(point: Point, goal?: DomNode): DomNode | undefined {
  const dom = currentDom();
  const root = goal?.node.getRootNode();
  const stack = (root instanceof ShadowRoot ? root : document).elementsFromPoint(point.x, point.y);
  const isApart = (node: DomNode) => !goal || !(node.contains(goal) || goal.contains(node));
  const passes = (hit: DomNode) =>
    isApart(hit) && (hit.lineage.some((at) => carried.has(at.node) && isApart(at)) || isClear(hit));
  return [hitAt(dom.root, point), ...stack.map((element) => dom.of(element))].find((hit) => hit && !passes(hit));
}
