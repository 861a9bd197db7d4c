import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Saves the repository's archive in the grant's folder, and returns the download.
 *
 * @needs Gitea with the repository, and a grant with a folder.
 * @input { "repo": "ada/notes" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { repo } = input as { repo: string };

  await program.act({ kind: 'navigate', url: `/${repo}` });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Code' } });
  await program.act({ kind: 'press', target: { label: 'Download TAR.GZ' }, settleMs: 30_000 });

  const { downloads } = await program.observe();
  return downloads?.at(-1);
};
