import type { ComputerScriptRun } from '@computer-exec/program-api';
import { rowWith, stepsFor } from './helpers/steps.ts';

/** Presses a button in the row that holds a text, however long the table is. */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { row, button } = input as { row: string; button: string };
  await stepsFor(program).press({ role: 'button', label: button, within: rowWith(row) });
  return { pressed: button, row };
};
