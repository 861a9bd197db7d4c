import type { ScriptRun } from '@computer-exec/program-api';

/** Uploads a file from the grant's folder to the folder that JupyterLab shows. */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { file } = input as { file: string };

  await program.act({ kind: 'upload', target: { role: 'button', label: 'Upload Files' }, files: [file] });
  await program.waitFor({ role: 'listitem', has: { label: file } });
};
