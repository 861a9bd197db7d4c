import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Runs every cell of a notebook, waits for the output that starts with `until`, saves, and returns that output.
 *
 * @needs JupyterLab, with the notebook in its file browser.
 * @input { "file": "report.ipynb", "until": "Total" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { file, until } = input as { file: string; until: string };

  await program.act({ kind: 'press', count: 2, target: { role: 'listitem', has: { label: file } } });
  await program.waitFor({ text: '| Idle' }, { timeoutMs: 60_000 });
  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'Run' } });
  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'Run All Cells' } });
  const { elements } = await program.waitFor({ role: 'text', text: until }, { timeoutMs: 60_000 });
  await program.act({ kind: 'press', target: { role: 'button', text: 'Save and create' }, settleMs: 30_000 });
  return elements[0]?.label;
};
