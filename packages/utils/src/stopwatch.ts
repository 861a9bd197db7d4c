/** Adds up the time during which some work is under way. Work that overlaps counts once. */
export class Stopwatch {
  #total = 0;
  #since = 0;
  #running = 0;

  get ms(): number {
    return this.#total + (this.#running > 0 ? performance.now() - this.#since : 0);
  }

  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.#running++ === 0) this.#since = performance.now();
    try {
      return await work();
    } finally {
      if (--this.#running === 0) this.#total += performance.now() - this.#since;
    }
  }
}
