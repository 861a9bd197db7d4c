import { ComputerUseError, type TableOptions } from '@computer-exec/program-api';
import { range } from '../observe/table.ts';

/** Each is an object in the application, and takes several calls. */
const MAX_CELLS = 100_000;
const CELLS_AT_ONCE = 400;

/** Reads the rows that the options ask for, a few at a time. */
export async function readRows<Row>(
  count: number,
  width: number,
  { offset = 0, limit = count }: TableOptions,
  readRow: (row: number) => Promise<Row>,
  signal: AbortSignal,
): Promise<{ rows: Row[]; more: boolean }> {
  const end = Math.min(count, offset + limit);
  if ((end - offset) * width > MAX_CELLS) {
    const most = Math.floor(MAX_CELLS / width);
    const message = `The table has ${count} rows, too many to read at once. Give an offset, and a limit of at most ${most}.`;
    throw new ComputerUseError('observation_limit', message);
  }
  const rows: Row[] = [];
  const step = Math.ceil(CELLS_AT_ONCE / Math.max(width, 1));
  for (let start = offset; start < end; start += step) {
    signal.throwIfAborted();
    rows.push(...(await Promise.all(range(start, Math.min(end, start + step)).map(readRow))));
  }
  return { rows, more: end < count };
}
