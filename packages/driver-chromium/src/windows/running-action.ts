import { onAbort } from '@computer-exec/utils';

/** The action that is under way. One that is cut short needs its tab until it has let go of the button and the keys. */
export class RunningAction {
  #now: { stop: AbortController; waiting: (() => void)[] } | undefined;

  run(signal: AbortSignal, perform: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const now = { stop: new AbortController(), waiting: [] as (() => void)[] };
    const stopListening = onAbort(signal, () => now.stop.abort(signal.reason));
    this.#now = now;
    return perform(now.stop.signal).finally(() => {
      stopListening();
      if (this.#now === now) this.#now = undefined;
      for (const then of now.waiting) then();
    });
  }

  /** Calls `then` once the action has ended, or at once if there is none. */
  after(then: () => void): void {
    if (this.#now) this.#now.waiting.push(then);
    else then();
  }

  /** Cuts the action short, and resolves once it has ended. Undefined if there is none. */
  stop(reason: Error): Promise<void> | undefined {
    this.#now?.stop.abort(reason);
    return this.#now && new Promise((resolve) => this.after(resolve));
  }
}
