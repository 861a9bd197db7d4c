import type { ComputerUseActionKind } from './action.ts';
import type { ComputerUseTarget } from './driver.ts';
import type { ComputerUseErrorCode } from './errors.ts';
import type { ActionOutcome, ComputerScriptMetrics } from './report.ts';

export type GrantEndReason =
  'stopped' | 'expired' | 'replaced' | 'disabled' | 'mode_off' | 'desktop_lost' | 'session_closed';

export type GrantEvent = { sessionId: string } & (
  | { type: 'session_claimed' }
  | { type: 'grant_requested'; target: ComputerUseTarget; durationMs: number }
  | { type: 'grant_refused'; code: ComputerUseErrorCode }
  | { type: 'grant_started'; grantId: string; target: ComputerUseTarget; durationMs: number }
  | { type: 'grant_ended'; grantId: string; reason: GrantEndReason }
);

export type OperationName = 'observe' | 'act' | 'waitFor' | 'sleep';

/** What a trace says of an action. Labels are left out, because applications echo typed text in them. */
export interface TracedAction {
  kind?: ComputerUseActionKind;
  outcome: ActionOutcome;
  ref?: string;
  role?: string;
  /** A key that types nothing, such as "Enter" or "Control+a". */
  key?: string;
  /** Typed text is recorded by its length alone. */
  textLength?: number;
}

export type RunEvent = { runId: string } & (
  | { type: 'run_started'; call: 'execute' | 'observe' | 'act'; scriptPath?: string; trusted?: boolean }
  | { type: 'operation_started'; operationId: number; operation: OperationName }
  | {
      type: 'operation_ended';
      operationId: number;
      operation: OperationName;
      durationMs: number;
      code?: ComputerUseErrorCode;
      action?: TracedAction;
    }
  | { type: 'run_ended'; code?: ComputerUseErrorCode; outcomeUncertain: boolean; metrics: ComputerScriptMetrics }
);

/** Holds no input, result, log, message or element text. `time` is in milliseconds since 1970. */
export type TraceEvent = { time: number } & (GrantEvent | RunEvent);

/** Subscribers to one stream. One that throws disturbs neither the others nor the sender. */
export class Listeners<Event> {
  readonly #listeners = new Set<{ listener: (event: Event) => unknown }>();

  /** Returns the function that unsubscribes. */
  add(listener: (event: Event) => unknown): () => void {
    const entry = { listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  emit(event: Event): void {
    for (const { listener } of [...this.#listeners]) {
      (async () => listener(event))().catch((error) => console.error('A computer-exec listener failed:', error));
    }
  }
}
