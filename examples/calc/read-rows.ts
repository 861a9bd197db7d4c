import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Reads a whole sheet, whose first row has the headers.
 *
 * @needs LibreOffice Calc, with the sheet open.
 * @input { "sheet": "Sheet1" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { sheet } = input as { sheet: string };

  await program.act({ kind: 'press', target: { role: 'tab', label: sheet } });
  const [headers = [], ...rows] = (await program.readTable({ role: 'table' })).rows;
  return rows.map((row) => Object.fromEntries(headers.map((header, at) => [header, row[at]])));
};
