import { Stopwatch } from '@computer-exec/utils';

/** The time that counts for a call: towards its deadline, its waits and its metrics. A recording can stop it. */
export class Clock {
  readonly #started = performance.now();
  readonly #stopped = new Stopwatch();

  /** Since the call began. */
  now(): number {
    return performance.now() - this.#started - this.#stopped.ms;
  }

  get stoppedMs(): number {
    return this.#stopped.ms;
  }

  stoppedDuring<T>(work: () => Promise<T>): Promise<T> {
    return this.#stopped.during(work);
  }

  /** Like `setTimeout`. Returns the function that cancels it. */
  after(ms: number, callback: () => void): () => void {
    let timer: NodeJS.Timeout;
    const wait = (left: number) => {
      const { stoppedMs } = this;
      timer = setTimeout(() => (this.stoppedMs > stoppedMs ? wait(this.stoppedMs - stoppedMs) : callback()), left);
    };
    wait(ms);
    return () => clearTimeout(timer);
  }

  /** Rejects with the signal's own reason. */
  sleep(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancel = this.after(ms, () => {
        signal.removeEventListener('abort', abort);
        resolve();
      });
      const abort = () => {
        cancel();
        reject(signal.reason);
      };
      signal.addEventListener('abort', abort, { once: true });
    });
  }
}
