import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Files any number of issues in one call, and returns their addresses. Give the call a `timeoutMs` to match.
 *
 * @needs Gitea with a user signed in, and the repository.
 * @input { "repo": "ada/notes", "issues": [{ "title": "Paper jam", "body": "In tray 2." }] }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { repo, issues } = input as { repo: string; issues: { title: string; body: string }[] };
  const addresses = [];

  for (const { title, body } of issues) {
    await program.act({ kind: 'navigate', url: `/${repo}/issues/new` });
    await program.act({ kind: 'set_value', target: { label: 'Title' }, value: title });
    await program.act({ kind: 'set_value', target: { label: 'Leave a comment' }, value: body });
    await program.act({ kind: 'press', target: { label: 'Create Issue' } });
    addresses.push((await program.waitFor({ role: 'heading', text: title })).url);
  }
  return addresses;
};
