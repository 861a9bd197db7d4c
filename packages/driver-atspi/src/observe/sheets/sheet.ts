// LibreOffice makes a new object each time that it is asked for a cell, and never frees it. So each is used for as long
// as it lives. No text can be remembered in its place, since the sheet sends no event when its content changes.
import { type Application, method } from '../../bus/application.ts';
import type { Point, Rectangle } from '../../x11/types.ts';
import { cellAt, range } from '../table.ts';
import { addressOf, type CellPlace, parseAddress } from './address.ts';

/** ATK's bridge forgets such an object after 15 s. */
const OBJECT_LIFE_MS = 12_000;
/** If more lines than this lie between the view's edges, most are hidden, and the others are found by their points. */
const MAX_LINES = 200;
const POINT_STEP = 6;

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
    const { rows, columns } = await this.linesIn(extents);
    const textsOf = ({ index: row }: Line) => columns.map(({ index: column }) => this.textAt({ row, column }));
    return { rows, columns, texts: await Promise.all(rows.map((row) => Promise.all(textsOf(row)))) };
  }

  async linesIn(extents: Rectangle): Promise<Omit<Grid, 'texts'>> {
    const [rows, columns] = await Promise.all([this.#lines(extents, 'row'), this.#lines(extents, 'column')]);
    return { rows, columns };
  }

  /** The cell at a point. To ask makes an object, so the last answer is kept for as long as that cell stays in its place. */
  async #placeAt(point: Point): Promise<CellPlace | undefined> {
    const key = JSON.stringify(point);
    const placeOf = async (place: CellPlace) => JSON.stringify((await this.extentsAt(place)) ?? null);
    const known = this.#atPoints.get(key);
    if (known && known.extents === (await placeOf(known.place))) return known.place;
    const path = await this.#application.childAt(this.path, point);
    const place = path ? parseAddress(/\w+$/.exec(await this.#application.nameOf(path))?.[0]) : undefined;
    const extents = place && (await placeOf(place));
    if (place && extents && extents !== 'null') this.#atPoints.set(key, { place, extents });
    return place;
  }

  async #lines(view: Rectangle, kind: keyof CellPlace): Promise<Line[]> {
    const [axis, size] = kind === 'row' ? (['y', 'height'] as const) : (['x', 'width'] as const);
    const placeAt = (offset: number) => this.#placeAt({ x: view.x + 1, y: view.y + 1, [axis]: view[axis] + offset });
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
