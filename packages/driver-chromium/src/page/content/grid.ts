// A grid that draws only the rows in view: scrolls it, and collects what it shows.
import { Refusal } from '../act/refusal.ts';
import { NEXT_FRAME } from '../channel.ts';
import type { DomNode } from '../dom/nodes.ts';
import { boxOfItem } from '../dom/room.ts';
import { styleOf } from '../dom/style.ts';
import { nextFrame, sleep } from '../drawing.ts';
import { beginWork, settle } from '../settle.ts';
import type { Task } from '../task.ts';
import { workStatus } from '../work.ts';
import { assertFits, type Cells, headingsOf, textsOf } from './cells.ts';
import { type Row, tableParts } from './rows.ts';

const LOADING_MS = 10_000;
const BLANK_MS = 4_000;
const MAX_FRAMES = 10;

export interface DrawnRow extends Row {
  /** From the start of the scrolling area. */
  top: number;
  height: number;
  /** Its `aria-rowindex`, or else its number as counted from the top. */
  key: number;
  texts: Cells;
}

export interface View {
  table: DomNode;
  headers: Row[];
  /** From the top down. */
  rows: DrawnRow[];
  /** Rows with no number that stay in view as the others scroll. */
  pinned: DrawnRow[];
}

const lineOf = ({ texts }: DrawnRow) => texts.join('\t');
const isBlank = (row: DrawnRow) => lineOf(row).trim() === '';
const linesOf = ({ rows }: View) => rows.map(lineOf).join('\n');

/** A row can come in parts, as it does where some columns are pinned. */
function merge(all: Map<number, Cells>, key: number, texts: Cells): void {
  const known = all.get(key) ?? [];
  for (const [column, text] of texts.entries()) if (text !== undefined) known[column] = text;
  all.set(key, known);
}

export class Grid {
  readonly scroller: Element;
  readonly headers = new Map<number, Cells>();
  readonly rows = new Map<number, Cells>();
  readonly #findTable: () => DomNode;
  readonly #lines = new Set<string>();
  /** The row from which those with no number are counted. */
  anchor: DrawnRow | undefined;
  #hasBlankRows = false;
  #characters = 0;
  /** Whether it fills its rows in late. Undefined until it has been scrolled and watched. */
  #isLate: boolean | undefined;

  constructor(findTable: () => DomNode, scroller: Element) {
    this.#findTable = findTable;
    this.scroller = scroller;
  }

  topOf(node: DomNode): number {
    const { scroller } = this;
    const origin = scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().y;
    return boxOfItem(node).y - origin + scroller.scrollTop;
  }

  look(): View {
    const table = this.#findTable();
    const { headers, body } = tableParts(table);
    const all = body.map((row) => {
      const [top, { height }] = [this.topOf(row.node), boxOfItem(row.node)];
      return { ...row, top, height, key: row.index ?? 0, texts: textsOf(row) };
    });
    if (all.every(({ index }) => index !== undefined)) return { table, headers, rows: all, pinned: [] };
    const pinned = all.filter((row) => this.#isPinned(row));
    const moving = pinned.length < all.length ? all.filter((row) => !pinned.includes(row)) : all;
    return { table, headers, rows: this.#count(moving), pinned: moving === all ? [] : pinned };
  }

  #isPinned({ node, cells }: Row): boolean {
    const { scroller } = this;
    const sticks = (at: DomNode | undefined) =>
      !!at?.element &&
      styleOf(at).position === 'sticky' &&
      (styleOf(at).top !== 'auto' || styleOf(at).bottom !== 'auto');
    const inside = node.lineage.filter((at) => at.node !== scroller && scroller.contains(at.node));
    return inside.length === 0 || inside.some(sticks) || cells.every(sticks);
  }

  /**
   * Numbers the rows by finding the anchor among them. Places cannot be trusted, since grids correct their guesses of the
   * rows' heights as they scroll. There are none if the anchor has gone.
   */
  #count(all: DrawnRow[]): DrawnRow[] {
    const { anchor, scroller } = this;
    // A grid can keep a row drawn far from the others, as when it has the focus.
    const isNear = ({ top }: DrawnRow) => Math.abs(top - scroller.scrollTop) < 3 * Math.max(scroller.clientHeight, 300);
    const rows = all.filter(isNear).sort((a, b) => a.top - b.top);
    const distance = (row: DrawnRow) => Math.abs(row.top - (anchor?.top ?? 0));
    const nearest = rows.toSorted((a, b) => distance(a) - distance(b));
    const same = anchor
      ? (nearest.find((row) => lineOf(row) === lineOf(anchor)) ?? nearest.find((row) => distance(row) < row.height / 4))
      : rows[0];
    if (!same) return [];
    const first = (anchor?.key ?? 0) - rows.indexOf(same);
    return rows.map((row, at) => ({ ...row, key: first + at }));
  }

  /**
   * Scrolls, and gives the rows once they are drawn. Grids start timers as they scroll, and to wait for those each time
   * would take minutes. So it waits only when the rows do not look loaded, or have once changed late.
   */
  async *scroll(to: ScrollToOptions, element = this.scroller): Task<View> {
    const [top, left] = [element.scrollTop, element.scrollLeft];
    element.scrollTo({ ...to, behavior: 'instant' });
    if (element.scrollTop === top && element.scrollLeft === left) return this.look();
    beginWork();
    await nextFrame();
    for (let frame = 0; frame < MAX_FRAMES && workStatus().own.includes(NEXT_FRAME); frame++) await nextFrame();
    const early = this.look();
    const looksLoaded = this.#looksLoaded(early);
    if (looksLoaded && this.#isLate === false) return early;
    for (const until = performance.now() + LOADING_MS; (await settle(100)).length > 0; yield) {
      if (performance.now() > until) throw new Refusal('is still loading its rows', 'observation_failed');
    }
    let late = this.look();
    // A timer that is too long to be followed may still be about to ask for them.
    for (const until = performance.now() + BLANK_MS; !this.#hasBlankRows && late.rows.some(isBlank); yield) {
      this.#hasBlankRows = performance.now() > until;
      await sleep(100);
      late = this.look();
    }
    if (looksLoaded) this.#isLate ||= linesOf(early) !== linesOf(late);
    return late;
  }

  keep(headers: Row[], rows: DrawnRow[]): void {
    for (const [at, row] of headers.entries()) {
      const [known, texts] = [this.headers.get(row.index ?? at), headingsOf(row)];
      if (texts.some((text, column) => text && known?.[column] && text !== known[column]))
        throw new Refusal('gives its columns other numbers as it scrolls', 'observation_failed');
      merge(this.headers, row.index ?? at, texts);
    }
    for (const row of rows) {
      const line = lineOf(row);
      if (!this.rows.has(row.key)) this.#characters += line.length;
      this.#lines.add(line);
      merge(this.rows, row.key, row.texts);
    }
    assertFits(this.#characters);
  }

  /** Placeholders are blank or all alike, and a row that is used again may still have its old text. */
  #looksLoaded({ rows }: View): boolean {
    const fresh = rows.filter(({ key }) => !this.rows.has(key));
    const keys = new Map(fresh.map((row) => [lineOf(row), row.key]));
    const isOdd = (row: DrawnRow) => {
      const line = lineOf(row);
      return isBlank(row) || this.#lines.has(line) || keys.get(line) !== row.key;
    };
    const awaitsServer = workStatus().own.some((name) => name !== 'a timer' && name !== NEXT_FRAME);
    return fresh.length > 0 && !fresh.some(isOdd) && !awaitsServer;
  }
}
