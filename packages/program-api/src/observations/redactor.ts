import { HIDDEN, patternOf } from './echoes.ts';
import type { ComputerUseElement } from './observation.ts';

/** A shorter value is in too many words, so it is hidden only where it stands alone. */
const MIN_INSIDE_WORD = 4;
/** A longer value is looked for in pieces, since a pattern has a greatest size. */
const PIECE = /.{1,256}(?:.{1,8}$)?/gsu;
const PER_PATTERN = 16;

type Place = [start: number, end: number];

const alone = (pattern: string) => `(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`;

/**
 * Takes values out of text that no script will read, such as a recording's. Unlike `Echoes`, it also hides a short value,
 * and the start of one that was cut off with "…". The text keeps its number of lines.
 */
export class Redactor {
  readonly #values: string[];
  readonly #patterns: RegExp[] = [];

  constructor(values: Iterable<string> = []) {
    this.#values = [...values].flatMap((value) => value.trim().match(PIECE) ?? []).filter((piece) => piece.trim());
    const patterns = this.#values
      .toSorted((a, b) => b.length - a.length)
      .map((value) => ([...value].length < MIN_INSIDE_WORD ? alone(patternOf(value)) : patternOf(value)));
    while (patterns.length > 0) this.#patterns.push(new RegExp(patterns.splice(0, PER_PATTERN).join('|'), 'gu'));
  }

  readonly redact = (text: string): string => {
    if (this.#values.length === 0) return text;
    const places = [...this.#wholeIn(text), ...this.#cutIn(text)].sort(([a], [b]) => a - b);
    let [shown, from] = ['', 0];
    for (const [start, end] of places) {
      if (start >= from) shown += text.slice(from, start) + HIDDEN;
      shown += text.slice(Math.max(start, from), end).replace(/[^\n]/g, '');
      from = Math.max(from, end);
    }
    return shown + text.slice(from);
  };

  /** Occurrences that overlap are all given. */
  *#wholeIn(text: string): Generator<Place> {
    for (const pattern of this.#patterns) {
      for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
        yield [found.index, pattern.lastIndex];
        pattern.lastIndex = found.index + ((text.codePointAt(found.index) ?? 0) > 0xffff ? 2 : 1);
      }
    }
  }

  *#cutIn(text: string): Generator<Place> {
    for (let end = text.indexOf('…'); end >= 0; end = text.indexOf('…', end + 1)) {
      for (const value of this.#values) {
        let length = Math.min(value.length, end);
        while (length >= MIN_INSIDE_WORD && !text.endsWith(value.slice(0, length), end)) length--;
        if (length >= MIN_INSIDE_WORD) yield [end - length, end];
      }
    }
  }
}

/** Whether a picture of this window would show something that `redact` hides, also where markup splits it. */
export function showsRedacted(
  { windowTitle, elements }: { windowTitle?: string; elements: readonly ComputerUseElement[] },
  redact: (text: string) => string,
): boolean {
  const own = elements.flatMap((one) => [one.label, one.rawLabel, one.value, one.partialValue, one.invalid]);
  const pieces = elements.map(({ role, label }) => (role === 'text' ? label : '\0'));
  const drawn = [windowTitle, ...own, pieces.join(''), pieces.join(' ')].join('\0');
  return redact(drawn) !== drawn;
}
