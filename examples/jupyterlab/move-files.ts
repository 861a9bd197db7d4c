import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Selects two files, the second with Control held, and drags them into a folder.
 *
 * @needs JupyterLab, with the files and the folder in its file browser.
 * @input { "files": ["a.txt", "b.txt"], "folder": "archive" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { files, folder } = input as { files: [string, string]; folder: string };
  const item = (label: string) => ({ role: 'listitem', has: { label } });

  await program.act({ kind: 'press', target: item(files[0]) });
  await program.act({ kind: 'press', target: item(files[1]), modifiers: ['Mod'] });
  await program.act({ kind: 'drag', target: item(files[1]), to: item(folder) });
  for (const file of files) await program.waitFor(item(file), { state: 'gone' });
};
