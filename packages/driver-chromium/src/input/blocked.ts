import { finishesWithin } from '@computer-exec/utils';
import { callDetached } from '../tab/isolated-world.ts';
import type { Tab } from '../tab/tab.ts';

/** A page that is frozen or leaving does not answer, and is reported in other ways. */
const TEST_MS = 2_000;

/** Ends a sentence about something in the page. */
export const BEHIND_PROMPT =
  "is behind a prompt of the browser's own, which keeps all input from the page. It may ask to open another application, print, share the screen, or sign in. The person can answer it. Or navigate, with a url or to: 'reload', which dismisses it and loses what is unsaved";

async function sendTestKey(tab: Tab): Promise<boolean | undefined> {
  const pages = tab.readablePages.filter(({ runsListeners }) => runsListeners);
  const expecting = await Promise.all(pages.map((page) => callDetached(tab, page, ['expectTestKey'])));
  const page = pages[expecting.indexOf(true)];
  if (!page) return undefined;
  await Promise.all(
    (['rawKeyDown', 'keyUp'] as const).map((type) =>
      tab.session.send('Input.dispatchKeyEvent', { type, key: 'Unidentified' }),
    ),
  );
  const seen = await callDetached(tab, page, ['sawTestKey']);
  return seen === undefined ? undefined : !seen;
}

/**
 * Whether the browser is dropping input. It sends a key that means nothing, and that is kept from the page. Undefined if
 * it cannot tell, as when the focus is in a frame outside the grant.
 */
export async function isBehindPrompt(tab: Tab): Promise<boolean | undefined> {
  if (tab.loss || tab.dialog || tab.main.leaving || !tab.inScope) return undefined;
  const testing = sendTestKey(tab).catch(() => undefined);
  const isBlocked = (await finishesWithin(testing, TEST_MS)) ? await testing : undefined;
  if (isBlocked) tab.prompts.suspect();
  else if (isBlocked === false) tab.prompts.noteFree();
  return isBlocked;
}
