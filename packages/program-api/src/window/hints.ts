// Hints travel on the options of `observe`, under a symbol that is not enumerable. A client or driver that checks its
// options strictly never sees them, and a wrapper that passes the same object on does not lose them.
import type { ElementQuery } from '../queries/query.ts';

const HINTS = Symbol.for('computer-exec.hints');

/** What a reading is needed for. A client or driver is free to ignore it. */
export interface ReadingNeeds {
  /** The longest wait for the work that an action started. By default that action's `settleMs`; 0 reads at once. */
  maxWaitMs?: number;
  /**
   * What to read of a window that is too large to read whole: what is in view, or what a query needs, as for `Find`.
   * The snapshot is then `partial`. Without this, a driver refuses such a window with `observation_limit`.
   */
  ifTooLarge?: ElementQuery | 'in-view';
  /** With `ifTooLarge`: more elements than this would be cut anyway, so such a window may count as too large. */
  maxElements?: number;
  /** An action's target will be chosen from it, so the driver notes each element's row. `find` implies this. */
  forAction?: true;
  /** No script will see it, so the driver notes nothing: a notice does not count as told. */
  passive?: true;
  /** A person will point at elements in its picture, so the driver gives their `overlays`. */
  forPointing?: true;
}

/** A copy of the options that carries these hints, in place of any earlier ones. Spreading it drops them. */
export function withHints<Options extends object>(options: Options, hints: ReadingNeeds): Options {
  return Object.defineProperty({ ...options }, HINTS, { value: hints });
}

/** The hints that the options carry, or `{}`. */
export function hintsOf(options: unknown): ReadingNeeds {
  return Object(options)[HINTS] ?? {};
}
