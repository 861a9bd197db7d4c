import type { ComputerUseObservation, ElementAction } from '@computer-exec/program-api';
import type { ApiError, Frame } from '../../shared/protocol.ts';
import type { Call } from '../connection/desktop.ts';
import { problemOf } from '../connection/http.ts';

const PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;

export interface WindowView {
  observation?: ComputerUseObservation;
  screenshotError?: string;
  problem?: ApiError;
}

/** Keeps looking at the granted window while the page is visible. No two looks overlap. */
export class Watcher {
  readonly #call: Call;
  readonly #show: (view: WindowView) => void;
  readonly #stopped = new AbortController();
  #frame: Frame | undefined;
  #looks = Promise.resolve();
  #actions: Promise<unknown> = Promise.resolve();
  #timer: number | undefined;

  constructor(call: Call, show: (view: WindowView) => void) {
    this.#call = call;
    this.#show = show;
    document.addEventListener('visibilitychange', () => this.#lookIfVisible(), { signal: this.#stopped.signal });
    this.#lookIfVisible();
  }

  stop(): void {
    this.#stopped.abort();
    clearTimeout(this.#timer);
  }

  /** Resolves after a look that began after this call. */
  look(): Promise<void> {
    this.#looks = this.#looks.then(() => this.#lookOnce());
    return this.#looks;
  }

  /** An action can end the snapshot that it used, so the next one waits for the look that follows it. */
  act(elementRef: string, action: ElementAction) {
    const send = () => this.#call('act', { snapshotId: this.#frame?.snapshotId ?? '', elementRef, action });
    const reply = this.#actions.then(send);
    this.#actions = Promise.allSettled([reply]).then(() => this.look());
    return reply;
  }

  #lookIfVisible(): void {
    if (!document.hidden) void this.look();
  }

  async #lookOnce(): Promise<void> {
    if (this.#stopped.signal.aborted) return;
    clearTimeout(this.#timer);
    const started = performance.now();
    const view = await this.#read();
    if (this.#stopped.signal.aborted) return;
    if (view) this.#show(view);
    // A window that is slow to read keeps two thirds of its time for itself and for the function.
    const pause = Math.min(LONGEST_PAUSE_MS, Math.max(PAUSE_MS, 2 * (performance.now() - started)));
    this.#timer = setTimeout(() => this.#lookIfVisible(), pause);
  }

  /** Undefined if nothing has changed. */
  async #read(): Promise<WindowView | undefined> {
    try {
      this.#frame = await this.#call('look', { digest: this.#frame?.digest });
      return this.#frame.observation && this.#frame;
    } catch (error) {
      this.#frame = undefined;
      return { problem: problemOf(error) };
    }
  }
}
