import type { ComputerScriptRun } from '@computer-exec/program-api';
import { stepsFor } from './helpers/steps.ts';

/** Reads a table into one object for each row, keyed by its column headers. `label` picks one table of several. */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { label } = (input ?? {}) as { label?: string };
  const table = { anyOf: [{ role: 'table' }, { role: 'grid' }], ...(label ? { label } : { nth: 0 }) };
  await program.waitFor(table);
  const roles = ['columnheader', 'rowheader', 'cell', 'gridcell'];
  const cells = await stepsFor(program).findAll({ anyOf: roles.map((role) => ({ role })), within: table });

  // Empty cells are elements too, so a cell's place in its row is its column.
  const rows = new Map<string | undefined, string[]>();
  for (const { parent, label: text = '' } of cells) rows.set(parent, [...(rows.get(parent) ?? []), text]);
  const [headers = [], ...body] = rows.values();
  return body.map((row) => Object.fromEntries(headers.map((header, column) => [header, row[column] ?? ''])));
};
