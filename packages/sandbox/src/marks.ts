// What the sandbox inserts into a script's code, and how a position is mapped back.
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
  // The comment tells it from the script's own.
  end: ['', '/*$*/;'],
} satisfies Required<Wrappers>;

const MAX_MARK_LENGTH = 32;

const anyOf = (texts: string[]) => new RegExp(texts.map((text) => text.replace(/\W/g, '\\$&')).join('|'), 'g');

/** What fails once a value has been worked out is placed at the mark after it. That belongs where the value starts. */
function beforeValue(code: string, offset: number): number {
  const [opener] = WRAPPERS.value;
  const starts: number[] = [];
  for (const { 0: text, index } of code.matchAll(anyOf(WRAPPERS.value))) {
    if (index > offset) break;
    if (text === opener) starts.push(index);
    else if (offset < index + text.length) return starts.at(-1) ?? offset;
    else starts.pop();
  }
  return offset;
}

/** Maps a position in the marked code back to the original source. */
export function sourcePosition({ code }: ParsedModule, { line, column }: Position): Position {
  const lines = code.split('\n', line);
  const own = [...(lines.pop() ?? '')].slice(0, column - 1).join('');
  const upTo = code.slice(0, beforeValue(code, [...lines, own].join('\n').length));
  const start = upTo.lastIndexOf('\n') + 1;
  const marks = anyOf([AFTER_DISCARDED, ...Object.values(WRAPPERS).flat()].filter(Boolean));
  let inserted = 0;
  for (const { 0: text, index } of code.slice(start, upTo.length + MAX_MARK_LENGTH).matchAll(marks))
    inserted += Math.min(text.length, Math.max(0, upTo.length - start - index));
  return { line: upTo.split('\n').length, column: upTo.length - start - inserted + 1 };
}
