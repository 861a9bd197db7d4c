import type { LogLevel } from '@computer-exec/program-api';
import { abbreviate, byteLength, Listeners } from '@computer-exec/utils';

interface Line {
  text: string;
  bytes: number;
}

/** Room for the line that says how many are missing. */
const MARKER_BYTES = 48;

/** What a line adds to the output: its JSON and a separator. */
export const lineBytes = (text: string): number => byteLength(JSON.stringify(text)) + 1;

/** A log that keeps its start and its end within a bound, and counts what it loses between them. */
export class Logs {
  readonly #half: number;
  readonly #listeners = new Listeners<string>();
  readonly #head: Line[] = [];
  readonly #tail = new Set<Line>();
  #headBytes = 0;
  #tailBytes = 0;
  #dropped = 0;

  /** `onLine` is called with every line, including those that are later dropped. */
  constructor(maxBytes: number, onLine?: (line: string) => unknown) {
    if (onLine) this.#listeners.add(onLine);
    this.#half = Math.floor(maxBytes / 2);
  }

  add(level: LogLevel, message: string): void {
    const text = abbreviate(`[${level}] ${message}`, Math.max(this.#half * 0.75, 16)).toWellFormed();
    this.#listeners.emit(text);
    const line = { text, bytes: lineBytes(text) };
    if (this.#tail.size + this.#dropped === 0 && this.#headBytes + line.bytes <= this.#half) {
      this.#head.push(line);
      this.#headBytes += line.bytes;
      return;
    }
    this.#tail.add(line);
    this.#tailBytes += line.bytes;
    for (const oldest of this.#tail) {
      if (this.#headBytes + this.#tailBytes <= 2 * this.#half) break;
      this.#tail.delete(oldest);
      this.#tailBytes -= oldest.bytes;
      this.#dropped++;
    }
  }

  get isEmpty(): boolean {
    return this.#head.length + this.#tail.size + this.#dropped === 0;
  }

  /** The lines, within `maxBytes`. Empty if there is not even room to say how many are missing. */
  lines(maxBytes = 2 * this.#half): string[] {
    const all = [...this.#head, ...this.#tail];
    if (this.#dropped === 0 && this.#headBytes + this.#tailBytes <= maxBytes) return all.map(({ text }) => text);
    let left = Math.min(maxBytes, 2 * this.#half) - MARKER_BYTES;
    if (left < 0) return [];
    const take = (lines: Line[], room: number): string[] => {
      const floor = left - room;
      const taken: string[] = [];
      for (const { text, bytes } of lines) {
        if (left - bytes < floor) break;
        left -= bytes;
        taken.push(text);
      }
      return taken;
    };
    const start = take(this.#dropped > 0 ? this.#head : all, left / 2);
    const end = take(all.slice(this.#dropped > 0 ? this.#head.length : start.length).reverse(), left).reverse();
    return [...start, `[… ${this.#dropped + all.length - start.length - end.length} lines dropped …]`, ...end];
  }
}
