import type { ActionKind } from '../actions/action.ts';
import type { ComputerUseObservation } from '../observations/observation.ts';
import { ComputerUseError, type ComputerUseErrorCode, type SourceLocation } from './errors.ts';

/**
 * - `applied`: sent and acknowledged.
 * - `refused`: certainly never sent.
 * - `skipped`: never sent, because an earlier action failed or the run ended first.
 * - `uncertain`: it may or may not have taken effect.
 */
export type ActionOutcome = 'applied' | 'refused' | 'skipped' | 'uncertain';

export interface ActionRecord {
  /** Absent when the action named no known kind. */
  kind?: ActionKind;
  /** Of the element; or of the query, when no element was chosen. */
  role?: string;
  label?: string;
  context?: string;
  /** The same for the second element, of an action that names two. */
  to?: { role?: string; label?: string; context?: string };
  outcome: ActionOutcome;
  /** Why it was refused, or `value_mismatch`. */
  code?: ComputerUseErrorCode;
  /** What an applied action did, where that may not be what was meant. */
  note?: string;
}

/** Counts for one call. They measure neither model tokens nor the application's reliability. */
export interface ComputerScriptMetrics {
  /** Applied actions. */
  actions: number;
  /** The script's observations, waits and reads that succeeded, and the final observation. */
  observations: number;
  durationMs: number;
  /** The result, the logs and the final observation, as JSON. Images do not count. */
  outputBytes: number;
}

export interface ObservationError {
  code: ComputerUseErrorCode;
  message: string;
}

/** What a call gives of the window afterwards: what is in it, what has changed, or only its title, address and notices. */
export type Show = 'window' | 'changes' | 'none';

export interface ResultFile {
  name: string;
  bytes: number;
  /** For a table: the rows that the function returned. */
  rows?: number;
}

export interface ComputerScriptExecutionResult {
  /** What `run` returned; `null` if it returned nothing, or if that is in `resultFile`. */
  result: unknown;
  /** Where the result was saved. If it could not be, `warnings` says why. */
  resultFile?: ResultFile;
  /** The window before the run, with `show: 'changes'`. */
  before?: ComputerUseObservation;
  /** The window after the run. */
  observation?: ComputerUseObservation;
  /** Why `observation`, or only its screenshot, is missing. The run itself succeeded. */
  observationError?: ObservationError;
  /** Every action that the script started, in order, including refusals that it caught. */
  actions: ActionRecord[];
  logs: string[];
  /** Signs of a mistake in a script that nonetheless finished. */
  warnings?: string[];
  metrics: ComputerScriptMetrics;
}

/** One applied action, with the window on either side of it. */
export interface ComputerActionResult {
  applied: true;
  action: ActionRecord;
  before?: ComputerUseObservation;
  observation?: ComputerUseObservation;
  observationError?: ObservationError;
  metrics: ComputerScriptMetrics;
}

/** A failed call, as plain data. */
export interface ComputerScriptFailure {
  code: ComputerUseErrorCode;
  message: string;
  completedActions: number;
  /** Whether one of `actions` may or may not have taken effect. For `observe_first`, one of `earlier.actions`. */
  outcomeUncertain: boolean;
  actions: ActionRecord[];
  logs: string[];
  metrics: ComputerScriptMetrics;
  location?: SourceLocation;
  /** Doubts about how the input file was read, which may be the cause. */
  warnings?: string[];
  /** For `value_mismatch`: the value that the element holds now. */
  actual?: string;
  /** With `outcomeUncertain`: no grant is in force, so the window cannot be observed to settle the doubt. */
  grantEnded?: true;
  /** For `observe_first`: the report of the call that left an action in doubt. */
  earlier?: ComputerScriptFailure;
  /** The window after the failure, if it was asked for and could be read. */
  observation?: ComputerUseObservation;
}

/** What a runner rejects with. */
export class ComputerScriptExecutionError extends ComputerUseError implements ComputerScriptFailure {
  override name = 'ComputerScriptExecutionError';
  declare readonly completedActions: number;
  declare readonly outcomeUncertain: boolean;
  declare readonly actions: ActionRecord[];
  declare readonly logs: string[];
  declare readonly metrics: ComputerScriptMetrics;
  declare readonly warnings?: string[];
  declare readonly grantEnded?: true;
  declare readonly earlier?: ComputerScriptFailure;
  declare readonly observation?: ComputerUseObservation;
  readonly #failure: ComputerScriptFailure;

  constructor(failure: ComputerScriptFailure) {
    const { code, message, ...rest } = failure;
    super(code, message);
    Object.assign(this, rest);
    this.#failure = failure;
  }

  toJSON(): ComputerScriptFailure {
    return this.#failure;
  }
}

/** Unlike `instanceof`, this also holds for an error from another installed copy of this package. */
export function isExecutionError(error: unknown): error is ComputerScriptExecutionError {
  return error instanceof Error && error.name === 'ComputerScriptExecutionError';
}
