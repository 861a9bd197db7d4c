import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Writes a new file in the repository's code editor, and commits it.
 *
 * @needs Gitea with a user signed in, and the repository.
 * @input { "repo": "ada/notes", "name": "plan.md", "text": "# Plan" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { repo, name, text } = input as { repo: string; name: string; text: string };

  await program.act({ kind: 'navigate', url: `/${repo}` });
  await program.act({ kind: 'press', target: { label: 'Add File' } });
  await program.act({ kind: 'press', target: { label: 'New File' } });
  // The field moves each folder of a path out in front of it, so `set_value` would find that it holds something else.
  await program.act({ kind: 'type', target: { label: 'Name your file' }, text: name });
  await program.act({ kind: 'set_value', target: { label: 'Editor content' }, value: text });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Commit Changes' } });
  await program.waitFor({ role: 'link', label: `Add ${name}` });
};
