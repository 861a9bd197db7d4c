import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Files an issue with a label, and with an attachment from the grant's folder. Returns its address.
 *
 * @needs Gitea with a user signed in, a repository that has the label, and the file in the grant's folder.
 * @input { "repo": "ada/notes", "title": "Paper jam", "label": "bug", "file": "printer.txt" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { repo, title, label, file } = input as { repo: string; title: string; label: string; file: string };

  await program.act({ kind: 'navigate', url: `/${repo}/issues/new` });
  await program.act({ kind: 'set_value', target: { label: 'Title' }, value: title });
  await program.act({ kind: 'upload', target: { text: 'Drop files' }, files: [file] });
  await program.act({ kind: 'set_value', target: { role: 'combobox', text: 'Labels' }, value: label });
  await program.act({ kind: 'press', target: { label: 'Create Issue' } });

  const { url } = await program.waitFor({ role: 'heading', text: title });
  return url;
};
