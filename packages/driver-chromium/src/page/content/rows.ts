// The rows of a table that are in the page just now, with each cell in its column.
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { hasRoomForMore, scrollerAround } from '../dom/room.ts';
import { isAriaHidden, isDrawn } from '../dom/style.ts';
import { isWords } from '../dom/text.ts';
import { CELLS, roleOf } from '../read/roles.ts';

const MAX_WRAPPERS = 30;
/** How far apart two parts of one table may be. */
const SEAM = 4;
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
      [row, ...cells].some(
        (at) => cells.length === 1 && cells[0]?.size === 1 && /height|padding/.test(at.attribute('style') ?? ''),
      )));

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
  const isInHead = ({ node }: Row) => node.parent?.tag === 'thead';
  // Below the headers, one heading across the table begins a section of its rows.
  const isSection = ({ cells }: Row, at: number) => at > 0 && cells.length > 1 && new Set(cells).size === 1;
  const isHead = (row: Row, at: number) =>
    ordered[0] && isInHead(ordered[0])
      ? isInHead(row)
      : (hasOnlyHeadings(row) && !isSection(row, at)) ||
        (isApart && groups.has(row.node.parent) && isWordless(row.node));
  const start = [...ordered, undefined].findIndex((row, at) => !row || !isHead(row, at));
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

function isRightBelow(lower: DomNode, upper: DomNode): boolean {
  const { y = 0, height = 0 } = boxOf(upper) ?? {};
  return (boxOf(lower)?.y ?? 0) <= y + height + SEAM;
}

/** To keep its headers in place, a page may put them in a table of their own, above that of the rows. */
export function tableParts(table: DomNode): { headers: Row[]; body: Row[] } {
  const own = split(rowsOf(table));
  if (own.headers.length > 0 === own.body.length > 0) return own;
  const neighbour = neighbourOf(table, own.body.length > 0 ? -1 : 1);
  const other = neighbour && split(rowsOf(neighbour));
  // The table of the rows may repeat the headers with no height, to give its columns their widths.
  const [top, bottom] = own.body.length > 0 ? [other, own] : [own, other];
  const [upper, lower] = own.body.length > 0 ? [neighbour, table] : [table, neighbour];
  const widthOf = (rows: Row[] = []) => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // The headers can have one more column, above the scroll bar.
  const fits = [0, 1].includes(widthOf(top?.headers) - widthOf(bottom?.body));
  const isPair =
    top?.body.length === 0 &&
    bottom?.headers.every(({ node }) => (boxOf(node)?.height ?? 0) <= SEAM) &&
    fits &&
    upper &&
    lower &&
    isRightBelow(lower, upper);
  return isPair && bottom ? { headers: top.headers, body: bottom.body } : own;
}

/** Whether the node is a table or a list that has more rows than it draws. */
export function leavesRowsOut(node: DomNode): boolean {
  if (!isTable(node)) {
    const isList = /^(list|listbox|tree|feed)$/.test(roleOf(node)) && node.tag !== 'select';
    const isItem = (part: DomNode) => /^(listitem|option|treeitem|article)$/.test(roleOf(part));
    return isList && hasRoomForMore(partsOf(node, isItem), node);
  }
  const rows = tableParts(node).body.map((row) => row.node);
  return rows.length === 0 ? hasRowsWithoutRoles(node) : hasRoomForMore(rows, node);
}

/** Whether a table of headers alone is followed at once by an area that scrolls through text. */
export function hasRowsWithoutRoles(table: DomNode): boolean {
  const words = table.dom.nodes.slice(table.end, table.end + MAX_WRAPPERS).find(isWords);
  const area = words && !words.above(isTable) && scrollerAround(words.parent ?? words, 'y');
  return !!area && !area.contains(table) && isRightBelow(area, table);
}
