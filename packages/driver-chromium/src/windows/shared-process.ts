import { finishesWithin } from '@computer-exec/utils';
import type { PageDialog, Tab } from '../tab/tab.ts';

/** A tab that does not answer in this time, while another shows a dialog, is taken to be blocked by it. */
const ANSWER_MS = 400;

/** A dialog stops every tab of its process. Each of those then shows it, until it answers again. */
export async function blockIfStopped(tab: Tab, dialog: PageDialog): Promise<void> {
  const isOpen = () => dialog.tab.ownDialog === dialog && !dialog.tab.loss;
  const answer = tab.session.send('Page.getFrameTree').catch(() => {});
  if (await finishesWithin(answer, ANSWER_MS)) return;
  // The browser also holds commands back while it fetches the next document.
  if (!isOpen() || tab.ownDialog || tab.main.leaving) return;
  tab.block(dialog);
  await Promise.race([answer, dialog.tab.until(() => !isOpen())]);
  if (tab.blockedBy === dialog) tab.block(undefined);
}
