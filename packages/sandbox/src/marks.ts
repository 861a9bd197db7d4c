// What the sandbox inserts into a script's code, and how a column is mapped back.
import type { ParsedModule, Position, Wrappers } from '@computer-exec/loader';
import { THROWN } from '@computer-exec/supervisor/guest';

/**
 * This build of QuickJS does not report unhandled rejections, so a helper that is called without `await` would fail in
 * silence. Instead, every call whose value is thrown away is made to read this property of that value, and the guest
 * gives promises a getter for it.
 */
export const DISCARDED = '$discarded';
export const AFTER_DISCARDED = `?.${DISCARDED}`;

/**
 * QuickJS places an error at the last position that it noted, and notes none for a pattern, a loop's head or an
 * assignment to a constant. It does note where a property is read, so each such site reads one, to no other effect.
 */
export const WRAPPERS = {
  thrown: [` ${THROWN}((`, `),${THROWN})`],
  value: [` ${THROWN}?(`, `):${THROWN} `],
  declarator: [`{}=${THROWN},`, ''],
  loop: [` if(!${THROWN});else `, ''],
  try: ['', `;${THROWN};`],
} satisfies Required<Wrappers>;

/** Maps a column in the marked code back to the original source. */
export function sourceColumn({ code }: ParsedModule, { line, column }: Position): number {
  const texts = [AFTER_DISCARDED, ...Object.values(WRAPPERS).flat()].filter(Boolean);
  const anyMark = new RegExp(texts.map((text) => text.replace(/\W/g, '\\$&')).join('|'), 'g');
  let inserted = 0;
  for (const { 0: text, index } of (code.split('\n', line)[line - 1] ?? '').matchAll(anyMark))
    inserted += Math.min(text.length, Math.max(0, column - 1 - index));
  return column - inserted;
}
