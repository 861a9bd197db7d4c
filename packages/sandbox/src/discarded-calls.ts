import type { ParsedModule, Position } from '@computer-exec/loader';

/**
 * This build of QuickJS does not report unhandled rejections, so a helper that is called without `await` would fail in
 * silence. Instead, every call whose value is thrown away is made to read this property of that value, and the guest
 * gives promises a getter for it.
 */
export const DISCARDED = '$discarded';
const SUFFIX = `?.${DISCARDED}`;

/** The module's code, with the suffix after each such call. Lines stay where they were. */
export function markDiscardedCalls({ code, discardedCalls }: ParsedModule): string {
  const ends = discardedCalls.map(({ offset }) => offset);
  return [0, ...ends].map((start, index) => code.slice(start, ends[index])).join(SUFFIX);
}

/** The column in the source of a place in the marked code. */
export function sourceColumn({ discardedCalls }: ParsedModule, { line, column }: Position): number {
  return discardedCalls.reduce(
    (at, end) => (end.line === line && at >= end.column + SUFFIX.length ? at - SUFFIX.length : at),
    column,
  );
}
