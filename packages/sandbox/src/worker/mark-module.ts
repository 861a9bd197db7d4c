import type { ParsedModule } from '@computer-exec/loader';
import { wrapSites } from '@computer-exec/loader/parse';
import { AFTER_DISCARDED, WRAPPERS } from '../marks.ts';

/** The module with the sandbox's marks in its code. */
export function markModule({ code, discardedCalls, sites = [], ...rest }: ParsedModule): ParsedModule {
  const suffixes = discardedCalls.map(({ offset }) => ({ offset, text: AFTER_DISCARDED }));
  // Drop the lists: they can be ten times the size of the source, and the host would have to validate all of it.
  return { ...rest, code: wrapSites(code, sites, WRAPPERS, suffixes), discardedCalls: [] };
}
