import type { ComputerUseElement } from './observation.ts';

/** What is shown in place of a held secret. */
export const HIDDEN = '[hidden]';

/** Hiding a shorter secret would let a script find it, by typing guesses and seeing which of them is hidden. */
const MIN_HIDDEN_LENGTH = 8;

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const ELEMENT_TEXTS = ['label', 'rawLabel', 'context', 'url', 'invalid'] as const;

const hex = (number: number, digits: number) =>
  number
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** A character as it is, or as an address (also one inside another), JSON or HTML spells it. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character) && character < '\x80') return character;
  if (character === ' ') return '(?:\\s|\\+|%(?:25)*2[0Bb])+';
  const units = character.split('').map((unit) => unit.charCodeAt(0));
  const code = character.codePointAt(0) ?? 0;
  return `(?:${[
    [...new TextEncoder().encode(character)].map((byte) => `%(?:25)*${hex(byte, 2)}`).join(''),
    units.map((unit) => `\\\\u${hex(unit, 4)}`).join(''),
    `&(?:#0*${code}|#x0*${hex(code, 1)}${ENTITIES[character] ? `|${ENTITIES[character]}` : ''});`,
    `${/["\\/]/.test(character) ? '\\\\?' : ''}\\u{${code.toString(16)}}`,
  ].join('|')})`;
}

/** The source of a pattern, for the `u` flag, that matches the secret in any of its spellings. */
export const patternOf = (secret: string): string => [...secret.trim().replace(/\s+/g, ' ')].map(spellings).join('');

/** Finds held secrets in an application's text. Only a whole secret counts, so that none can be guessed piece by piece. */
export class Echoes {
  readonly #pattern: RegExp | undefined;

  constructor(secrets: readonly string[] = []) {
    const patterns = secrets
      .filter((secret) => [...secret.trim()].length >= MIN_HIDDEN_LENGTH)
      .sort((a, b) => b.length - a.length)
      .map(patternOf);
    this.#pattern = patterns.length > 0 ? new RegExp(patterns.join('|'), 'gu') : undefined;
  }

  /** Whether there is any secret to look for. */
  get isActive(): boolean {
    return this.#pattern !== undefined;
  }

  areIn(text: string | null | undefined): boolean {
    return !!text && !!this.#pattern && text.search(this.#pattern) >= 0;
  }

  /** Occurrences that overlap are joined, or the end of the later one would be left. */
  placesIn(text: string): { start: number; end: number }[] {
    const pattern = this.#pattern;
    const places: { start: number; end: number }[] = [];
    for (let found = pattern?.exec(text); pattern && found; found = pattern.exec(text)) {
      const [start, end, last] = [found.index, pattern.lastIndex, places.at(-1)];
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else places.push({ start, end });
      pattern.lastIndex = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
    }
    return places;
  }

  hide(text: string): string {
    if (!this.#pattern) return text;
    let [shown, from] = ['', 0];
    for (const { start, end } of this.placesIn(text)) [shown, from] = [shown + text.slice(from, start) + HIDDEN, end];
    return shown + text.slice(from);
  }

  /**
   * The element without secrets, or the same object if it shows none. A field that holds one becomes secure: an edit
   * would leave a part that is no longer recognised, and its value could not be written back.
   */
  hideIn<Element extends Omit<ComputerUseElement, 'ref'>>(element: Element): Element {
    if (!this.#pattern) return element;
    let shown = element;
    for (const name of ELEMENT_TEXTS) {
      const text = element[name];
      if (text && this.areIn(text)) shown = { ...shown, [name]: this.hide(text) };
    }
    if (!this.areIn(element.value) && !this.areIn(element.partialValue)) return shown;
    const { value: _value, partialValue: _part, invalid: _invalid, ...rest } = shown;
    return { ...rest, secure: true, actions: [] as Element['actions'] } as Element;
  }
}
