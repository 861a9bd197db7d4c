import type { ComputerScriptRun } from '@computer-exec/program-api';
import { rowWith, stepsFor } from './helpers/steps.ts';

/**
 * Presses a button in the row that holds a text, however long the table is.
 *
 * @needs A table or a list. This input is for the sample app with one waiting order for a stapler, which fill-form.ts
 * adds.
 * @input { "row": "Stapler", "button": "Approve" }
 */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { row, button } = input as { row: string; button: string };
  await stepsFor(program).press({ role: 'button', label: button, within: rowWith(row) });
  return { pressed: button, row };
};
