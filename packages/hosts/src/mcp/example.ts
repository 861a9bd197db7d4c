import type { ComputerScriptRun } from '@computer-exec/program-api';

/** Adds each item through a form, and reads the table back. Input: { "items": ["Pens", "Paper"] } */
export const run: ComputerScriptRun = async ({ context: { program }, input, logger }) => {
  const { items } = input as { items: string[] };
  for (const item of items) {
    // A target waits until exactly one element matches and can take the action.
    await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'Item' }, value: item });
    await program.act({ kind: 'press', target: { role: 'button', label: 'Add order' } });
    await program.waitFor({ role: 'cell', label: item });
    logger.info(`Added ${item}.`);
  }
  // One row's button, among the buttons of that name.
  const row = { role: 'row', has: { role: 'cell', label: items[0] ?? '' } };
  await program.act({ kind: 'press', target: { role: 'button', label: 'Approve', within: row } });
  const { elements } = await program.observe({ query: { role: 'cell' } });
  return elements.map((cell) => cell.label);
};
