import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Runs a query, and returns its rows.
 *
 * @needs DB Browser for SQLite, with a database open.
 * @input { "query": "select count(*) from orders" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { query } = input as { query: string };

  await program.act({ kind: 'press', target: { role: 'tab', label: 'Execute SQL' } });
  const editor = { role: 'textbox', within: { label: 'Execute SQL' }, nth: 0 };
  await program.act({ kind: 'set_value', target: editor, value: query });
  await program.act({ kind: 'press_key', target: editor, key: 'Mod+Enter' });
  // Version 3.12 sometimes shows the rows, but never says that it has finished.
  await program.waitFor({ anyOf: [{ text: 'rows returned' }, { role: 'cell', within: { role: 'table' } }] });
  const { headers, rows } = await program.readTable({ role: 'table' });
  return rows.map((row) => Object.fromEntries(headers.map((header, at) => [header, row[at]])));
};
