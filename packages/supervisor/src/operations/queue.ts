import { setImmediate as yieldToHost } from 'node:timers/promises';
import { giveWay } from '@computer-exec/utils';

/** Runs steps one at a time, in the order in which they were added. */
export class Queue {
  /** Holds the next step back while it returns a promise. */
  backpressure: () => Promise<unknown> | undefined = () => undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #length = 0;

  add<T>(step: () => Promise<T>): Promise<T> {
    const isBehind = this.#length++ > 0;
    const result = this.#tail.then(async () => {
      try {
        // The step ahead has yet to have its reply written, which can take as long as the step did.
        if (isBehind) await yieldToHost();
        const backlog = this.backpressure();
        if (backlog) await backlog;
        // A client that answers at once would otherwise keep the host's event loop to itself.
        const pause = giveWay();
        if (pause) await pause;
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
