// A grid that draws only the rows in view: scrolls it, and collects what it shows.
import { Refusal } from '../act/refusal.ts';
import { NEXT_FRAME } from '../channel.ts';
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { nextFrame } from '../drawing.ts';
import { beginWork, settle } from '../settle.ts';
import type { Task } from '../task.ts';
import { workStatus } from '../work.ts';
import { assertFits, type Cells, headingsOf, textsOf } from './cells.ts';
import { type Row, tableParts } from './rows.ts';

const LOADING_MS = 10_000;
const MAX_FRAMES = 10;

export interface DrawnRow extends Row {
  /** From the start of the scrolling area. */
  top: number;
  height: number;
  /** Its `aria-rowindex`, or else its top. */
  key: number;
  texts: Cells;
}

export interface View {
  table: DomNode;
  headers: Row[];
  /** From the top down. */
  rows: DrawnRow[];
}

const lineOf = ({ texts }: DrawnRow) => texts.join('\t');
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
  /** How many rows have had each text. */
  readonly #counts = new Map<string, number>();
  readonly #lastSeen = new WeakMap<Node, DrawnRow>();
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
    return (boxOf(node)?.y ?? 0) - origin + scroller.scrollTop;
  }

  look(): View {
    const table = this.#findTable();
    const { headers, body } = tableParts(table);
    const rows = body.map((row) => {
      const top = this.topOf(row.node);
      return {
        ...row,
        top,
        height: boxOf(row.node)?.height ?? 0,
        key: row.index ?? Math.round(top),
        texts: textsOf(row),
      };
    });
    return { table, headers, rows: rows.sort((a, b) => a.key - b.key) };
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
      if (performance.now() > until)
        throw new Refusal({ reason: 'is still loading its rows', code: 'observation_failed' });
    }
    const late = this.look();
    if (looksLoaded) this.#isLate ||= linesOf(early) !== linesOf(late);
    return late;
  }

  keep(headers: Row[], rows: DrawnRow[]): void {
    for (const [at, row] of headers.entries()) merge(this.headers, row.index ?? at, headingsOf(row));
    for (const row of rows) {
      const line = lineOf(row);
      const isKnown = this.rows.has(row.key) || (row.index === undefined && this.#forgetOldPlace(row));
      if (!isKnown) this.#counts.set(line, (this.#counts.get(line) ?? 0) + 1);
      if (!isKnown) this.#characters += line.length;
      merge(this.rows, row.key, row.texts);
      this.#lastSeen.set(row.node.node, row);
    }
    assertFits(this.#characters);
  }

  /** A place can be rounded either way, and a row that is pinned or measured late moves. Returns whether it has. */
  #forgetOldPlace(row: DrawnRow): boolean {
    const before = this.#lastSeen.get(row.node.node);
    const hasMoved = before && lineOf(before) === lineOf(row) && this.#counts.get(lineOf(row)) === 1;
    return [row.key - 1, row.key + 1, ...(hasMoved ? [before.key] : [])].some((key) => this.rows.delete(key));
  }

  /** Placeholders are blank or all alike, and a row that is used again may still have its old text. */
  #looksLoaded({ rows }: View): boolean {
    const fresh = rows.filter(({ key }) => !this.rows.has(key));
    const keys = new Map(fresh.map((row) => [lineOf(row), row.key]));
    const isOdd = (row: DrawnRow) => {
      const line = lineOf(row);
      return line.trim() === '' || this.#counts.has(line) || keys.get(line) !== row.key;
    };
    const awaitsServer = workStatus().own.some((name) => name !== 'a timer' && name !== NEXT_FRAME);
    return fresh.length > 0 && !fresh.some(isOdd) && !awaitsServer;
  }
}
