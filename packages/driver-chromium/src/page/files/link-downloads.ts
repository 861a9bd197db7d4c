// The downloads that this document's links have started, for a host whose browser does not report them.
import { sleep } from '../drawing.ts';

const MAX_REMEMBERED = 20;

interface Link {
  url: string;
  name: string;
}

let asked: Link[] = [];
/** Those that went ahead, numbered from 1. */
let started: (Link & { number: number })[] = [];
let count = 0;
const waiting: (() => void)[] = [];

export const asksForDownload = (event: NavigateEvent): boolean => event.isTrusted && event.downloadRequest !== null;

/** Whether the page's own listeners neither cancel it nor take it over. The page may be about to go, so this hurries. */
export async function goesAhead(event: NavigateEvent): Promise<boolean> {
  const { currentEntry } = navigation;
  await undefined;
  if (event.eventPhase !== Event.NONE) await sleep();
  const hasMovedThere = navigation.currentEntry !== currentEntry && location.href === event.destination.url;
  return !event.defaultPrevented && !hasMovedThere;
}

/** A document that comes back from the browser's cache is asked like a new one. */
function forgetStarted(): void {
  started = [];
}

async function onNavigate(event: NavigateEvent): Promise<void> {
  if (!asksForDownload(event)) return;
  // The address as a request has it. That of data is the whole file, and is of no use.
  const [url = ''] = /^data:|^[^#]*/.exec(event.destination.url) ?? [];
  const link = { url, name: event.downloadRequest ?? '' };
  asked = [...asked, link].slice(-MAX_REMEMBERED);
  if (!(await goesAhead(event))) return;
  started = [...started, { ...link, number: ++count }].slice(-MAX_REMEMBERED);
  addEventListener('pagehide', forgetStarted);
  for (const wake of waiting.splice(0)) wake();
}

export function listenForLinkDownloads(): void {
  navigation.addEventListener('navigate', onNavigate);
}

/** Resolves once there are some after that number, or from now on. */
export async function linkDownloadsAfter(last: number | 'now'): Promise<typeof started> {
  const known = last === 'now' ? count : last;
  const later = () => started.filter(({ number }) => number > known);
  while (later().length === 0) await new Promise<void>((resolve) => waiting.push(resolve));
  return later();
}

/** The name under which a link has last asked for that address. */
export const linkName = (url: string): string | undefined => asked.findLast((link) => link.url === url)?.name;
