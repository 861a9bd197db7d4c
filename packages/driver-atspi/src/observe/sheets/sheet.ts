// LibreOffice makes a new object each time that it is asked for a cell, and never frees it. So each is used for as long
// as it lives. Renewing its lease with `Collection.GetTree` works, but leaks in turn.
// An object that has given a text goes on giving it once the cell is emptied, so only a new one can be sure of a text.
import { type Application, method } from '../../bus/application.ts';
import type { Point, Rectangle } from '../../x11/types.ts';
import { centreOf } from '../placement.ts';
import { cellAt, range } from '../table.ts';
import { addressOf, type CellPlace, parseAddress } from './address.ts';

/** ATK's bridge forgets such an object after 15 s. */
export const OBJECT_LIFE_MS = 12_000;
/** If more lines than this lie between the view's edges, most are hidden, and the others are found by their points. */
const MAX_LINES = 200;
const POINT_STEP = 6;
/** In place of the text of a formula that seems to have failed. */
export const ERROR_TEXT = '#ERROR?';

/** A row or column in view, in the toolkit's coordinates. */
export interface Line {
  index: number;
  start: number;
  size: number;
}

export interface Lines {
  rows: Line[];
  columns: Line[];
}

/** One sheet of a spreadsheet, as one of its panes shows it. Each pane gives the text of every cell. */
export class Sheet {
  readonly path: string;
  /** What the formula line says. The cell at the cursor always has the same object, so nothing else tells. */
  isEmptyAtCursor = false;
  readonly #application: Application;
  readonly #objects = new Map<string, { path: Promise<string | undefined>; madeAt: number; isFilled?: boolean }>();
  readonly #atPoints = new Map<string, { place: CellPlace; extents: string }>();

  constructor(application: Application, path: string) {
    this.#application = application;
    this.path = path;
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

  /** Stops using the objects that have given a text. */
  dropFilled(addresses: Iterable<string> = this.#objects.keys()): void {
    for (const address of addresses) if (this.#objects.get(address)?.isFilled) this.#objects.delete(address);
  }

  /** Can be out of date for an object's life, if a person has emptied the cell. */
  async textAt(place: CellPlace): Promise<string> {
    const path = await this.objectOf(place);
    const text = path && (await this.#application.ask<string>(method(path, 'Text', 'GetText', 'ii', 0, -1)));
    // A cell that cannot be read must not pass for an empty one.
    if (text === undefined) throw new Error(`The sheet did not give its cell ${addressOf(place)}.`);
    const made = this.#objects.get(addressOf(place));
    if (made && text) made.isFilled = true;
    const states = path && text && this.isEmptyAtCursor ? await this.#application.statesOf(path) : undefined;
    // A protected cell can keep its formula from the line.
    return states?.focused && states.editable ? '' : text;
  }

  /**
   * A formula that fails has no text, like one that gives "". Only its alignment differs: to the right, as a number's.
   * An alignment that was set by hand hides that, or imitates it.
   */
  async errorAt(place: CellPlace): Promise<string> {
    const path = await this.objectOf(place);
    if (!path || !(await this.#application.attributesOf(path)).Formula) return '';
    const look = await this.#application.ask<Record<string, string>>(method(path, 'Text', 'GetDefaultAttributes'));
    return look?.justification === 'right' ? ERROR_TEXT : '';
  }

  /** The cell's text as it is now, or the mark of an error. */
  async valueAt(place: CellPlace): Promise<string> {
    this.dropFilled([addressOf(place)]);
    return (await this.textAt(place)) || this.errorAt(place);
  }

  /** How many rows or columns the cell takes up. More than one only for the first cell of a merged range. */
  async spanAt({ row, column }: CellPlace, kind: keyof CellPlace): Promise<number> {
    const member = kind === 'row' ? 'GetRowExtentAt' : 'GetColumnExtentAt';
    return (await this.#application.ask<number>(method(this.path, 'Table', member, 'ii', row, column))) || 1;
  }

  /** The first cell of the merged range that covers this one, if that is in view. */
  async coverOf(place: CellPlace): Promise<CellPlace | undefined> {
    const extents = await this.extentsAt(place);
    const first = extents && (await this.#askAt(centreOf(extents)));
    if (!first || addressOf(first) === addressOf(place)) return undefined;
    const reaches = async (kind: keyof CellPlace) =>
      first[kind] <= place[kind] && place[kind] < first[kind] + (await this.spanAt(first, kind));
    return (await reaches('row')) && (await reaches('column')) ? first : undefined;
  }

  async extentsAt(place: CellPlace): Promise<Rectangle | undefined> {
    const path = await this.objectOf(place);
    return path ? this.#application.extentsOf(path) : undefined;
  }

  /** The rows and columns in view. */
  async lines(): Promise<Lines> {
    const extents = await this.#application.extentsOf(this.path);
    if (!extents) return { rows: [], columns: [] };
    const { x, y, width, height } = extents;
    const corners = [y + 1, y + height - 2].flatMap((y) => [x + 1, x + width - 2].map((x) => this.#placeAt({ x, y })));
    const [a, b, c, d] = await Promise.all(corners);
    if (!a || !b || !c || !d) return { rows: [], columns: [] };
    // A merged range answers with its first cell, so each edge is asked at both ends.
    const first = { row: Math.max(a.row, b.row), column: Math.max(a.column, c.column) };
    const last = { row: Math.max(c.row, d.row), column: Math.max(b.column, d.column) };
    const along = (kind: keyof CellPlace) => this.#lines(extents, kind, first, last);
    const [rows, columns] = await Promise.all([along('row'), along('column')]);
    return { rows, columns };
  }

  async #askAt(point: Point): Promise<CellPlace | undefined> {
    const path = await this.#application.childAt(this.path, point);
    return path ? parseAddress(/\w+$/.exec(await this.#application.nameOf(path))?.[0]) : undefined;
  }

  /** The cell at a point. To ask makes an object, so the last answer is kept for as long as that cell stays in its place. */
  async #placeAt(point: Point): Promise<CellPlace | undefined> {
    const key = JSON.stringify(point);
    const placeOf = async (place: CellPlace) => JSON.stringify((await this.extentsAt(place)) ?? null);
    const known = this.#atPoints.get(key);
    if (known && known.extents === (await placeOf(known.place))) return known.place;
    const place = await this.#askAt(point);
    const extents = place && (await placeOf(place));
    if (place && extents && extents !== 'null') this.#atPoints.set(key, { place, extents });
    return place;
  }

  async #lines(view: Rectangle, kind: keyof CellPlace, first: CellPlace, last: CellPlace): Promise<Line[]> {
    const [axis, size] = kind === 'row' ? (['y', 'height'] as const) : (['x', 'width'] as const);
    const placeAt = (offset: number) => this.#placeAt({ x: view.x + 1, y: view.y + 1, [axis]: view[axis] + offset });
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
