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

/** Polls the granted window with `look`, one request at a time, while the page is visible. */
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

  /** An action can make its snapshot stale, so the next action waits for a fresh `look`. */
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
    // Pause for twice as long as the read took, so that polling uses about a third of a slow window's time.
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
