import type { ComputerScriptRun } from '@computer-exec/program-api';

/**
 * Chooses a row of a long list, of which only the visible rows are elements. `near` is a first guess, in percent.
 *
 * @needs A zenity list that has the row.
 * @input { "label": "Row 40" }
 */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { label, near = 0 } = input as { label: string; near?: number };
  const cells = async () => (await program.observe({ query: { role: 'cell' } })).elements.map((cell) => cell.label);
  await program.act({ kind: 'set_value', target: { role: 'scrollbar', text: 'vertical' }, value: String(near) });
  for (let shown = await cells(); !shown.includes(label); ) {
    await program.act({ kind: 'scroll', target: { role: 'table' }, direction: 'down', amount: 'page' });
    const next = await cells();
    if (next.join() === shown.join()) throw new Error(`The list ends with no ${label}.`);
    shown = next;
  }
  await program.act({ kind: 'press', target: { role: 'cell', label } });
  await program.act({ kind: 'press', target: { role: 'button', label: 'OK' } });
};
