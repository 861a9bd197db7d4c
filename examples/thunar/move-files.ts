import type { ScriptRun } from '@computer-exec/program-api';

/**
 * In the list view: makes a folder, selects files with Control held, and drags them into it.
 *
 * @needs Thunar's list view, in a folder that has the files.
 * @input { "folder": "archive", "files": ["a.txt", "b.txt"] }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { folder, files } = input as { folder: string; files: [string, ...string[]] };
  const [first, ...others] = files;
  const cell = (label: string) => ({ role: 'cell', label });

  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'File' } });
  await program.act({ kind: 'press', target: { role: 'menuitem', text: 'Create Folder' } });
  await program.act({ kind: 'set_value', target: { role: 'textbox', within: { role: 'dialog' } }, value: folder });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Create' } });
  await program.waitFor(cell(folder));

  await program.act({ kind: 'press', target: cell(first) });
  for (const file of others) await program.act({ kind: 'press', target: cell(file), modifiers: ['Control'] });
  await program.act({ kind: 'drag', target: cell(first), to: cell(folder) });
  for (const file of files) await program.waitFor(cell(file), { state: 'gone' });
};
