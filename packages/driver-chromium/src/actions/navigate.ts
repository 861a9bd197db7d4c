import { type ActionHandler, type ActionSteps, resolveAddress } from '@computer-exec/driver-kit';
import type { Action } from '@computer-exec/program-api';
import { finishesWithin, unlessAborted } from '@computer-exec/utils';
import { isBehindPrompt } from '../input/blocked.ts';
import { beginWorkIn } from '../tab/isolated-world.ts';
import type { Load } from '../tab/loads.ts';
import { LOAD_MS, untilLoaded, waitAtMost } from '../tab/settling.ts';
import type { Tab } from '../tab/tab.ts';
import type { OnWindows } from './context.ts';

/** A frozen page cannot be told that an action begins, and must not keep the tab from leaving it. */
const TELL_MS = 250;
/** A step in the history may move only an inner frame, and then no navigation of the tab's begins. */
const BEGIN_MS = 1_000;
/** The browser names a download a moment after it has stopped loading. */
const DOWNLOAD_MS = 500;
const WOULD_RESEND = 'shows the answer to a form, and reloading would send that form again. Give its url instead';

/** Checks where the action leads, and returns the means to send the tab there. */
async function plan(
  tab: Tab,
  { url, to }: Action<'navigate'>,
  steps: ActionSteps,
): Promise<(hasLeft: boolean) => Promise<unknown>> {
  const { session, scope } = tab;
  if (url !== undefined) {
    const address = resolveAddress(url, tab.address.base, scope);
    if (scope.isPrivate(address))
      throw steps.refusal('is not sent to a hidden file or to the listing of a folder', 'outside_grant');
    return () => session.send('Page.navigate', { url: address });
  }
  const { entries, currentIndex } = await session.send('Page.getNavigationHistory');
  const ahead = to === 'back' ? entries.slice(0, currentIndex).reverse() : entries.slice(currentIndex + 1);
  // Every tab begins on a blank page, and passes through one to be rid of a prompt.
  const entry = (to === 'reload' ? entries.slice(currentIndex, currentIndex + 1) : ahead).find(
    ({ url }) => !/^(about:blank)?$/.test(url),
  );
  if (!entry) throw steps.refusal(`has no page to ${to === 'reload' ? to : `go ${to} to`}`);
  if (!scope.covers(entry.url))
    throw steps.refusal(
      `would be on a page outside ${scope.origins.join(', ')}. Give a url there instead`,
      'outside_grant',
    );
  if (to === 'reload' && tab.loads.shown?.isPost) throw steps.refusal(WOULD_RESEND);
  return (hasLeft) =>
    to === 'reload' && !hasLeft
      ? session.send('Page.reload', {})
      : session.send('Page.navigateToHistoryEntry', { entryId: entry.id });
}

/** The browser keeps its prompt until the tab goes to another site, which a blank page counts as. */
async function leavePrompt(tab: Tab, steps: ActionSteps, signal: AbortSignal): Promise<void> {
  const { documents } = tab.main;
  const isOver = () => Boolean(tab.loss || tab.dialog) || (tab.main.documents !== documents && !tab.main.loading);
  await steps.input('prepare', (begin) => {
    begin();
    tab.session.send('Page.navigate', { url: 'about:blank' }).catch(() => {});
    return waitAtMost(tab, signal, LOAD_MS, isOver);
  });
  if (tab.main.documents !== documents) tab.prompts.noteDismissed();
}

/** What a script would not expect of a navigation that was applied. */
function noteFor(tab: Tab, load: Load, hasMoved: boolean): string | undefined {
  const { dialog } = tab;
  if (tab.loss) return `The window ${tab.loss}.`;
  if (dialog?.type === 'beforeunload')
    return `The tab has not moved: its page asks whether to leave. ${tab.inScope ? 'Answer the dialog.' : 'Ask the person to answer.'}`;
  if (dialog?.type === 'authentication') return 'The server asks for a user name and a password. Answer the dialog.';
  if (load.isDownload) return 'The address is a download, so the tab stays on its page.';
  if (load.failure) return `The page did not load: ${load.failure}.`;
  if (!hasMoved && tab.main.leaving) return 'The server has not answered yet.';
  if (!hasMoved) return `No page came${load.status ? ` (status ${load.status})` : ''}, so the tab stays where it was.`;
  if (!tab.inScope) return 'The page has sent the tab on to one outside the grant.';
  return load.status && load.status >= 400 ? `The server answered with status ${load.status}.` : undefined;
}

export const navigate: ActionHandler<'navigate', OnWindows> = {
  fields: { url: true, to: ['back', 'forward', 'reload'] },
  async run({ windows, steps, signal }, action) {
    const { tab, settling } = windows.current;
    const within = (ms: number, done: () => unknown) => waitAtMost(tab, signal, ms, () => Boolean(tab.loss || done()));
    const assertFree = () => {
      tab.assertPresent();
      // The dialog of a page outside cannot be answered. Leaving that page dismisses it.
      if (tab.blockedBy || (tab.dialog && tab.inScope))
        throw steps.refusal('is behind a dialog. Observe, and answer the dialog first');
    };
    assertFree();
    const go = await unlessAborted(plan(tab, action, steps), signal);
    const knownFrames = tab.readablePages.map(({ frame }) => frame.id);
    await finishesWithin(beginWorkIn(tab), TELL_MS);
    assertFree();
    // Leaving would drop the pages ahead in the history.
    const mayLeave = tab.prompts.isSuspected && action.to !== 'forward';
    if (mayLeave) steps.approach();
    const hasLeft = mayLeave && (await isBehindPrompt(tab)) === true;
    if (hasLeft) await leavePrompt(tab, steps, signal);
    if (hasLeft && tab.dialog) {
      steps.done();
      return steps.note(
        'The tab has not moved: its page asks whether to leave. Answer the dialog, then navigate to a url.',
      );
    }

    const { dialog, frames } = tab;
    const { documents, moves } = tab.main;
    const { clock } = frames;
    const load = tab.loads.expect(action.to === 'reload' ? 'reload' : 'other');
    const hasMoved = () =>
      tab.main.documents !== documents || tab.main.moves !== moves || (!load.loaderId && frames.clock !== clock);
    const isAsked = () => tab.dialog && tab.dialog !== dialog;
    try {
      await steps.input('deliver', (begin) => {
        begin();
        settling.restartClock();
        // The reply may wait for the server, or for a dialog.
        return unlessAborted(Promise.race([go(hasLeft), tab.until(() => Boolean(load.loaderId || isAsked()))]), signal);
      });
      await within(BEGIN_MS, () => load.loaderId || hasMoved() || isAsked());
    } finally {
      tab.loads.stopExpecting();
    }
    const hasEnded = () =>
      !load.loaderId || load.isOver || tab.main.documents !== documents || tab.main.moves !== moves;
    await within(LOAD_MS, () => hasEnded() || isAsked());
    if (tab.ownDialog?.type === 'beforeunload' && !tab.inScope && tab.shared.launched) {
      // Nobody else may be there to answer, and the tab would be stranded.
      await tab.session.send('Page.handleJavaScriptDialog', { accept: true });
      await within(LOAD_MS, hasEnded);
    }
    if (load.heldBack) {
      steps.heldBack();
      throw steps.refusal(WOULD_RESEND);
    }
    if (hasEnded()) await untilLoaded(tab, signal, knownFrames);
    if (load.isOver && !hasMoved() && load.status !== 204) await within(DOWNLOAD_MS, () => load.isDownload);
    const note = noteFor(tab, load, hasMoved());
    if (note) steps.note(note);
  },
};
