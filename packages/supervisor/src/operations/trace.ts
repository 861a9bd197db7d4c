import { isComputerUseError, type OperationName, type RunEvent, type TracedAction } from '@computer-exec/program-api';

type Without<T, Key extends string> = T extends unknown ? Omit<T, Key> : never;

/** Sends one of this run's events to the trace. */
export type Emit = (event: Without<RunEvent, 'runId'>) => void;

/** Says that an operation has started. Returns the function that says how it ended. */
export function traceOperation(
  emit: Emit,
  operationId: number,
  operation: OperationName,
): (error?: unknown, action?: TracedAction) => void {
  const started = performance.now();
  emit({ type: 'operation_started', operationId, operation });
  return (error, action) => {
    const durationMs = Math.round((performance.now() - started) * 10) / 10;
    const code = isComputerUseError(error) ? { code: error.code } : {};
    emit({ type: 'operation_ended', operationId, operation, durationMs, ...code, ...(action && { action }) });
  };
}

/** A model sometimes gives a script's source, with the text that it types, in place of its path. */
export function traceablePath(scriptPath: unknown): { scriptPath?: string } {
  return typeof scriptPath === 'string' && /^[^\n{}=;"`]{1,4096}\.m?[jt]s$/.test(scriptPath) ? { scriptPath } : {};
}
