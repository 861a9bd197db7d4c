import type { ScriptRun } from '@computer-exec/program-api';

/**
 * On an issue's page: opens an attachment in its new tab, reads it, closes the tab and so comes back.
 *
 * @needs Gitea, on the page of an issue that has the attachment.
 * @input { "file": "printer.txt" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { file } = input as { file: string };

  await program.act({ kind: 'press', target: { role: 'link', text: file } });
  const { windows } = await program.observe();
  const tab = windows?.find(({ current }) => !current);
  if (!tab) throw new Error('The attachment opened no tab.');

  await program.act({ kind: 'switch_window', window: tab.id });
  const text = await program.readText({ role: 'document' });
  await program.act({ kind: 'close_window', window: tab.id });

  const { url } = await program.observe();
  return { text, from: tab.url, backAt: url };
};
