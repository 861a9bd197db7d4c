// The page's side of `readTable`.
import { lookAfresh, requireEntry } from '../act/identity.ts';
import { Refusal } from '../act/refusal.ts';
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { boxOfItem, hasRoomForMore, scrollerAround } from '../dom/room.ts';
import { isVisible } from '../dom/style.ts';
import { isWords } from '../dom/text.ts';
import type { Task } from '../task.ts';
import { assertFits, type Cells, headingsOf, textsOf } from './cells.ts';
import { type DrawnRow, Grid, type View } from './grid.ts';
import { hasRowsWithoutRoles, isTable, numberIn, type Row, tableParts } from './rows.ts';

const MAX_JUMPS = 10;
/** Of the width in view. Pinned columns may cover the rest. */
const SIDEWAYS_STEP = 0.7;

export interface Rows {
  headers: Cells[];
  /** From the offset on. */
  rows: Cells[];
  more: boolean;
}

export interface Part {
  offset: number;
  limit?: number;
}

/** The element, or the one table in it. */
function tableIn(id: number): DomNode {
  lookAfresh();
  const { node } = requireEntry(id);
  if (isTable(node)) return node;
  const inner = new Set(node.subtree.filter((part) => part.element && isTable(part) && isVisible(part)));
  const outermost = [...inner].filter((table) => !table.above((at) => inner.has(at)));
  const bodies = new Set(outermost.map((table) => tableParts(table).body[0]?.node));
  if (outermost[0] && bodies.size === 1) return outermost[0];
  throw new Refusal(inner.size > 0 ? 'holds several tables. Name one of them' : 'is not a table, and holds none');
}

/** Whether the table says that it has more than so many rows, as one with pages does. -1 says that it does not know. */
function declaresMore(table: DomNode, count: number, gaveRows: boolean): boolean {
  const declared = numberIn(table, 'aria-rowcount') ?? 0;
  return declared < 0 ? gaveRows : count < declared;
}

/** Scrolls straight to a numbered row, going by the rows' height. */
async function* jumpTo(grid: Grid, from: View, index: number): Task<View> {
  let view = from;
  for (let jump = 0; jump < MAX_JUMPS && !view.rows.some(({ key }) => key === index); jump++) {
    const { scrollTop } = grid.scroller;
    const [near] = view.rows.toSorted((a, b) => Math.abs(a.top - scrollTop) - Math.abs(b.top - scrollTop));
    if (near) view = yield* grid.scroll({ top: near.top + (index - near.key) * near.height });
    if (grid.scroller.scrollTop === scrollTop) break;
  }
  return view;
}

/** The last of the rows that follow this one with none missing. A grid may keep others drawn, far from the view. */
const endOfRun = (rows: DrawnRow[], start: DrawnRow | undefined) =>
  rows.reduce<DrawnRow | undefined>((last, row) => {
    const isNext = last && row.key > last.key && (row.key === last.key + 1 || row.top < last.top + last.height * 1.9);
    return !last || isNext ? row : last;
  }, start);

/** Whether what scrolls around the table has gone past its end. */
const isBelow = (grid: Grid, { table }: View) =>
  !table.node.contains(grid.scroller) && grid.topOf(table) + (boxOf(table)?.height ?? 0) < grid.scroller.scrollTop;

/** Goes down the grid until it has the part. Says how many rows it jumped over, and where it stopped if rows follow. */
async function* walkDown(grid: Grid, top: number, { offset, limit = Number.POSITIVE_INFINITY }: Part) {
  const { scroller } = grid;
  grid.anchor = undefined;
  let view = yield* grid.scroll({ top });
  const first = view.rows[0]?.index;
  const isCounted = first !== undefined && view.rows.some(({ index }) => index === first + 1);
  const start = isCounted ? first + offset : Number.NEGATIVE_INFINITY;
  if (isCounted) view = yield* jumpTo(grid, view, start);
  const extent = {
    first,
    skipped: isCounted ? offset : 0,
    pinned: view.pinned.map((row) => ({ ...row, leads: row.top < (view.rows[0]?.top ?? 0) })),
  };
  for (let last: DrawnRow | undefined; ; yield) {
    const rows = view.rows.filter(({ key }) => key >= start);
    const isLost = last ? rows.length === 0 : !view.rows[0] || (isCounted && view.rows[0].key > start);
    if (isLost) throw new Refusal('lost its place as it was scrolled. Try again', 'observation_failed');
    grid.keep(view.headers, rows);
    const next = endOfRun(rows, last);
    if (!next) return { ...extent, until: undefined };
    if ((isCounted ? next.key - start : grid.rows.size - 2 - offset) >= limit) return { ...extent, until: next.key };
    const isAtEnd = scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 1;
    const hasPassed = next === last && next.top + next.height < scroller.scrollTop;
    // Past a gap, such as a row's open details, the next row is the first in view.
    const after = (hasPassed && rows.find((row) => row.key > next.key && row.top >= next.top)) || next;
    // Rows with no number are counted from the last one, so that must stay in view.
    const isPast = next.index === undefined ? next.top <= scroller.scrollTop + 1 : isBelow(grid, view);
    if (next === last && (isAtEnd || isPast)) return { ...extent, until: undefined };
    [last, grid.anchor] = [after, after];
    const further = Math.max(after.top - after.height, scroller.scrollTop + Math.max(after.height, 1));
    view = yield* grid.scroll({ top: after.index === undefined ? Math.min(further, after.top) : further });
  }
}

/** Where to scroll sideways, if the grid numbers its columns and has more than it has given. */
function nextColumns({ table, rows }: View, across: Element): number | undefined {
  const cells = rows.flatMap((row) => (row.key === rows[0]?.key ? row.cells.filter((cell) => cell !== undefined) : []));
  const isAtEnd = Math.abs(across.scrollLeft) + across.clientWidth >= across.scrollWidth - 1;
  const isAll = cells.length >= (numberIn(table, 'aria-colcount') ?? Number.POSITIVE_INFINITY);
  if (isAtEnd || isAll || !cells.every((cell) => cell.has('aria-colindex'))) return undefined;
  const sign = getComputedStyle(across).direction === 'rtl' ? -1 : 1;
  return across.scrollLeft + sign * across.clientWidth * SIDEWAYS_STEP;
}

const inOrder = (all: Map<number, Cells>, until = Number.POSITIVE_INFINITY) =>
  [...all].sort(([a], [b]) => a - b).flatMap(([key, cells]) => (key <= until ? [cells] : []));

async function* readScrolling(id: number, table: DomNode, body: Row[], part: Part): Task<Rows> {
  const widest = body.reduce((a, b) => (b.node.size > a.node.size ? b : a)).node;
  const scroller = scrollerAround(widest, 'y')?.element ?? document.scrollingElement ?? document.documentElement;
  const across = scrollerAround(widest, 'x')?.element ?? scroller;
  const before = { top: scroller.scrollTop, left: across.scrollLeft };
  const grid = new Grid(() => tableIn(id), scroller);
  // Rows that are not drawn can lie above the table, as well as in it.
  const isOnly = ({ subtree }: DomNode) => subtree.every((node) => table.contains(node) || !isWords(node));
  const top = table.node.contains(scroller)
    ? 0
    : grid.topOf(table.parent && isOnly(table.parent) ? table.parent : table);
  try {
    for (let left: number | undefined = 0; ; ) {
      yield* grid.scroll({ left }, across);
      const { first = 1, skipped, until, pinned } = yield* walkDown(grid, top, part);
      const view = grid.look();
      left = nextColumns(view, across);
      if (left !== undefined) continue;
      const pinnedAt = (leads: boolean) => pinned.flatMap((row) => (row.leads === leads ? [row.texts] : []));
      const rows = [...pinnedAt(true), ...inOrder(grid.rows, until), ...(until === undefined ? pinnedAt(false) : [])];
      const count = Math.max(grid.headers.size, first - 1) + skipped + rows.length;
      const more = until !== undefined || declaresMore(view.table, count, rows.length > part.offset - skipped);
      return { headers: inOrder(grid.headers), rows: rows.slice(part.offset - skipped), more };
    }
  } finally {
    yield* grid.scroll({ left: before.left }, across);
    yield* grid.scroll({ top: before.top });
  }
}

export async function* readTable(id: number, part: Part): Task<Rows> {
  const table = tableIn(id);
  const { headers, body } = tableParts(table);
  if (body.length === 0 && hasRowsWithoutRoles(table))
    throw new Refusal('does not mark its rows as rows. Scroll, and observe their text', 'observation_failed');
  const isNumbered = body.some(({ index, cells }) => index ?? cells.some((cell) => cell?.has('aria-colindex')));
  const nodes = body.map(({ node }) => node);
  const isAllDrawn = numberIn(table, 'aria-rowcount') === headers.length + body.length && !table.has('aria-colcount');
  if (!isAllDrawn && (isNumbered || hasRoomForMore(nodes, table, boxOfItem(nodes[0] ?? table).height * 0.9)))
    return yield* readScrolling(id, table, body, part);
  const end = part.offset + (part.limit ?? body.length);
  let characters = 0;
  const rows = body.slice(part.offset, end).map((row) => {
    const texts = textsOf(row);
    characters += texts.join().length;
    assertFits(characters);
    return texts;
  });
  const more = end < body.length || declaresMore(table, headers.length + body.length, rows.length > 0);
  return { headers: headers.map(headingsOf), rows, more };
}
