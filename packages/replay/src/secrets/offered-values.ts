import { Redactor } from '@computer-exec/program-api';
import type { Redact } from './redact-all.ts';

/** How many are remembered from earlier runs. */
const MAX_REMEMBERED = 1000;

/** The values that scripts have offered to secure fields, or seem to have meant for one. */
export class OfferedValues {
  /** Grows with each new value. */
  version = 0;
  #values = new Set<string>();
  #redactor: Redactor | undefined;

  readonly redact: Redact = (text) => {
    // A step's texts are JSON, which spells a line break or a tab in its own way.
    this.#redactor ??= new Redactor(
      new Set([...this.#values].flatMap((one) => [one, JSON.stringify(one.trim()).slice(1, -1)])),
    );
    return this.#redactor.redact(text);
  };

  add(value: string): void {
    if (value.trim() === '' || this.#values.has(value)) return;
    this.#values.add(value);
    this.#redactor = undefined;
    this.version++;
  }

  /** Call between runs. */
  trim(): void {
    if (this.#values.size <= MAX_REMEMBERED) return;
    this.#values = new Set([...this.#values].slice(-MAX_REMEMBERED));
    this.#redactor = undefined;
  }
}
