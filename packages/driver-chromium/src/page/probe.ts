// Runs alone in our isolated world of a new tab, which may not have the page script yet and may be out of scope.
export const facts = {
  origin,
  /** A document that a script writes was never fetched, and need never be finished. */
  isLoaded: document.readyState === 'complete' || !performance.getEntriesByType('navigation')[0]?.name.includes('/'),
  /** A page with no script has no timers, and a blank one's are its opener's. */
  mayHaveTimers: document.readyState === 'loading' || document.scripts.length > 0,
};
