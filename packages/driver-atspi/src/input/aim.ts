import { ComputerUseError, describeElement } from '@computer-exec/program-api';
import { possiblyWithin, surelyWithin } from '../observe/drift.ts';
import type { Item } from '../observe/items.ts';
import { centreOf } from '../observe/placement.ts';
import { contains, subtract } from '../x11/geometry.ts';
import type { Point, Rectangle } from '../x11/types.ts';
import type { Attempt } from './attempt.ts';
import { checkPressForPaste } from './clipboard.ts';
import { coverOf } from './cover.ts';

/** Input on one of these is its own, and does not reach the element around it. */
const CONTROLS = /^(button|link|checkbox|radio|switch|combobox|textbox|slider|spinbutton|scrollbar)$/;
/** A gap narrower than this is a border or a margin, and may belong to neither neighbour. */
const MIN_ROOM = 8;

/** Does all the waiting that a click needs, and only then says where the element is, or its point `at`. */
export async function aim(attempt: Attempt, at?: Point): Promise<Point> {
  pointAt(attempt, attempt.item, at);
  await attempt.activate();
  if (await attempt.display?.avoidDoubleClick(pointAt(attempt, attempt.item, at))) await attempt.recheck();
  return pointAt(attempt, attempt.item, at);
}

const refusal = (item: Item, why: string) =>
  new ComputerUseError('not_actionable', `The ${describeElement(item)} ${why}.`);

/** The part of an item that the pointer is sure to hit. */
export function areaOf(item: Item): Rectangle {
  const { node } = item;
  if (!node.surface.x) throw refusal(item, 'takes no pointer, because its window is not on an X server');
  if (!node.visible || node.positionUnknown) throw refusal(item, 'is not in view. Scroll to it first');
  const area = surelyWithin(node);
  if (area) return area;
  throw refusal(item, 'has no exact place in this toolkit, so the pointer could miss it. Reach it with the Tab key');
}

/** A point from the item's top left, on the screen. */
export function offsetFrom({ node: { bounds } }: Item, at: Point): Point {
  return { x: Math.floor((bounds?.x ?? 0) + at.x), y: Math.floor((bounds?.y ?? 0) + at.y) };
}

/** Where the pointer goes for an item: to `at`, or else to a point that is on none of the controls inside it. */
export function pointAt(attempt: Attempt, item: Item, at?: Point): Point {
  const point = at ? namedPoint(attempt, item, at) : ownPoint(attempt, item);
  assertNotSecure(attempt, item, point);
  return point;
}

function namedPoint({ view }: Attempt, item: Item, at: Point): Point {
  const area = areaOf(item);
  const { width, height } = item.node.bounds ?? area;
  const where = `the point ${at.x}, ${at.y}`;
  if (Math.min(at.x, at.y) < 0 || at.x > width || at.y > height)
    throw refusal(item, `is ${width} by ${height}, so ${where} is outside it`);
  const point = offsetFrom(item, { x: Math.min(at.x, width - 1), y: Math.min(at.y, height - 1) });
  if (!contains(area, point)) throw refusal(item, `is not known to have ${where} in view. Scroll to it first`);
  const cover = coverOf({ ...item, node: { ...item.node, visible: { ...point, width: 1, height: 1 } } }, view);
  if (cover) throw refusal(item, `is covered at ${where} by the ${describeElement(cover)}`);
  return point;
}

function ownPoint(attempt: Attempt, item: Item): Point {
  const area = areaOf(item);
  const controls = itemsInside(attempt, item).filter(({ role }) => CONTROLS.test(role));
  if (!controls.some((control) => isAt(control, centreOf(area)))) return centreOf(area);
  const [room] = roomBeside(area, controls).sort((a, b) => b.width * b.height - a.width * a.height);
  if (room) return centreOf(room);
  throw refusal(item, 'is filled by the controls inside it. Name one of those, or a point with `at`');
}

/** The pieces of the area that none of the items takes up. */
export function roomBeside(area: Rectangle, items: readonly Item[]): Rectangle[] {
  return items
    .flatMap(({ node }) => possiblyWithin(node) ?? [])
    .reduce((pieces, taken) => pieces.flatMap((piece) => subtract(piece, taken)), [area])
    .filter(({ width, height }) => Math.min(width, height) >= MIN_ROOM);
}

/** The items in view that are drawn in the same window, or popup, as this one. */
function itemsBeside({ view }: Attempt, { node: { surface, inPopup } }: Item): Item[] {
  return [...view.entries.values()]
    .map(({ item }) => item)
    .filter(({ node }) => node.visible && node.surface.path === surface.path && node.inPopup === inPopup);
}

export function itemsInside(attempt: Attempt, item: Item): Item[] {
  const isInside = ({ parent }: Item): boolean => parent !== undefined && (parent === item || isInside(parent));
  return itemsBeside(attempt, item).filter(isInside);
}

export function isAt({ node }: Item, point: Point): boolean {
  const area = possiblyWithin(node);
  return area !== undefined && contains(area, point);
}

export function assertNotSecure(attempt: Attempt, item: Item, point: Point): void {
  if (itemsBeside(attempt, item).some((other) => other.secure && other !== item && isAt(other, point)))
    throw refusal(item, 'has a secure field at that point');
}

/** Refuses if a press at that point of the item's window would paste what it may not, whichever control is there. */
export async function checkPointForPaste(attempt: Attempt, point: Point, item: Item = attempt.item): Promise<void> {
  for (const other of itemsBeside(attempt, item)) if (isAt(other, point)) await checkPressForPaste(attempt, other);
}
