import type { Table, TableOptions } from '@computer-exec/program-api';
import { Role } from '../bus/constants.ts';
import { closest } from '../observe/node.ts';
import { isVertical, scrollBarsOf } from '../observe/scrollers.ts';
import { columnName } from '../observe/sheets/address.ts';
import type { Sheet } from '../observe/sheets/sheet.ts';
import { range, tableSize } from '../observe/table.ts';
import { readRange } from '../observe/values.ts';
import type { Reading } from './reading.ts';
import { readRows } from './rows.ts';

const MARGIN = 2;

/** Nothing says how far a sheet is used, but its scroll bars reach a view beyond that. They leave out frozen lines. */
async function boundsOfUse(
  { reader, entry, refusal }: Reading,
  sheet: Sheet,
): Promise<[rows: number, columns: number]> {
  const { application } = reader;
  const { node } = entry.item;
  const pane = closest(node, ({ role }) => role === Role.scrollPane);
  const [[rows, columns], extents] = await Promise.all([
    tableSize(application, node.path),
    application.extentsOf(node.path),
  ]);
  const grid = extents && (await sheet.linesIn(extents));
  const reach = async (vertical: boolean, size: number) => {
    const bars = pane ? scrollBarsOf(pane, application.toolkit).filter((bar) => isVertical(bar) === vertical) : [];
    const ranges = (await Promise.all(bars.map((bar) => readRange(application, bar)))).filter((one) => !!one);
    const [only] = ranges;
    if (!only) throw refusal('shows no scroll bars, which alone tell how far it is used');
    const lines = grid?.[vertical ? 'rows' : 'columns'] ?? [];
    const frozen = Math.max(0, (lines[0]?.index ?? 0) - only.current);
    const end =
      ranges.length > 1 ? Math.max(...ranges.map(({ maximum }) => maximum)) : only.maximum + frozen - lines.length;
    return Math.min(size, end + MARGIN);
  };
  return Promise.all([reach(true, rows), reach(false, columns)]);
}

/** From A1 to the last row and column that have content, hidden ones too, so that a row's place gives its number. */
export async function readSheet(reading: Reading, options: TableOptions): Promise<Table> {
  const sheet = reading.reader.sheets.of(reading.entry.item.node);
  const [rowCount, columnCount] = await boundsOfUse(reading, sheet);
  const readRow = (row: number) => Promise.all(range(0, columnCount).map((column) => sheet.textAt({ row, column })));
  const read = (part: TableOptions) => readRows(rowCount, columnCount, part, readRow, reading.signal);
  const { offset = 0, limit = rowCount } = options;
  const { rows } = await read(options);
  let more = false;
  for (let row = offset + limit; row < rowCount && !more; row++)
    more = (await read({ offset: row, limit: 1 })).rows.flat().some(Boolean);
  const used = more ? rows : rows.slice(0, rows.findLastIndex((row) => row.some(Boolean)) + 1);
  const width = used.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  return { headers: range(0, width).map(columnName), rows: used.map((row) => row.slice(0, width)), complete: !more };
}
