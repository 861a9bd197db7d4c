// LibreOffice makes a new object each time that it is asked for a cell, and never frees it. So an object is used for as
// long as it lives, and a cell is read again only after the sheet has said that it changed.
import { type Application, method } from '../../bus/application.ts';
import type { Rectangle } from '../../x11/types.ts';
import { cellAt, range } from '../table.ts';
import { addressOf, type CellPlace, parseAddress } from './address.ts';

/** ATK's bridge forgets such an object after 15 s. */
const OBJECT_LIFE_MS = 12_000;
/** If more lines than this lie between the view's edges, most are hidden, and the others are found by their points. */
const MAX_LINES = 200;
const POINT_STEP = 6;
const MAX_REMEMBERED = 200_000;

/** A row or column in view, in the toolkit's coordinates. */
interface Line {
  index: number;
  start: number;
  size: number;
}

export interface Grid {
  rows: Line[];
  columns: Line[];
  /** By row and column of the above. */
  texts: string[][];
}

/** One sheet of a spreadsheet. */
export class Sheet {
  readonly path: string;
  readonly #application: Application;
  readonly #objects = new Map<string, { path: Promise<string | undefined>; madeAt: number }>();
  #known: { extents: string; grid: Grid } | undefined;
  #texts = new Map<string, string>();
  #changes = 0;

  constructor(application: Application, path: string) {
    this.#application = application;
    this.path = path;
  }

  noteChange(what: 'view' | 'content'): void {
    this.#changes++;
    this.#known = undefined;
    if (what === 'content') this.#texts = new Map();
  }

  /** As `textAt`, but from memory if the content has not changed. Events must have been caught up with. */
  async knownTextAt(place: CellPlace): Promise<string> {
    if (this.#texts.size > MAX_REMEMBERED) this.#texts = new Map();
    const [texts, address] = [this.#texts, addressOf(place)];
    const text = texts.get(address) ?? (await this.textAt(place));
    texts.set(address, text);
    return text;
  }

  /** The path of a cell's object. Use it at once. */
  objectOf(place: CellPlace): Promise<string | undefined> {
    const now = performance.now();
    for (const [address, { madeAt }] of this.#objects) {
      if (now - madeAt < OBJECT_LIFE_MS) break;
      this.#objects.delete(address);
    }
    const address = addressOf(place);
    const made = this.#objects.get(address) ?? {
      path: cellAt(this.#application, this.path, place.row, place.column),
      madeAt: now,
    };
    this.#objects.set(address, made);
    made.path.catch(() => this.#objects.delete(address));
    return made.path;
  }

  async textAt(place: CellPlace): Promise<string> {
    const path = await this.objectOf(place);
    const text = path && (await this.#application.ask<string>(method(path, 'Text', 'GetText', 'ii', 0, -1)));
    // A cell that cannot be read must not pass for an empty one.
    if (text === undefined) throw new Error(`The sheet did not give its cell ${addressOf(place)}.`);
    return text;
  }

  async extentsAt(place: CellPlace): Promise<Rectangle | undefined> {
    const path = await this.objectOf(place);
    return path ? this.#application.extentsOf(path) : undefined;
  }

  /** The cells within `extents`, which are the sheet's own. */
  async inView(extents: Rectangle): Promise<Grid> {
    const key = JSON.stringify(extents);
    if (this.#known?.extents === key) return this.#known.grid;
    const changes = this.#changes;
    const [rows, columns] = await Promise.all([this.#lines(extents, 'row'), this.#lines(extents, 'column')]);
    const textsOf = ({ index: row }: Line) => columns.map(({ index: column }) => this.knownTextAt({ row, column }));
    const grid = { rows, columns, texts: await Promise.all(rows.map((row) => Promise.all(textsOf(row)))) };
    if (changes === this.#changes) this.#known = { extents: key, grid };
    return grid;
  }

  async #lines(view: Rectangle, kind: keyof CellPlace): Promise<Line[]> {
    const [axis, size] = kind === 'row' ? (['y', 'height'] as const) : (['x', 'width'] as const);
    const placeAt = async (offset: number) => {
      const point = { x: view.x + 1, y: view.y + 1, [axis]: view[axis] + offset };
      const path = await this.#application.childAt(this.path, point);
      return path ? parseAddress(/\w+$/.exec(await this.#application.nameOf(path))?.[0]) : undefined;
    };
    const [first, last] = await Promise.all([placeAt(1), placeAt(view[size] - 2)]);
    if (!first || !last) return [];
    // A sheet can run from right to left.
    const [low, high] = [Math.min(first[kind], last[kind]), Math.max(first[kind], last[kind])];
    const sampled = async () => {
      const places = await Promise.all(range(0, view[size] / POINT_STEP).map((step) => placeAt(1 + step * POINT_STEP)));
      return [...new Set(places.flatMap((place) => place?.[kind] ?? []))];
    };
    const indices = high - low < MAX_LINES ? range(low, high + 1) : await sampled();
    const measured = indices.map(async (index) => {
      const box = await this.extentsAt({ ...first, [kind]: index });
      return box ? [{ index, start: box[axis], size: box[size] }] : [];
    });
    // A merged cell reaches over the lines that follow its own.
    return (await Promise.all(measured)).flat().map((line, at, lines) => {
      const gap = (lines[at + 1]?.start ?? 0) - line.start;
      return gap > 0 ? { ...line, size: Math.min(line.size, gap) } : line;
    });
  }
}
