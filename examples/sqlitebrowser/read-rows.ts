import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Reads every row of a table.
 *
 * @needs DB Browser for SQLite, with a database that has the table.
 * @input { "table": "orders" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { table } = input as { table: string };

  await program.act({ kind: 'press', target: { role: 'tab', label: 'Browse Data' } });
  await program.act({ kind: 'set_value', target: { role: 'combobox', label: 'Table' }, value: table });
  const { headers, rows } = await program.readTable({ role: 'table' });
  return rows.map((row) => Object.fromEntries(headers.map((header, at) => [header, row[at]])));
};
