import type { ObservedWindow } from '@computer-exec/program-api';
import { shownUrl, titleOf } from '../observe/addresses.ts';
import { webOrigin } from '../tab/scope.ts';
import type { Window } from './window.ts';

/** Brings the title up to date. The browser answers this itself, even while the page is blocked or frozen. */
export async function refreshTitle(window: Window): Promise<void> {
  const { tab } = window;
  const { targetInfo } = await tab.browser.send('Target.getTargetInfo', { targetId: tab.id });
  const isOwn = tab.scope.covers(targetInfo.url) || (window.opener && targetInfo.url === 'about:blank');
  // A tab that waits to sign in is in scope, and still has the title of the page that it is leaving.
  if (tab.address.isGranted(tab.frameId) && isOwn) window.title = titleOf(targetInfo, tab.echoes);
}

function describe({ id, tab, title }: Window): Omit<ObservedWindow, 'current'> {
  if (tab.main.documents === 0 && !tab.dialog) return { id, title: tab.main.loading ? '(loading)' : '(empty)' };
  if (tab.inScope) return { id, title, url: shownUrl(tab.address.url, tab.echoes) };
  const origin = webOrigin(tab.address.url);
  if (origin) return { id, title: origin, url: origin };
  return { id, title: tab.address.showsError ? '(an error page)' : '(a page outside the grant)' };
}

/** Of a window outside the scope, only the origin is given. */
export async function listWindows(all: readonly Window[], current: Window): Promise<ObservedWindow[]> {
  await Promise.allSettled(all.filter((window) => window !== current).map(refreshTitle));
  return all.filter(({ tab }) => !tab.loss).map((window) => ({ ...describe(window), current: window === current }));
}

/** A dialog waits unseen in a window that is not the current one. */
export function waitingDialogs(all: readonly Window[], { tab: current }: Window): string[] {
  const waiting = all.filter(({ tab }) => tab !== current && tab.inScope && tab.dialog && !tab.blockedBy);
  return waiting.length > 0 ? [`A dialog is open in the window ${waiting.map(({ id }) => id).join(', ')}.`] : [];
}
