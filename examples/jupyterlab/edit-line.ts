import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Changes one line of a file, which may be far longer than what the editor draws, and saves it.
 *
 * @needs JupyterLab, with the file in its file browser.
 * @input { "file": "report.py", "line": 2, "text": "total = 0" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { file, line, text } = input as { file: string; line: number; text: string };
  const editor = { role: 'textbox', within: { role: 'tabpanel', label: file } };

  await program.act({ kind: 'press', count: 2, target: { role: 'listitem', has: { label: file } } });
  const lines = (await program.readText(editor)).split('\n');
  await program.act({ kind: 'set_value', target: editor, value: lines.with(line - 1, text).join('\n') });
  await program.act({ kind: 'press_key', target: editor, key: 'Mod+s', settleMs: 30_000 });
  return { was: lines[line - 1] };
};
