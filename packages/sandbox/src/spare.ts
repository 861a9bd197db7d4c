import type { Child } from '@computer-exec/supervisor';

/** A spare that nobody has needed for this long gives its memory back. */
const IDLE_TIMEOUT_MS = 5 * 60_000;
/** Warming up costs more than a short script does, so a child does it only once it has been left waiting. */
const WARM_UP_AFTER_MS = 300;
/** Starting a process holds the host up and competes for the processor, so a run and its report go first. */
const REFILL_AFTER_RUN_MS = 50;
const REFILL_AT_LATEST_MS = 1000;

/** Keeps at most one child started ahead of its call. A spare does not keep this process alive. */
export class Spare {
  readonly #start: () => Child;
  #child: Child | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #warmUp: NodeJS.Timeout | undefined;
  #refill: NodeJS.Timeout | undefined;
  #warmedUp = false;
  #closed = false;

  constructor(start: () => Child) {
    this.#start = start;
  }

  refill(): void {
    clearTimeout(this.#refill);
    if (this.#closed || this.#child?.usable) return;
    void this.#discard();
    this.#child = this.#start();
    this.#child.hold(false);
    this.#warmUp = setTimeout(() => {
      this.#warmedUp = true;
      this.#child?.send({ type: 'warm_up' });
    }, WARM_UP_AFTER_MS).unref();
    this.#idleTimer = setTimeout(() => void this.#discard(), IDLE_TIMEOUT_MS).unref();
  }

  /** A child that has run no script. If calls are coming fast, its successor is started at once. */
  take(): Child {
    this.#refillAfter(this.#warmedUp ? REFILL_AT_LATEST_MS : 0);
    const spare = this.#release();
    const child = spare?.usable ? spare : this.#start();
    child.hold(true);
    return child;
  }

  /** Says that the child which was taken has done its work. */
  runEnded(): void {
    this.#refillAfter(REFILL_AFTER_RUN_MS);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#discard();
  }

  #refillAfter(ms: number): void {
    clearTimeout(this.#refill);
    this.#refill = setTimeout(() => this.refill(), ms).unref();
  }

  #release(): Child | undefined {
    this.#warmedUp = false;
    const child = this.#child;
    this.#child = undefined;
    clearTimeout(this.#idleTimer);
    clearTimeout(this.#warmUp);
    return child;
  }

  async #discard(): Promise<void> {
    await this.#release()?.kill();
  }
}
