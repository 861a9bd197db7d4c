// A link with `download` loads no document, so the browser says nothing of it until its server has answered.
import { asksForDownload, goesAhead } from './link-downloads.ts';

/** The browser may also drop it and report nothing. */
const GIVE_UP_MS = 30_000;

let asked: { event: Event; isLatest: boolean }[] = [];

async function onNavigate(event: NavigateEvent): Promise<void> {
  if (!asksForDownload(event)) return;
  asked.push({ event, isLatest: true });
  if (!(await goesAhead(event))) asked = asked.filter((one) => one.event !== event);
}

/** Call as an action begins. */
export function watchDownloads(): void {
  for (const one of asked) one.isLatest = false;
  navigation.addEventListener('navigate', onNavigate);
}

/** The start of an earlier one may never be told: no driver was there, or the page was just back from the browser's cache. */
export function forgetAskedDownloads(): void {
  asked = [];
}

function pending() {
  asked = asked.filter(({ event }) => performance.now() - event.timeStamp < GIVE_UP_MS);
  return asked;
}

export const downloadBegan = (): void => void pending().pop();

/** The name of the work, if a download has been asked for and has not begun. */
export const askedDownloads = (of: 'latest' | 'any'): string[] =>
  pending().some(({ isLatest }) => isLatest || of === 'any') ? ['a download'] : [];
