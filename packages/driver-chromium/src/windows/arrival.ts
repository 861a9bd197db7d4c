import { finishesWithin } from '@computer-exec/utils';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { Operation } from '../tab/operation.ts';
import type { Window } from './window.ts';

/** The longest timer that counts as an action's work. */
const TIMERS_MS = 1_000;

/** The browser keeps a challenge to itself if the request left before we attached, and shows an error page under it. */
async function reloadForChallenge({ tab }: Window): Promise<void> {
  const { entries, currentIndex } = await tab.session.send('Page.getNavigationHistory');
  if (!tab.scope.covers(entries[currentIndex]?.url ?? '')) return;
  const load = tab.loads.expect('reload');
  await tab.session.send('Page.reload', {});
  await finishesWithin(
    tab.until(() => load.loaderId !== undefined),
    TIMERS_MS,
  );
  tab.loads.stopExpecting();
}

/** Timers that the page set before the watcher ran cannot be seen, so they are given their time. */
async function watchLate({ tab }: Window): Promise<void> {
  if (!(await tab.probe()).mayHaveTimers) return;
  setTimeout(tab.requests.beginUnseen('the start of the page'), TIMERS_MS).unref();
  await Operation.run(tab, new AbortController().signal, async (operation) =>
    (await IsolatedWorld.of(operation, { id: tab.frameId })).call('beginLateWork'),
  );
}

/**
 * Treats a new tab's loading as the work of the action that opened it. The tab does not wait for us, as it would if we
 * attached to every tab, so this makes up for what was missed. Resolves once its events can be relied on.
 */
export async function followArrival(window: Window): Promise<void> {
  const { tab, settling } = window;
  settling.begin();
  settling.restartClock();
  tab.navigated.add(tab.frameId);
  try {
    await tab.ready;
    if (tab.address.showsError && !tab.interception.hasAsked) await reloadForChallenge(window);
    else if (tab.startedUnwatched && tab.inScope && !tab.main.isWritten) await watchLate(window);
  } catch {
    // It has closed, moved on or opened a dialog.
  }
  void tab.until(() => !tab.main.isUnfinished || tab.loss !== undefined).then(() => settling.end());
}
