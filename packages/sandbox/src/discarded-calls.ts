import type { ParsedModule, Position } from '@computer-exec/loader';

/**
 * This build of QuickJS does not report unhandled rejections, so a helper that is called without `await` would fail in
 * silence. Instead, every call whose value is thrown away is made to read this property of that value, and the guest
 * gives promises a getter for it.
 */
export const DISCARDED = '$discarded';
const SUFFIX = `?.${DISCARDED}`;

/** The module with the suffix after each such call. Lines stay where they were. */
export function markDiscardedCalls({ code, discardedCalls, ...rest }: ParsedModule): ParsedModule {
  const ends = discardedCalls.map(({ offset }) => offset);
  const pieces = [0, ...ends].map((start, index) => code.slice(start, ends[index]));
  // Drop the list: it can be ten times the size of the source, and the host would have to validate all of it.
  return { ...rest, code: pieces.join(SUFFIX), discardedCalls: [] };
}

/** Maps a column in the marked code back to the original source. */
export function sourceColumn({ code }: ParsedModule, { line, column }: Position): number {
  const before = (code.split('\n', line)[line - 1] ?? '').slice(0, column - 1);
  return column - (before.split(SUFFIX).length - 1) * SUFFIX.length;
}
