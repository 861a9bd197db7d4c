import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Exports the current flow to the grant's folder, and returns the download.
 *
 * @needs Node-RED's editor, and a grant with a folder.
 */
export const run: ScriptRun = async ({ context: { program } }) => {
  await program.act({ kind: 'press', target: { role: 'link', text: 'sidemenu' } });
  await program.act({ kind: 'press', target: { role: 'link', text: 'Export' } });
  await program.act({ kind: 'press', target: { label: 'current flow' } });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Download' } });

  const { downloads } = await program.observe();
  return downloads?.at(-1);
};
