import type { Table, TableOptions } from '@computer-exec/program-api';
import { Role } from '../bus/constants.ts';
import { closest } from '../observe/node.ts';
import { isVertical } from '../observe/scrollers.ts';
import { columnName } from '../observe/sheets/address.ts';
import { range, tableSize } from '../observe/table.ts';
import { readRange } from '../observe/values.ts';
import type { Reading } from './reading.ts';
import { readRows } from './rows.ts';

/** Nothing says how far a sheet is used, but its scroll bars reach a view beyond that. */
async function boundsOfUse({ reader, entry, refusal }: Reading): Promise<[rows: number, columns: number]> {
  const { application } = reader;
  const { node } = entry.item;
  const bars = closest(node, ({ role }) => role === Role.scrollPane)?.children.filter(({ role }) => role === Role.scrollBar);
  const [rows, columns] = await tableSize(application, node.path);
  const reach = async (vertical: boolean, size: number) => {
    const along = (bars ?? []).filter((bar) => isVertical(bar) === vertical);
    const ranges = await Promise.all(along.map((bar) => readRange(application, bar)));
    if (!ranges.some(Boolean)) throw refusal('shows no scroll bars, which alone tell how far it is used');
    return Math.min(size, Math.max(...ranges.map((one) => one?.maximum ?? 0)));
  };
  return Promise.all([reach(true, rows), reach(false, columns)]);
}

/** From A1 to the last row and column that have content, hidden ones too, so that a row's place gives its number. */
export async function readSheet(reading: Reading, options: TableOptions): Promise<Table> {
  const sheet = reading.reader.sheets.of(reading.entry.item.node);
  const [rowCount, columnCount] = await boundsOfUse(reading);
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
