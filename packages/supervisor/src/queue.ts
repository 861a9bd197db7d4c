import { setImmediate as yieldToHost } from 'node:timers/promises';

/** A client that answers at once would otherwise let a full queue keep the host's event loop to itself. */
const MAX_BUSY_MS = 10;

/** Runs steps one at a time, in the order in which they were added. */
export class Queue {
  /** Holds the next step back while it returns a promise. */
  backpressure: () => Promise<unknown> | undefined = () => undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #busySince = 0;
  #length = 0;

  add<T>(step: () => Promise<T>): Promise<T> {
    if (this.#length++ === 0) this.#busySince = performance.now();
    const result = this.#tail.then(async () => {
      try {
        if (performance.now() - this.#busySince > MAX_BUSY_MS) {
          await yieldToHost();
          this.#busySince = performance.now();
        }
        await this.backpressure();
        return await step();
      } finally {
        this.#length--;
      }
    });
    this.#tail = result.catch(() => {});
    return result;
  }

  /** Resolves once every step added so far has ended. */
  async drained(): Promise<void> {
    await this.#tail;
  }
}
