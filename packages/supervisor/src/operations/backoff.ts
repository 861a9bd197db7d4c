import type { Clock } from '../calls/clock.ts';

/** The pauses between the tries of one wait. They double from 10 ms to 100 ms. */
export class Backoff {
  readonly #clock: Clock;
  readonly #started: number;
  readonly #timeoutMs: number;
  readonly #signal: AbortSignal;
  #interval = 10;

  constructor(timeoutMs: number, { clock, waiting }: { clock: Clock; waiting: AbortSignal }) {
    this.#clock = clock;
    this.#started = clock.now();
    this.#timeoutMs = timeoutMs;
    this.#signal = waiting;
  }

  get waitedMs(): number {
    return this.#clock.now() - this.#started;
  }

  /** Pauses before the next look. False once the time is up. */
  async again(): Promise<boolean> {
    const left = this.#timeoutMs - this.waitedMs;
    if (left <= 0) return false;
    await this.#clock.sleep(Math.min(this.#interval, Math.ceil(left)), this.#signal);
    this.#interval = Math.min(this.#interval * 2, 100);
    return true;
  }
}
