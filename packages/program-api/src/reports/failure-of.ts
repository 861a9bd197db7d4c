import { isComputerUseError } from './errors.ts';
import { type ComputerScriptFailure, isExecutionError } from './report.ts';

/** The report for an error from a runner, or for one of ours raised before a call began. Rethrows any other. */
export function failureOf(error: unknown): ComputerScriptFailure {
  if (isExecutionError(error)) return error.toJSON();
  if (!isComputerUseError(error)) throw error;
  const { code, message, location } = error;
  const metrics = { actions: 0, observations: 0, durationMs: 0, outputBytes: 0 };
  return {
    code,
    message,
    ...(location && { location }),
    completedActions: 0,
    outcomeUncertain: false,
    actions: [],
    logs: [],
    metrics,
  };
}
