import { byteLength, clip, oneLine } from '@computer-exec/utils';

/** A part of a text that renders itself within the bytes that are left for it. */
export type Section = (maxBytes: number) => string;

const CUT = '… (cut to fit the output limit)';

/** Fixed lines, cut only as a last resort. */
export const fixed =
  (...lines: (string | false | undefined)[]): Section =>
  (maxBytes) =>
    cut(lines.filter(Boolean).join('\n'), maxBytes);

export function cut(text: string, maxBytes: number): string {
  if (byteLength(text) <= maxBytes) return text;
  return maxBytes < byteLength(CUT) ? '' : `${clip(text, maxBytes - byteLength(CUT))}${CUT}`;
}

/** Joins sections in order of importance. The whole never exceeds `maxBytes`. */
export function compose(sections: (Section | undefined)[], maxBytes: number): string {
  const parts: string[] = [];
  let left = maxBytes;
  for (const section of sections) {
    const text = cut(section?.(left) ?? '', left);
    if (text === '') continue;
    parts.push(text);
    left -= byteLength(text) + 1;
  }
  return parts.join('\n');
}

/** One log entry to a line. If they do not fit, the middle ones are dropped. */
export function logSection(logs: readonly string[], maxLogBytes: number): Section {
  return (maxBytes) => {
    if (logs.length === 0) return '';
    const lines = logs.map(oneLine);
    const room = Math.min(maxBytes, maxLogBytes) - 'Logs:\n'.length;
    if (byteLength(lines.join('\n')) <= room) return ['Logs:', ...lines].join('\n');
    const half = (room - 64) / 2;
    const take = (from: string[]) => {
      let left = half;
      const end = from.findIndex((line) => {
        left -= byteLength(line) + 1;
        return left < 0;
      });
      return end === 0 ? [cut(from[0] ?? '', Math.floor(half))] : from.slice(0, end === -1 ? undefined : end);
    };
    const start = take(lines);
    const end = take(lines.slice(start.length).reverse()).reverse();
    const hidden = lines.length - start.length - end.length;
    return ['Logs:', ...start, ...(hidden > 0 ? [`[… ${hidden} lines not shown …]`] : []), ...end].join('\n');
  };
}
