import type { ElementQuery } from '@computer-exec/program-api';

/** Both count from 0. */
export interface CellPlace {
  row: number;
  column: number;
}

const LETTERS = 26;

export function columnName(column: number): string {
  const last = String.fromCharCode(65 + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

export const addressOf = ({ row, column }: CellPlace): string => `${columnName(column)}${row + 1}`;

export function parseAddress(address = ''): CellPlace | undefined {
  const [, letters, row] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(address.trim()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

/** Which of a sheet's cells to read. */
export interface CellsWanted {
  inView: boolean;
  named: CellPlace[];
}

function partsOf(query: ElementQuery): ElementQuery[] {
  const { within, has, anyOf = [], ...own } = query;
  const options = anyOf.length > 0 ? anyOf.flatMap((option) => partsOf({ ...own, ...option })) : [own];
  return [...options, ...[within, has].flatMap((part) => (part ? partsOf(part) : []))];
}

/** The cells that a query can match. A cell's label is its address, and a row has none. */
export function cellsFor(query: ElementQuery): CellsWanted {
  const parts = partsOf(query);
  return {
    inView: parts.some(({ role = 'cell', label }) => /^(cell|row)$/.test(role) && label === undefined),
    named: parts.flatMap(({ label }) => parseAddress(label) ?? []),
  };
}
