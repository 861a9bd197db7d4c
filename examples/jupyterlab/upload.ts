import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Uploads a file from the grant's folder to the folder that JupyterLab shows.
 *
 * @needs JupyterLab, and the file in the grant's folder.
 * @input { "file": "orders.csv" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { file } = input as { file: string };

  // JupyterLab may still be loading.
  await program.act({ kind: 'upload', target: { label: 'Upload Files' }, files: [file], timeoutMs: 60_000 });
  await program.waitFor({ role: 'listitem', has: { label: file } });
};
