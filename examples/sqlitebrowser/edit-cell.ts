import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Changes one cell of a row that is in view, and writes the change to the database.
 *
 * @needs DB Browser for SQLite, with a database that has the table.
 * @input { "table": "orders", "id": "1", "column": "item", "value": "Stapler" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { table, id, column, value } = input as Record<'table' | 'id' | 'column' | 'value', string>;

  await program.act({ kind: 'press', target: { role: 'tab', label: 'Browse Data' } });
  await program.act({ kind: 'set_value', target: { role: 'combobox', label: 'Table' }, value: table });
  const { headers } = await program.readTable({ role: 'table' }, { limit: 1 });
  const within = { role: 'row', has: { label: id } };
  await program.act({ kind: 'set_value', target: { role: 'cell', within, nth: headers.indexOf(column) }, value });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Write Changes' } });
};
