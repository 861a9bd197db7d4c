import type { ComputerScriptRun } from '@computer-exec/program-api';
import { stepsFor } from './helpers/steps.ts';

/**
 * Reads a table into one object for each row, keyed by its column headers. `label` picks one table of several.
 * A grid that draws only the rows on screen gives only those.
 */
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
  const uneven = body.find((row) => row.length !== headers.length);
  if (uneven)
    throw new Error(
      `The row ${JSON.stringify(uneven)} does not have one cell for each of ${headers.length} headers. Cells may be merged.`,
    );
  return body.map((row) => Object.fromEntries(headers.map((header, column) => [header, row[column]])));
};
