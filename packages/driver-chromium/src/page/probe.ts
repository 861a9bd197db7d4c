// Runs alone in our isolated world of a new tab, which may not have the page script yet and may be out of scope.
const refresh = document.querySelector('meta[http-equiv="refresh" i]')?.getAttribute('content') ?? '';
const [, seconds, address = ''] = /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(refresh) ?? [];

export const facts = {
  origin,
  /** Where the page has asked to be sent after a pause. */
  refresh: seconds ? { ms: Number(seconds) * 1000, url: URL.parse(address, document.baseURI)?.href ?? '' } : undefined,
  /** A document that a script writes was never fetched, and need never be finished. */
  isLoaded: document.readyState === 'complete' || !performance.getEntriesByType('navigation')[0]?.name.includes('/'),
  /** A page with no script has no timers, and a blank one's are its opener's. */
  mayHaveTimers: document.readyState === 'loading' || document.scripts.length > 0,
};
