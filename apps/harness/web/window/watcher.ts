import type { ActionKind, ComputerUseObservation } from '@computer-exec/program-api';
import type { ApiError, Frame, StepAction } from '../../shared/protocol.ts';
import { Tree } from '../../shared/tree.ts';
import type { Call } from '../connection/desktop.ts';
import { problemOf } from '../connection/http.ts';

const PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;

export interface WindowView {
  observation?: ComputerUseObservation;
  screenshotError?: string;
  takes?: ActionKind[];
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
  #known = new Set<string>();
  #hovered: string | undefined;
  readonly #shownBy = new Map<string, string>();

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
  act(action: StepAction, elementRef?: string, toRef?: string) {
    const send = () => {
      this.#hovered = action.kind === 'hover' ? elementRef : undefined;
      const snapshotId = elementRef && (this.#frame?.snapshotId ?? 'none');
      return this.#call('act', { snapshotId, elementRef, toRef, action });
    };
    const reply = this.#actions.then(send);
    this.#actions = Promise.allSettled([reply]).then(() => this.look());
    return reply;
  }

  /** What the pointer may have to be on for an element to show: what was hovered as it appeared, or else its row. */
  shownBy(ref: string): string | undefined {
    return this.#shownBy.get(ref);
  }

  #noteArrivals({ elements, url }: ComputerUseObservation): void {
    const tree = new Tree(elements);
    for (const element of url === undefined ? [] : elements.filter(({ ref }) => !this.#known.has(ref))) {
      const cause = this.#hovered ?? (element.actions.includes('press') ? tree.rowAround(element)?.ref : undefined);
      if (cause && this.#known.has(cause)) this.#shownBy.set(element.ref, cause);
    }
    this.#known = new Set(elements.map(({ ref }) => ref));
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
      if (this.#frame.observation) this.#noteArrivals(this.#frame.observation);
      return this.#frame.observation && this.#frame;
    } catch (error) {
      this.#frame = undefined;
      return { problem: problemOf(error) };
    }
  }
}
