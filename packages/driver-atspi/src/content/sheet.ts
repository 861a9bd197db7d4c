import type { Table, TableOptions } from '@computer-exec/program-api';
import { Role } from '../bus/constants.ts';
import { closest } from '../observe/node.ts';
import { isVertical, scrollBarsOf } from '../observe/scrollers.ts';
import { type CellPlace, columnName } from '../observe/sheets/address.ts';
import type { Sheet } from '../observe/sheets/sheet.ts';
import { usedSize } from '../observe/sheets/sheets.ts';
import { range, tableSize } from '../observe/table.ts';
import { readRange } from '../observe/values.ts';
import type { Reading } from './reading.ts';
import { readRows } from './rows.ts';

const MARGIN = 2;
/** How far above the first row that is read a merged range may begin. */
const MAX_MERGED_ABOVE = 100;

/** Nothing says how far a sheet is used, but its scroll bars reach a view beyond that. They leave out frozen lines. */
async function boundsOfUse({ reader, entry, refusal }: Reading): Promise<[rows: number, columns: number]> {
  const { application } = reader;
  const { node } = entry.item;
  const pane = closest(node, ({ role }) => role === Role.scrollPane);
  const scrolled = reader.sheets.of(node.panes?.at(-1) ?? node);
  const [[rows, columns], grid] = await Promise.all([tableSize(application, node.path), scrolled.lines()]);
  const reach = async (vertical: boolean, size: number) => {
    const bars = pane ? scrollBarsOf(pane, application.toolkit).filter((bar) => isVertical(bar) === vertical) : [];
    const ranges = (await Promise.all(bars.map((bar) => readRange(application, bar)))).filter((one) => !!one);
    const [only] = ranges;
    if (!only) throw refusal('shows no scroll bars, which alone tell how far it is used');
    const lines = grid[vertical ? 'rows' : 'columns'];
    const frozen = Math.max(0, (lines[0]?.index ?? 0) - only.current);
    const end =
      ranges.length > 1 ? Math.max(...ranges.map(({ maximum }) => maximum)) : only.maximum + frozen - lines.length;
    return Math.min(size, end + MARGIN);
  };
  return Promise.all([reach(true, rows), reach(false, columns)]);
}

/** Gives every cell of a merged range the text of the first. `rows` begin at the sheet's row `offset`. */
async function repeatMerged(sheet: Sheet, rows: string[][], offset: number): Promise<void> {
  const spread = async (place: CellPlace, known?: string) => {
    const height = await sheet.spanAt(place, 'row');
    if (place.row + height <= offset) return;
    const width = await sheet.spanAt(place, 'column');
    if (height * width === 1) return;
    const text = known ?? (await sheet.valueAt(place));
    for (const row of rows.slice(Math.max(0, place.row - offset), place.row + height - offset))
      row.fill(text, place.column, place.column + width);
  };
  const [top = []] = rows;
  for (const column of range(0, usedSize(rows)[1]).filter((column) => !top[column]))
    await Promise.all(range(Math.max(0, offset - MAX_MERGED_ABOVE), offset).map((row) => spread({ row, column })));
  for (const [at, row] of rows.entries()) {
    // The other cells of a range are empty, as a rule.
    const mayBeFirst = (text: string, column: number) => text && (!row[column + 1] || !rows[at + 1]?.[column]);
    await Promise.all(
      row.map((text, column) => mayBeFirst(text, column) && spread({ row: offset + at, column }, text)),
    );
  }
}

/** From A1 to the last row and column that have content, hidden ones too, so that a row's place gives its number. */
export async function readSheet(reading: Reading, options: TableOptions): Promise<Table> {
  const sheet = reading.reader.sheets.of(reading.entry.item.node);
  const [rowCount, columnCount] = await boundsOfUse(reading);
  const readRow = (row: number) => Promise.all(range(0, columnCount).map((column) => sheet.valueAt({ row, column })));
  const read = (part: TableOptions) => readRows(rowCount, columnCount, part, readRow, reading.signal);
  const { offset = 0, limit = rowCount } = options;
  const { rows } = await read(options);
  let more = false;
  for (let row = offset + limit; row < rowCount && !more; row++)
    more = (await read({ offset: row, limit: 1 })).rows.flat().some(Boolean);
  await repeatMerged(sheet, rows, offset);
  const [height, width] = usedSize(rows);
  const used = more ? rows : rows.slice(0, height);
  return { headers: range(0, width).map(columnName), rows: used.map((row) => row.slice(0, width)), complete: !more };
}
