import { type ComputerUseDriver, isComputerUseError } from '@computer-exec/program-api';
import { onAbort, unlessAborted } from '@computer-exec/utils';
import type { Clock } from './clock.ts';

const INTERVAL_MS = 500;

export interface WindowWatchOptions {
  clock: Pick<Clock, 'after'>;
  onWindowClosed(): void;
}

const isLost = (error: unknown) => isComputerUseError(error) && error.code === 'target_lost';

/** Notices that a granted window has closed. It asks the driver's `describe`, which every driver has. */
export class WindowWatch {
  readonly #driver: ComputerUseDriver;
  readonly #grant: AbortSignal;
  readonly #options: WindowWatchOptions;

  constructor(driver: ComputerUseDriver, grant: AbortSignal, options: WindowWatchOptions) {
    this.#driver = driver;
    this.#grant = grant;
    this.#options = options;
  }

  /** Asks now and then until the grant ends, and never while the last question is unanswered. */
  start(): void {
    let cancel = () => {};
    const schedule = () => {
      if (!this.#grant.aborted) cancel = this.#options.clock.after(INTERVAL_MS, () => this.#check().then(schedule));
    };
    onAbort(this.#grant, () => cancel());
    schedule();
  }

  /** Asks at once if an operation failed with `target_lost`, so that the grant has ended before its caller hears. */
  async checkAfter(error: unknown, cancel: AbortSignal | undefined): Promise<void> {
    if (isLost(error) && !this.#grant.aborted) await unlessAborted(this.#check(), cancel).catch(() => {});
  }

  async #check(): Promise<void> {
    // A signal of its own: the grant's reason is a refusal, and it would gather a listener from every question.
    const question = new AbortController();
    const stopListening = onAbort(this.#grant, () => question.abort());
    try {
      await unlessAborted(this.#driver.describe(question.signal), question.signal);
    } catch (error) {
      if (isLost(error)) this.#options.onWindowClosed();
    } finally {
      stopListening();
    }
  }
}
