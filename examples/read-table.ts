import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Reads a table into one object for each row, keyed by its column headers. `label` picks one table of several. For more
 * rows than a result can hold, give `offset` and `limit`.
 *
 * @needs A table or a grid, such as that of the sample app.
 */
export const run: ScriptRun = async ({ context: { program }, input, logger }) => {
  const { label, offset, limit } = (input ?? {}) as { label?: string; offset?: number; limit?: number };
  const table = { anyOf: [{ role: 'table' }, { role: 'grid' }], ...(label ? { label } : { nth: 0 }) };
  const { headers, rows, complete } = await program.readTable(table, { offset, limit });
  if (!complete) logger.info('More rows follow these.');
  // A table that marks no headers has them in its first row.
  if (headers.length === 0) {
    headers.push(...((await program.readTable(table, { limit: 1 })).rows[0] ?? []));
    if (!offset) rows.shift();
  }
  return rows.map((row) => Object.fromEntries(headers.map((header, column) => [header, row[column]])));
};
