import type { Child } from '@computer-exec/supervisor';

/** A spare that is unused for this long is killed, to free its memory. */
const IDLE_TIMEOUT_MS = 5 * 60_000;
/** Warming up takes longer than a short script, so a child does it only after being idle for this long. */
const WARM_UP_AFTER_MS = 300;
/**
 * Starting and warming a child takes up to a second of processor time from the application that is being driven. So
 * the next spare waits for the run and its report, unless the run is long enough not to notice.
 */
const REFILL_AFTER_RUN_MS = 50;
const REFILL_AT_LATEST_MS = 5000;

/** Keeps at most one child started ahead of its call. A spare does not keep this process alive. */
export class Spare {
  readonly #start: () => Child;
  #child: Child | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #warmUp: NodeJS.Timeout | undefined;
  #refill: NodeJS.Timeout | undefined;
  /** The host's `TZ` when the child was started. */
  #timeZone: string | undefined;
  #warmedUp = false;
  #hasRun = false;
  #closed = false;

  constructor(start: () => Child) {
    this.#start = start;
  }

  refill(): void {
    clearTimeout(this.#refill);
    if (this.#closed || this.#child?.usable) return;
    void this.#discard();
    this.#child = this.#start();
    this.#timeZone = process.env.TZ;
    this.#child.hold(false);
    this.#warmUp = setTimeout(() => {
      this.#warmedUp = true;
      this.#child?.send({ type: 'warm_up' });
    }, WARM_UP_AFTER_MS).unref();
    this.#idleTimer = setTimeout(() => void this.#discard(), IDLE_TIMEOUT_MS).unref();
  }

  /** Returns a child that has run no script. If calls are coming back to back, the next spare is started at once. */
  take(): Child {
    this.#refillAfter(this.#hasRun && !this.#warmedUp ? 0 : REFILL_AT_LATEST_MS);
    if (this.#timeZone !== process.env.TZ) void this.#discard();
    const spare = this.#release();
    const child = spare?.usable ? spare : this.#start();
    child.hold(true);
    return child;
  }

  /** Call when the run of the child from `take` has ended. */
  runEnded(): void {
    this.#hasRun = true;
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
