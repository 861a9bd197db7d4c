/** Codes that promise that nothing was sent to the application. */
export const REFUSAL_CODES = [
  'invalid_action',
  'stale_snapshot',
  'not_found',
  'ambiguous',
  'not_actionable',
  'secure_element',
  'observe_first',
  'no_grant',
  'grant_expired',
  'outside_grant',
  'target_lost',
] as const;

export const ERROR_CODES = [
  // Loading
  'script_not_found',
  'path_escape',
  'import_refused',
  'syntax_error',
  'source_limit',
  'not_trusted',
  // Running
  'invalid_input',
  'input_limit',
  'output_limit',
  'image_limit',
  'memory_limit',
  'stack_limit',
  'operation_limit',
  'observation_limit',
  'timeout',
  'cancelled',
  'stalled',
  'script_error',
  'worker_crashed',
  'wait_expired',
  'value_mismatch',
  'skipped',
  'outcome_uncertain',
  'observation_failed',
  ...REFUSAL_CODES,
  // Requests
  'not_enabled',
  'not_owner',
  'agent_busy',
  'declined',
  'session_claimed',
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];
export type ComputerUseErrorCode = (typeof ERROR_CODES)[number];

/** A place in a script's original source. `file` is relative to the root; both numbers start at 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
}

export interface ComputerUseErrorOptions {
  location?: SourceLocation;
  /** For `value_mismatch`: the value that the element holds now. */
  actual?: string;
  cause?: unknown;
}

/** An error with a stable `code`. Its message says what to do next. */
export class ComputerUseError extends Error {
  override name = 'ComputerUseError';
  readonly code: ComputerUseErrorCode;
  declare readonly location?: SourceLocation;
  declare readonly actual?: string;

  constructor(code: ComputerUseErrorCode, message: string, { location, actual, cause }: ComputerUseErrorOptions = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    if (location) this.location = location;
    if (actual !== undefined) this.actual = actual;
  }
}

function hasCodeIn(codes: readonly unknown[], error: unknown): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && codes.includes(error.code);
}

/** Goes by the code alone, so it also holds for errors from another installed copy or from a host's own client. */
export function isComputerUseError(error: unknown): error is ComputerUseError {
  return hasCodeIn(ERROR_CODES, error);
}

/** Whether the error promises that nothing was sent. A connection shut out by a claim sends nothing either. */
export function isRefusal(error: unknown): error is ComputerUseError & { code: RefusalCode | 'session_claimed' } {
  return hasCodeIn(REFUSAL_CODES, error) || hasCodeIn(['session_claimed'], error);
}
