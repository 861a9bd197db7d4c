import type { Child } from '@computer-exec/supervisor';

/** A spare that nobody has needed for this long gives its memory back. */
const RETIRE_AFTER_MS = 5 * 60_000;
/** Warming up costs more than a short script does, so a child does it only once it has been left waiting. */
const WARM_UP_AFTER_MS = 300;

/** Keeps at most one child started ahead of its call. A spare does not keep this process alive. */
export class Spare {
  readonly #start: () => Child;
  #child: Child | undefined;
  #retirement: NodeJS.Timeout | undefined;
  #warmUp: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(start: () => Child) {
    this.#start = start;
  }

  refill(): void {
    if (this.#closed || this.#child?.usable) return;
    void this.#retire();
    this.#child = this.#start();
    this.#child.hold(false);
    this.#warmUp = setTimeout(() => this.#child?.send({ type: 'warm_up' }), WARM_UP_AFTER_MS).unref();
    this.#retirement = setTimeout(() => void this.#retire(), RETIRE_AFTER_MS).unref();
  }

  /** A child that has run no script. */
  take(): Child {
    const spare = this.#release();
    const child = spare?.usable ? spare : this.#start();
    child.hold(true);
    return child;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#retire();
  }

  #release(): Child | undefined {
    const child = this.#child;
    this.#child = undefined;
    clearTimeout(this.#retirement);
    clearTimeout(this.#warmUp);
    return child;
  }

  async #retire(): Promise<void> {
    await this.#release()?.kill();
  }
}
