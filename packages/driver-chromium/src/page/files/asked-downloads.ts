// A link with `download` loads no document, so the browser says nothing of it until its server has answered.

/** The browser may also drop it and report nothing. */
const GIVE_UP_MS = 30_000;

let asked: { event: Event; isLatest: boolean }[] = [];

function onNavigate(event: Event): void {
  if (event.isTrusted && typeof Reflect.get(event, 'downloadRequest') === 'string')
    asked.push({ event, isLatest: true });
}

/** Call as an action begins. */
export function watchDownloads(): void {
  for (const one of asked) one.isLatest = false;
  const navigation: unknown = Reflect.get(window, 'navigation');
  if (navigation instanceof EventTarget) navigation.addEventListener('navigate', onNavigate);
}

function pending() {
  asked = asked.filter(({ event }) => !event.defaultPrevented && performance.now() - event.timeStamp < GIVE_UP_MS);
  return asked;
}

export const downloadBegan = (): void => void pending().pop();

/** The name of the work, if a download has been asked for and has not begun. */
export const askedDownloads = (of: 'latest' | 'any'): string[] =>
  pending().some(({ isLatest }) => isLatest || of === 'any') ? ['a download'] : [];
