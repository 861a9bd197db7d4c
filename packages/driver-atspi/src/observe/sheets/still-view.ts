import { OBJECT_LIFE_MS } from './sheet.ts';

/** Stands for the window's pixels. Undefined if they cannot be had. */
export type Look = () => Promise<string | undefined>;

/**
 * Spares a sheet that nobody changes from being read again and again, which costs the application memory each time that
 * its cells' objects lapse. An edit sends no event, so only the pixels can tell that there was none.
 */
export class StillView<T> {
  #firstReadAt: number | undefined;
  #last: { look: string; cells: T } | undefined;

  /** After an action, whose effect may not have been drawn yet. */
  forget(): void {
    this.#firstReadAt = this.#last = undefined;
  }

  /** `read` is told when it must be sure of every cell, because its answer will be kept or the pixels have changed. */
  async cells(look: Look, read: (sure: boolean) => Promise<T>): Promise<T> {
    this.#firstReadAt ??= performance.now();
    const since = this.#firstReadAt;
    const before = performance.now() - since < OBJECT_LIFE_MS ? undefined : await look();
    if (before === undefined) return read(false);
    if (before === this.#last?.look) return this.#last.cells;
    if (this.#last) {
      // Somebody is at work. Until the new objects lapse, they are the quicker way.
      this.forget();
      return read(true);
    }
    const cells = await read(true);
    if (before === (await look()) && since === this.#firstReadAt) this.#last = { look: before, cells };
    else this.forget();
    return cells;
  }
}
