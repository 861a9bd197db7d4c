import type { ActionKind } from '../actions/action.ts';
import type { TracedFields } from '../actions/row.ts';
import type { ComputerUseTarget } from '../window/driver.ts';
import type { ComputerUseErrorCode } from './errors.ts';
import type { ActionOutcome, ComputerScriptMetrics } from './report.ts';

export type GrantEndReason =
  'stopped' | 'expired' | 'replaced' | 'disabled' | 'mode_off' | 'desktop_lost' | 'session_closed' | 'window_closed';

export type GrantEvent = { sessionId: string } & (
  | { type: 'session_claimed' }
  | { type: 'grant_requested'; target: ComputerUseTarget; durationMs: number }
  | { type: 'grant_refused'; code: ComputerUseErrorCode }
  | { type: 'grant_started'; grantId: string; target: ComputerUseTarget; durationMs: number }
  | { type: 'grant_ended'; grantId: string; reason: GrantEndReason }
);

export type OperationName = 'observe' | 'act' | 'waitFor' | 'sleep' | 'readText' | 'readTable';

/** What a trace says of an action. Labels are left out, because applications echo typed text in them. */
export interface TracedAction extends TracedFields {
  kind?: ActionKind;
  outcome: ActionOutcome;
  ref?: string;
  role?: string;
  /** The second element, of an action that names two. */
  toRef?: string;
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
