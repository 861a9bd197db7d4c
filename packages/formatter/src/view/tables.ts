// Which column each cell is in, so that a row with merged cells, or with some left out, still lines up with its header.
import type { ComputerUseElement } from '@computer-exec/program-api';
import { CELLS, setOf } from './tree.ts';

const TABLES = setOf('table grid treegrid');
const MAX_HEADER_ROWS = 3;
/** In the units of `bounds`. */
const MAX_MISALIGNMENT = 4;

type Cells = readonly ComputerUseElement[];

interface Table {
  /** The cells of its row that has the most. */
  columns: Cells;
  last?: Row;
}

interface Row {
  table: Table;
  cells: ComputerUseElement[];
  previous?: Row;
  /** The nearest header rows above it, or itself and those just above if it is one. */
  headers: Row[];
}

/** The columns from `start` up to `end` are the cell's own, or have no cell in this row. */
interface Place {
  cell: ComputerUseElement;
  start: number;
  end: number;
}

const isHeader = ({ cells }: Row) => 2 * cells.filter(({ role }) => role === 'columnheader').length >= cells.length;

/** A row that has fewer cells than there are columns has each in the first free column that begins where it does, or else in the next. */
function placesIn({ cells, table: { columns } }: Row): Place[] {
  const isRightToLeft = Number(columns.at(-2)?.bounds?.x) > Number(columns.at(-1)?.bounds?.x);
  const edgeOf = (cell?: ComputerUseElement) =>
    cell?.bounds ? cell.bounds.x + (isRightToLeft ? cell.bounds.width : 0) : Number.NaN;
  const places: Place[] = [];
  for (const [at, cell] of cells.entries()) {
    const before = places.at(-1);
    const next = before ? before.start + 1 : 0;
    const possible = columns.slice(next, at + 1 + columns.length - cells.length);
    const skipped = possible.findIndex((column) => Math.abs(edgeOf(cell) - edgeOf(column)) <= MAX_MISALIGNMENT);
    const start = next + Math.max(skipped, 0);
    if (before) before.end = start;
    places.push({ cell, start, end: columns.length });
  }
  return places;
}

export class Tables {
  readonly #rows = new Map<string | undefined, Row>();

  constructor(all: readonly ComputerUseElement[]) {
    const tables = new Map<string | undefined, Table>();
    for (const element of all) {
      const { ref, role, parent } = element;
      const table = TABLES.has(role) ? { columns: [] } : tables.get(parent);
      if (!table) continue;
      tables.set(ref, table);
      if (CELLS.has(role)) this.#rows.get(parent)?.cells.push(element);
      if (role !== 'row') continue;
      table.last = { table, cells: [], previous: table.last, headers: [] };
      this.#rows.set(ref, table.last);
    }
    for (const row of this.#rows.values()) {
      const { table, cells, previous } = row;
      if (cells.length >= table.columns.length) table.columns = cells;
      row.headers = previous?.headers ?? [];
      if (cells.length > 0 && isHeader(row))
        row.headers = [...(row.headers.at(-1) === previous ? row.headers : []), row].slice(0, MAX_HEADER_ROWS);
    }
  }

  /** The header cells above these cells, wherever the table has scrolled to. */
  headersOver(elements: ReadonlySet<ComputerUseElement>): ComputerUseElement[] {
    const used = new Map<Row, Set<number>>();
    for (const row of this.#rows.values()) {
      if (!row.cells.some((cell) => elements.has(cell))) continue;
      const places = placesIn(row).filter(({ cell }) => elements.has(cell));
      for (const header of row.headers) {
        const columns = used.get(header) ?? new Set();
        for (const { start } of places) columns.add(start);
        used.set(header, columns);
      }
    }
    return [...used].flatMap(([header, columns]) =>
      placesIn(header).flatMap(({ cell, start, end }) => {
        for (let column = start; column < end; column++) if (columns.has(column)) return cell;
        return [];
      }),
    );
  }

  /**
   * What stands for the columns that come before a shown cell of the row, by that cell's ref, and under `undefined`
   * for those after the last: `-` for a column with no cell of its own, and a count where cells are left out.
   */
  gapsIn({ ref }: ComputerUseElement, shown: ReadonlySet<string>): Map<string | undefined, string> {
    const gaps = new Map<string | undefined, string>();
    const row = this.#rows.get(ref);
    if (!row) return gaps;
    let next = 0;
    let isLeftOut = false;
    for (const { cell, start } of placesIn(row)) {
      if (!shown.has(cell.ref)) {
        isLeftOut = true;
        continue;
      }
      if (start > next)
        gaps.set(cell.ref, isLeftOut ? `(${start - next} more)` : `-${' | -'.repeat(start - next - 1)}`);
      next = start + 1;
      isLeftOut = false;
    }
    return isLeftOut && next > 0 ? gaps.set(undefined, `(${row.table.columns.length - next} more)`) : gaps;
  }
}
