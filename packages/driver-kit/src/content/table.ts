import type { Table, TableOptions } from '@computer-exec/program-api';

/** A row's texts by column. A column in which it has no cell is a hole. */
export type Cells = (string | undefined | null)[];

/**
 * Lines rows up under their headers. A column in which no row has a cell is left out, as a hidden one is. `rows` starts
 * at the offset that was asked for, and `more` says that others follow.
 */
export function tableOf(headerRows: Cells[], rows: Cells[], more: boolean, { limit }: TableOptions = {}): Table {
  const used: boolean[] = [];
  for (const row of [...headerRows, ...rows]) {
    for (const [column, text] of row.entries()) if (typeof text === 'string') used[column] = true;
  }
  const columns = used.flatMap((_, column) => column);
  const headerOf = (column: number) => [...new Set(headerRows.flatMap((row) => row[column] || []))].join(' / ');
  const kept = rows.slice(0, limit);
  return {
    headers: headerRows.length > 0 ? columns.map(headerOf) : [],
    rows: kept.map((row) => columns.map((column) => row[column] ?? '')),
    complete: !more && kept.length === rows.length,
  };
}
