import { Operation } from '../tab/operation.ts';
import type { Tab } from '../tab/tab.ts';
import { World } from '../tab/world.ts';
import { abortable, finishesWithin } from '../waiting.ts';

/** These only keep a page that never draws or never finishes loading from holding up an action that was applied. */
const DRAW_MS = 2_000;
const LOAD_MS = 10_000;

/** Waits until the page has drawn its answer to an action, and has loaded whatever the action navigated to. */
export async function settle(tab: Tab, signal: AbortSignal, drawn: boolean, wasLoading: () => boolean): Promise<void> {
  if (!drawn) {
    const drawing = Operation.run(tab, signal, async (operation) => {
      if (!tab.inScope) return;
      const world = await World.of(operation, { id: tab.frameId });
      await world.call('comeToRest', 1);
    });
    // If the page cannot answer, it has closed, navigated or opened a dialog: an effect that can be observed.
    await finishesWithin(drawing, DRAW_MS).catch(() => {});
  }
  let waiting = true;
  const loaded = tab.until(() => !waiting || Boolean(tab.loss || tab.dialog) || !tab.loading || wasLoading());
  try {
    await finishesWithin(abortable(loaded, signal), LOAD_MS);
  } finally {
    waiting = false;
  }
}

/** A test of whether the tab is merely still loading what it was loading before the action. */
export function earlierLoad(tab: Tab): () => boolean {
  const { loading, documents } = tab;
  return () => loading && !tab.leaving && tab.documents === documents;
}
