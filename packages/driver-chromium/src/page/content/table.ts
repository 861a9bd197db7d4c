// The page's side of `readTable`. A grid that draws only the rows in view is scrolled from end to end.
import { MAX_CHARACTERS } from '../../limits.ts';
import { lookAfresh, requireEntry } from '../act/identity.ts';
import { Refusal } from '../act/refusal.ts';
import { NEXT_FRAME } from '../channel.ts';
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { textOf, tidy } from '../dom/text.ts';
import { nextFrame } from '../drawing.ts';
import { entryOf } from '../read/listing.ts';
import { roleOf } from '../read/roles.ts';
import { beginWork, settle } from '../settle.ts';
import type { Task } from '../task.ts';
import { workStatus } from '../work.ts';
import { hasRoomForMore, isTable, numberIn, type Row, scrollerAround, tableParts } from './rows.ts';
import { stateIn, textWithValues, tooMuchText } from './text.ts';

const LOADING_MS = 10_000;
const MAX_FRAMES = 10;
const MAX_JUMPS = 10;

type Cells = (string | undefined)[];

export interface Rows {
  headers: Cells[];
  /** From the offset on. */
  rows: Cells[];
  more: boolean;
}

interface Window {
  offset: number;
  limit?: number;
}

function tableIn(id: number): DomNode {
  const { node } = requireEntry(id);
  if (isTable(node)) return node;
  const inner = node.subtree.filter((part) => part.element && isTable(part) && isVisible(part));
  const outermost = inner.filter((table) => !table.above((at) => inner.includes(at)));
  const [first] = new Set(outermost.map((table) => tableParts(table).body[0]?.node));
  const same = outermost.filter((table) => tableParts(table).body[0]?.node === first);
  if (same[0] && same.length === outermost.length) return same[0];
  throw new Refusal(inner.length > 0 ? 'holds several tables. Name one of them' : 'is not a table, and holds none');
}

const textOfCell = (cell: DomNode) => tidy(textWithValues(cell)) || (stateIn(cell) ?? entryOf(cell)?.label ?? '');
const textsOf = ({ cells }: Row): Cells => Array.from(cells, (cell) => cell && textOfCell(cell));

/** A filter in a header has no words of its own. */
const headingsOf = ({ cells }: Row): Cells =>
  Array.from(
    cells,
    (cell) => cell && (textOf(cell) || (roleOf(cell) === 'columnheader' && entryOf(cell)?.label) || ''),
  );

function assertFits(characters: number): void {
  if (characters > MAX_CHARACTERS) throw tooMuchText('Read it in parts, with offset and limit');
}

/** Whether the table says that it has more rows than the last one here, as one with pages does. */
function declaresMore(table: DomNode, headers: number, first: number | undefined, count: number): boolean {
  const declared = numberIn(table, 'aria-rowcount') ?? 0;
  return declared < 0 || Math.max(headers, (first ?? 1) - 1) + count < declared;
}

/** One walk over a grid. It knows a row by its `aria-rowindex`, or else by its place in the scrolling area. */
class Walk {
  readonly headers = new Map<number, Cells>();
  readonly rows = new Map<number, Cells>();
  readonly #id: number;
  readonly #scroller: Element;
  readonly #texts = new Set<string>();
  /** Rows that stay in view as the others scroll, by their text. */
  readonly #places = new WeakMap<Node, { key: number; text: string }>();
  #characters = 0;
  /** Whether the grid has been seen to fill its rows in late. */
  #isSlow: boolean | undefined;

  constructor(id: number, scroller: Element) {
    this.#id = id;
    this.#scroller = scroller;
  }

  /** The rows that are drawn, from the top down. */
  look() {
    lookAfresh();
    const { headers, body } = tableParts(tableIn(this.#id));
    const { scrollTop } = this.#scroller;
    const origin = this.#scroller === document.scrollingElement ? 0 : this.#scroller.getBoundingClientRect().y;
    const rows = body.map((row) => {
      const { y = 0, height = 0 } = boxOf(row.node) ?? {};
      const top = y - origin + scrollTop;
      return { ...row, top, height, key: row.index ?? Math.round(top), texts: textsOf(row) };
    });
    return { headers, rows: rows.sort((a, b) => a.key - b.key) };
  }

  /** Placeholders are blank or all alike, and a row that is used again may still have its old text. */
  #looksLoaded(rows: Drawn[]): boolean {
    const fresh = rows.filter(({ key }) => !this.rows.has(key));
    const texts = fresh.map(({ key, texts }) => [key, texts.join('\t')] as const);
    const isOdd = ([key, text]: (typeof texts)[number]) =>
      text.trim() === '' || this.#texts.has(text) || texts.some(([other, same]) => other !== key && same === text);
    return fresh.length > 0 && !texts.some(isOdd) && workStatus().own.every((name) => /^[a-z ]+$/.test(name));
  }

  /** Scrolls, and gives the rows once they are drawn. Waiting for the page to settle each time would take minutes. */
  async *scroll(element: Element, to: ScrollToOptions): Task<ReturnType<Walk['look']>> {
    beginWork();
    element.scrollTo({ ...to, behavior: 'instant' });
    await nextFrame();
    for (let frame = 0; frame < MAX_FRAMES && workStatus().own.includes(NEXT_FRAME); frame++) await nextFrame();
    const early = this.look();
    const looksLoaded = this.#looksLoaded(early.rows);
    if (looksLoaded && this.#isSlow === false) return early;
    for (const until = performance.now() + LOADING_MS; (await settle(100)).length > 0; yield) {
      if (performance.now() > until)
        throw new Refusal({ reason: 'is still loading its rows', code: 'observation_failed' });
    }
    const late = this.look();
    const textIn = ({ rows }: typeof late) => JSON.stringify(rows.map(({ texts }) => texts));
    if (looksLoaded && this.rows.size > 0) this.#isSlow ||= textIn(early) !== textIn(late);
    return late;
  }

  /** Keeps the rows. Returns the last of those that follow on from `after` with none missing. */
  keep({ headers, rows }: ReturnType<Walk['look']>, after: Drawn | undefined): Drawn | undefined {
    const merge = (all: Map<number, Cells>, key: number, texts: Cells) => {
      const known = all.get(key) ?? [];
      for (const [column, text] of texts.entries()) if (text !== undefined) known[column] = text;
      all.set(key, known);
    };
    for (const [at, row] of headers.entries()) merge(this.headers, row.index ?? at, headingsOf(row));
    let last = after;
    for (const row of rows) {
      const text = row.texts.join('\t');
      // A place can be rounded either way, and a row that is pinned or measured late has a new one each time.
      const known = row.index === undefined ? this.#places.get(row.node.node) : undefined;
      const moved = known?.text === text && !this.#repeats.has(text) ? known.key : undefined;
      for (const key of row.index === undefined ? [moved, row.key - 1, row.key + 1] : []) this.rows.delete(key ?? -1);
      if (!this.rows.has(row.key) && moved === undefined && this.#texts.has(text)) this.#repeats.add(text);
      if (!this.rows.has(row.key)) this.#characters += text.length;
      merge(this.rows, row.key, row.texts);
      this.#places.set(row.node.node, { key: row.key, text });
      this.#texts.add(text);
      const follows =
        !last || (row.key > last.key && (row.key === last.key + 1 || row.top < last.top + last.height * 1.9));
      if (follows) last = row;
    }
    assertFits(this.#characters);
    return last;
  }

  readonly #repeats = new Set<string>();
}

type Drawn = Row & { top: number; height: number; key: number; texts: Cells };

/** Goes down the grid until it has passed `end` rows. Returns how many it left out at the start, and whether more follow. */
async function* walkDown(walk: Walk, scroller: Element, top: number, { offset, limit }: Window) {
  let seen = yield* walk.scroll(scroller, { top });
  const [first] = seen.rows;
  const counts = first?.index !== undefined && seen.rows.some(({ index }) => index === first.key + 1);
  const start = counts && first ? first.key + offset : Number.NEGATIVE_INFINITY;
  const nearest = () =>
    seen.rows.reduce((a, b) => (Math.abs(b.top - scroller.scrollTop) < Math.abs(a.top - scroller.scrollTop) ? b : a));
  for (let jump = 0; counts && jump < MAX_JUMPS && !seen.rows.some(({ key }) => key === start); jump++) {
    const { key, top: from, height } = nearest();
    const before = scroller.scrollTop;
    seen = yield* walk.scroll(scroller, { top: from + (start - key) * height });
    if (scroller.scrollTop === before) break;
  }
  const wanted = (counts ? 0 : offset) + (limit ?? Number.POSITIVE_INFINITY);
  let last = walk.keep({ ...seen, rows: seen.rows.filter(({ key }) => key >= start) }, undefined);
  const passed = () => (counts ? (last?.key ?? 0) - start + 1 : walk.rows.size - 1);
  while (last && passed() <= wanted) {
    seen = yield* walk.scroll(scroller, { top: Math.max(last.top - last.height, scroller.scrollTop + last.height) });
    const next = walk.keep({ ...seen, rows: seen.rows.filter(({ key }) => key >= start) }, last);
    const atEnd = scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 1;
    if (next === last && (atEnd || last.top + last.height < scroller.scrollTop)) break;
    last = next;
    yield;
  }
  const hasLeft = last !== undefined && passed() > wanted;
  return { first: first?.index, skipped: counts ? offset : 0, until: hasLeft ? last?.key : undefined };
}

const inOrder = (all: Map<number, Cells>, until = Number.POSITIVE_INFINITY) =>
  [...all].sort(([a], [b]) => a - b).flatMap(([key, cells]) => (key <= until ? [cells] : []));

/** The place to scroll to sideways, if the grid numbers its columns and has more to the right of those drawn. */
function nextColumns(table: DomNode, { rows }: ReturnType<Walk['look']>, across: Element): number | undefined {
  const cells = rows
    .filter(({ key }) => key === rows[0]?.key)
    .flatMap((row) => row.cells.flatMap((cell) => cell ?? []));
  const isNumbered = cells.every((cell) => cell.has('aria-colindex'));
  const isAtEnd = Math.abs(across.scrollLeft) + across.clientWidth >= across.scrollWidth - 1;
  if (!isNumbered || isAtEnd || cells.length >= (numberIn(table, 'aria-colcount') ?? Number.POSITIVE_INFINITY))
    return undefined;
  return across.scrollLeft + across.clientWidth * 0.7 * (getComputedStyle(across).direction === 'rtl' ? -1 : 1);
}

async function* readScrolling(id: number, table: DomNode, body: Row[], window: Window): Task<Rows> {
  const widest = body.reduce((a, b) => (b.node.size > a.node.size ? b : a)).node;
  const scroller = scrollerAround(widest, 'y')?.element ?? document.scrollingElement ?? document.documentElement;
  const across = scrollerAround(widest, 'x')?.element ?? scroller;
  const [scrollTop, scrollLeft] = [scroller.scrollTop, across.scrollLeft];
  const isOwn = table.node.contains(scroller);
  const origin = scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().y;
  const top = isOwn ? 0 : (boxOf(table)?.y ?? 0) - origin + scrollTop;
  const walk = new Walk(id, scroller);
  try {
    if (scrollLeft !== 0) yield* walk.scroll(across, { left: 0 });
    for (;;) {
      const { first, skipped, until } = yield* walkDown(walk, scroller, top, window);
      const left = nextColumns(table, walk.look(), across);
      if (left !== undefined) {
        yield* walk.scroll(across, { left });
        continue;
      }
      const rows = inOrder(walk.rows, until);
      const more =
        until !== undefined ||
        (rows.length > 0 && declaresMore(tableIn(id), walk.headers.size, first, skipped + rows.length));
      return { headers: inOrder(walk.headers), rows: rows.slice(window.offset - skipped), more };
    }
  } finally {
    yield* walk.scroll(across, { left: scrollLeft });
    yield* walk.scroll(scroller, { top: scrollTop });
  }
}

export async function* readTable(id: number, window: Window): Task<Rows> {
  const table = tableIn(id);
  const { headers, body } = tableParts(table);
  const isNumbered = body.some(
    ({ index, cells }) => index !== undefined || cells.some((cell) => cell?.has('aria-colindex')),
  );
  if (
    body.length > 0 &&
    (isNumbered ||
      hasRoomForMore(
        body.map(({ node }) => node),
        table,
      ))
  )
    return yield* readScrolling(id, table, body, window);
  const end = window.offset + (window.limit ?? body.length);
  let characters = 0;
  const rows = body.slice(window.offset, end).map((row) => {
    const texts = textsOf(row);
    characters += texts.join().length;
    assertFits(characters);
    return texts;
  });
  return {
    headers: headers.map(headingsOf),
    rows,
    more: end < body.length || declaresMore(table, headers.length, 1, body.length),
  };
}
