import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Signs in with the password that the host holds (`--secret GITEA_PASSWORD`). The script never sees it.
 *
 * @needs Gitea with nobody signed in, and a grant that holds the secret GITEA_PASSWORD.
 * @input { "user": "ada" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { user } = input as { user: string };

  await program.act({ kind: 'press', target: { role: 'link', label: 'Sign In' } });
  await program.act({ kind: 'set_value', target: { label: 'Username or Email Address' }, value: user });
  await program.act({ kind: 'set_value', target: { label: 'Password' }, secret: 'GITEA_PASSWORD' });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Sign In' } });

  const { windowTitle } = await program.waitFor({ role: 'main', text: 'Dashboard' });
  return windowTitle;
};
