import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SETTLE_MS } from '@computer-exec/program-api';
import { Listeners, unlessAborted } from '@computer-exec/utils';
import { holdsWithin } from '../common/waiting.ts';

/** The browser silently drops a page's downloads beyond this many in about a second. */
const BURST = { count: 10, ms: 1_050 };

/** The downloads that have not ended, and the wait for those of the latest action. */
export class DownloadWork {
  readonly #pending = new Set<{ name: string | undefined; isLatest: boolean }>();
  readonly #ends = new Listeners<void>();
  #starts: number[] = [];
  #settleMs = DEFAULT_SETTLE_MS;
  #deadline = 0;

  get names(): string[] {
    return [...this.#pending].flatMap(({ name }) => name ?? []);
  }

  /** Returns the function that ends it. Work with no name is waited for, and makes nothing busy. */
  add(name?: string): () => void {
    const work = { name, isLatest: true };
    this.#pending.add(work);
    return () => void (this.#pending.delete(work) && this.#ends.emit());
  }

  noteStart(): void {
    this.#starts = [...this.#starts, performance.now()].slice(-BURST.count);
  }

  /** Call before each action. Resolves once the browser would take another download. */
  async beginAction(signal: AbortSignal, settleMs = DEFAULT_SETTLE_MS): Promise<void> {
    this.#settleMs = settleMs;
    for (const work of this.#pending) work.isLatest = false;
    const [oldest = 0] = this.#starts;
    const ms = this.#starts.length < BURST.count ? 0 : oldest + BURST.ms - performance.now();
    if (ms > 0) await unlessAborted(sleep(ms), signal);
  }

  restartClock(): void {
    this.#deadline = performance.now() + this.#settleMs;
  }

  async wait(signal: AbortSignal, maxWaitMs: number): Promise<void> {
    const isDone = () => ![...this.#pending].some(({ isLatest }) => isLatest);
    const ms = Math.min(maxWaitMs, this.#deadline - performance.now());
    if (ms > 0 && !isDone()) await holdsWithin(this.#ends, isDone, ms, signal);
  }
}
