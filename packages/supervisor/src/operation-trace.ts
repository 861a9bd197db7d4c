import {
  type ActionRecord,
  type ComputerUseAction,
  isComputerUseError,
  type OperationName,
  parseKey,
  type RunEvent,
  type TracedAction,
} from '@computer-exec/program-api';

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

function typedPart(action: ComputerUseAction | undefined): Pick<TracedAction, 'key' | 'textLength'> {
  if (action?.kind === 'set_value') return { textLength: action.value.length };
  if (action?.kind !== 'press_key') return {};
  const { key = '', modifiers = [] } = parseKey(action.key) ?? {};
  // Alt, alone or with Control, types characters on many keyboards.
  const shortcut = !modifiers.includes('Alt') && (modifiers.includes('Control') || modifiers.includes('Meta'));
  return [...key].length === 1 && !shortcut ? { textLength: 1 } : { key: action.key };
}

export function traceAction(
  record: ActionRecord,
  action: ComputerUseAction | undefined,
  ref: string | undefined,
): TracedAction {
  // Without a ref the role is the script's own word, and could be anything.
  const element = ref === undefined ? {} : { ref, role: record.role };
  return { kind: record.kind, outcome: record.outcome, ...element, ...typedPart(action) };
}

/** A model sometimes gives a script's source, with the text that it types, in place of its path. */
export function traceablePath(scriptPath: unknown): { scriptPath?: string } {
  return typeof scriptPath === 'string' && /^[^\n{}=;"`]{1,4096}\.m?[jt]s$/.test(scriptPath) ? { scriptPath } : {};
}
