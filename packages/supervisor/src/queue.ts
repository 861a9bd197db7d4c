import { giveWay } from './pace.ts';

/** Runs steps one at a time, in the order in which they were added. */
export class Queue {
  /** Holds the next step back while it returns a promise. */
  backpressure: () => Promise<unknown> | undefined = () => undefined;
  #tail: Promise<unknown> = Promise.resolve();

  add<T>(step: () => Promise<T>): Promise<T> {
    const result = this.#tail.then(async () => {
      const backlog = this.backpressure();
      if (backlog) await backlog;
      // A client that answers at once would otherwise let a full queue keep the host's event loop to itself.
      const pause = giveWay();
      if (pause) await pause;
      return step();
    });
    this.#tail = result.catch(() => {});
    return result;
  }

  /** Resolves once every step added so far has ended. */
  async drained(): Promise<void> {
    await this.#tail;
  }
}
