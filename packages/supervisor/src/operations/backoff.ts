import { setTimeout as sleep } from 'node:timers/promises';

/** Like a timer, but rejects with the signal's own reason. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** The pauses between the tries of one wait. They double from 10 ms to 100 ms. */
export class Backoff {
  readonly #until: number;
  readonly #signal: AbortSignal;
  #interval = 10;

  constructor(timeoutMs: number, signal: AbortSignal) {
    this.#until = performance.now() + timeoutMs;
    this.#signal = signal;
  }

  /** Pauses before the next look. False once the time is up. */
  async again(): Promise<boolean> {
    const left = this.#until - performance.now();
    if (left <= 0) return false;
    await pause(Math.min(this.#interval, Math.ceil(left)), this.#signal);
    this.#interval = Math.min(this.#interval * 2, 100);
    return true;
  }
}
