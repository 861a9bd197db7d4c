// The rows of a table that are in the page just now, with each cell in its column.
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { clips, isAriaHidden, isDrawn } from '../dom/style.ts';
import { isWords } from '../dom/text.ts';
import { CELLS, roleOf } from '../read/roles.ts';

/** An area this many rows high, with no row in it, is taken for the place of rows that are not drawn. */
const GAP_ROWS = 3;
const MAX_SPAN = 1_000;

export interface Row {
  node: DomNode;
  /** From `aria-rowindex`. */
  index: number | undefined;
  /** By column. A merged cell is in each place that it covers. */
  cells: (DomNode | undefined)[];
}

export const isTable = (node: DomNode): boolean => /^(table|grid|treegrid)$/.test(roleOf(node));

export function numberIn(node: DomNode, ...attributes: string[]): number | undefined {
  const numbers = attributes.map((name) => Number.parseInt(node.attribute(name) ?? '', 10));
  return numbers.find((number) => !Number.isNaN(number));
}

/** The outermost drawn descendants that pass the test, outside any inner table. */
function partsOf(whole: DomNode, test: (node: DomNode) => boolean): DomNode[] {
  const { nodes } = whole.dom;
  const parts: DomNode[] = [];
  for (let node = nodes[whole.index + 1]; node && node.index < whole.end; ) {
    const isOpen = node.element !== undefined && isDrawn(node) && !isTable(node);
    const isPart = isOpen && test(node);
    if (isPart) parts.push(node);
    node = nodes[isOpen && !isPart ? node.index + 1 : node.end];
  }
  return parts;
}

/** A row that only takes up room, or is there to be measured. */
const isFiller = (row: DomNode, cells: DomNode[]) =>
  cells.length === 0 ||
  (!row.subtree.some(isWords) &&
    (isAriaHidden(row) ||
      boxOf(row)?.height === 0 ||
      [row, ...cells].some((at) => cells.length === 1 && /height|padding/.test(at.attribute('style') ?? ''))));

function rowsOf(table: DomNode): Row[] {
  const rows: Row[] = [];
  let reaching: { cell: DomNode; column: number; left: number }[] = [];
  for (const node of partsOf(table, (part) => roleOf(part) === 'row')) {
    const own = partsOf(node, (part) => CELLS.has(roleOf(part)));
    // A merged cell ends with its group of rows.
    if (node.tag === 'tr' && rows.at(-1)?.node.parent !== node.parent) reaching = [];
    if (reaching.length === 0 && isFiller(node, own)) continue;
    const cells: Row['cells'] = [];
    for (const { cell, column } of reaching) cells[column] = cell;
    reaching = reaching.filter((span) => --span.left > 0);
    let column = (numberIn(node, 'aria-colindex') ?? 1) - 1;
    for (const cell of own) {
      while (cells[column]) column++;
      column = Math.max(1, numberIn(cell, 'aria-colindex') ?? column + 1) - 1;
      const left = (numberIn(cell, 'rowspan', 'aria-rowspan') ?? 1) - 1;
      const end = column + Math.min(Math.max(numberIn(cell, 'colspan', 'aria-colspan') ?? 1, 1), MAX_SPAN);
      for (; column < end; column++) {
        cells[column] = cell;
        if (left !== 0) reaching.push({ cell, column, left: left < 0 ? Number.POSITIVE_INFINITY : left });
      }
    }
    rows.push({ node, index: numberIn(node, 'aria-rowindex') ?? (own[0] && numberIn(own[0], 'aria-rowindex')), cells });
  }
  return rows;
}

const isHeader = (cell: DomNode | undefined) => cell !== undefined && roleOf(cell) === 'columnheader';
const isHeading = (cell: DomNode | undefined) => cell?.tag === 'th' || isHeader(cell);
const isWordless = (node: DomNode | undefined) => !node?.subtree.some(isWords);

/** In a row of data, only the first cell can be a heading. */
const hasOnlyHeadings = ({ cells }: Row) =>
  cells.every((cell) => isHeading(cell) || isWordless(cell)) && cells.slice(cells.length > 1 ? 1 : 0).some(isHeading);

/** The headers are the rows at the top that have only headings and blanks, and the filters that go with those. */
function split(rows: Row[]): { headers: Row[]; body: Row[] } {
  const ordered = rows.every(({ index }) => index) ? rows.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)) : rows;
  const groups = new Set(ordered.filter(({ cells }) => cells.some(isHeader)).map(({ node }) => node.parent));
  const isApart = rows.some(({ node }) => !groups.has(node.parent));
  const isHead = (row: Row) =>
    hasOnlyHeadings(row) ||
    row.node.parent?.tag === 'thead' ||
    (isApart && groups.has(row.node.parent) && isWordless(row.node));
  const start = [...ordered, undefined].findIndex((row) => !row || !isHead(row));
  return { headers: ordered.slice(0, start), body: ordered.slice(start) };
}

/** The table that comes right before or after this one, with no text between. */
function neighbourOf(table: DomNode, step: 1 | -1): DomNode | undefined {
  const { nodes } = table.dom;
  for (let at = nodes[step > 0 ? table.end : table.index - 1]; at; at = nodes[at.index + step]) {
    const other = at.lineage.find((around) => isTable(around) && !around.contains(table));
    if (other || isWords(at)) return other;
  }
  return undefined;
}

/** To keep its headers in place, a page may put them in a table of their own, above that of the rows. */
export function tableParts(table: DomNode): { headers: Row[]; body: Row[] } {
  const own = split(rowsOf(table));
  if (own.headers.length > 0 === own.body.length > 0) return own;
  const neighbour = neighbourOf(table, own.body.length > 0 ? -1 : 1);
  const other = neighbour && split(rowsOf(neighbour));
  const [top, bottom] = own.body.length > 0 ? [other, own] : [own, other];
  const isPair = top?.body.length === 0 && bottom?.headers.length === 0;
  return isPair ? { headers: top.headers, body: bottom.body } : own;
}

/** The element that scrolls an item on this axis, which a script can do even where a person sees no scroll bar. */
export function scrollerAround(item: DomNode, axis: 'x' | 'y'): DomNode | undefined {
  const room = ({ element: at }: DomNode) =>
    !at ? 0 : axis === 'y' ? at.scrollHeight - at.clientHeight : at.scrollWidth - at.clientWidth;
  const least = axis === 'y' ? (boxOf(item)?.height ?? 0) / 2 : 1;
  return item.above((at) => clips(at) && room(at) > least);
}

/** Whether the room that these items have is much larger than they need. */
export function hasRoomForMore(items: DomNode[], whole: DomNode): boolean {
  const [first] = items;
  if (!first) return false;
  const heights = items.map((item) => boxOf(item) ?? { y: 0, height: 0 });
  const used = [...new Map(heights.map(({ y, height }) => [Math.round(y), height])).values()];
  const sum = used.reduce((all, height) => all + height, 0);
  const scroller = scrollerAround(first, 'y');
  const isOwn =
    scroller && (whole.contains(scroller) || scroller.subtree.every((at) => whole.contains(at) || !isWords(at)));
  const holder = first.above((at) => items.every((item) => at.contains(item)));
  const room = isOwn ? (scroller.element?.scrollHeight ?? 0) : (holder && boxOf(holder)?.height) || 0;
  const isScrollable = isOwn || room > innerHeight;
  return isScrollable && room > sum * 1.5 + (GAP_ROWS * sum) / used.length;
}

/** Whether the node is a table or a list that has more rows than it draws. */
export function leavesRowsOut(node: DomNode): boolean {
  if (!isTable(node) && !/^(list|listbox|tree|feed)$/.test(roleOf(node))) return false;
  const items = partsOf(node, (part) => /^(row|listitem|option|treeitem|article)$/.test(roleOf(part)));
  return node.tag !== 'select' && hasRoomForMore(items, node);
}
