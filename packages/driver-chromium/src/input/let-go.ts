import { finishesWithin } from '@computer-exec/utils';
import type { IsolatedWorld } from '../tab/isolated-world.ts';
import type { Tab } from '../tab/tab.ts';

/** A frozen page must not hold up the report. It gets the input when it next runs. */
export const LET_GO_MS = 2_000;

/**
 * Runs what brings a button or a key up again. That needs no authority, and must use the tab's session, since the
 * action's operation may have been stopped. A page takes no input while its dialog is open, so then it is done later.
 */
export async function letGo(tab: Tab, release: () => Promise<unknown>): Promise<void> {
  const released = tab
    .until(() => !tab.dialog || tab.loss !== undefined)
    .then(() => tab.loss ?? release())
    .catch(() => {});
  if (!tab.dialog) await finishesWithin(released, LET_GO_MS);
}

/** A document that has taken this one's place never had the button or the key, and may be out of scope. */
export const isStillShown = ({ operation: { tab }, page }: IsolatedWorld): boolean =>
  tab.pages.get(page.frame.id) === page && tab.frames.isCurrent(page.frame);
