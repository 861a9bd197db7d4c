import type { ComputerScriptRun } from '@computer-exec/program-api';

/**
 * Types a text into an editor, and saves it through the File menu and its dialog.
 *
 * @needs mousepad or featherpad.
 * @input { "text": "Hello", "path": "/tmp/hello.txt" }
 */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { text, path } = input as { text: string; path: string };
  const within = { role: 'dialog' };
  await program.act({ kind: 'set_value', target: { role: 'textbox' }, value: text });
  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'File' } });
  await program.act({ kind: 'press', target: { role: 'menuitem', label: 'Save As' } });
  const name = { role: 'textbox', within, anyOf: [{ label: 'Name' }, { label: 'File name' }] };
  await program.act({ kind: 'set_value', target: name, value: path });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Save', within } });
  return (await program.waitFor(within, { state: 'gone' })).windowTitle;
};
