import type { ComputerScriptRun } from '@computer-exec/program-api';

/**
 * Presses a calculator's buttons, one for each character, and reads its display.
 *
 * @needs gnome-calculator.
 * @input "112×34"
 */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  for (const label of String(input)) await program.act({ kind: 'press', target: { role: 'button', label } });
  await program.act({ kind: 'press', target: { role: 'button', label: '=' } });
  // The answer is worked out in the background, and joins the history when it is ready.
  await program.waitFor({ role: 'option', text: `${input} =` });
  const { elements } = await program.observe({ query: { role: 'textbox', nth: 0 } });
  return elements[0]?.value;
};
