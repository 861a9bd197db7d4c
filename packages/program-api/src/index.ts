export { onAbort, unlessAborted } from './abort.ts';
export {
  ACTION_KINDS,
  type ComputerUseAction,
  type ComputerUseActionKind,
  type ElementAction,
  type SnapshotAction,
  type TargetedAction,
} from './action.ts';
export type { ComputerUseClient } from './client.ts';
export { describeRequest } from './confirmation.ts';
export {
  assertStillActionable,
  type ComputerUseConfirmer,
  type ComputerUseDriver,
  type ComputerUseTarget,
  type ConfirmationRequest,
  type DriverRequest,
  type DriverSnapshot,
} from './driver.ts';
export {
  ComputerUseError,
  type ComputerUseErrorCode,
  type ComputerUseErrorOptions,
  ERROR_CODES,
  isComputerUseError,
  isRefusal,
  messageOf,
  REFUSAL_CODES,
  type RefusalCode,
  type SourceLocation,
} from './errors.ts';
export { failureOf } from './failure-of.ts';
export { fitElements } from './fitting.ts';
export { type KeyChord, type KeyModifier, NAMED_KEYS, parseKey } from './keys.ts';
export {
  type ComputerScriptLimits,
  DEFAULT_LIMITS,
  DEFAULT_WAIT_MS,
  MAX_DELAY_MS,
  MAX_OBSERVED_ELEMENTS,
  MAX_VALUE_LENGTH,
  resolveLimits,
} from './limits.ts';
export {
  ancestorsOf,
  matchElements,
  matchTitle,
  nearestElements,
  nearestInSteps,
  selectElements,
  selectInSteps,
} from './matching.ts';
export {
  type ComputerUseElement,
  type ComputerUseObservation,
  type ComputerUseObservationOptions,
  type ComputerUseScreenshot,
  concealSecrets,
  contentOf,
  type ReadingHints,
} from './observation.ts';
export { giveWay, paced } from './pace.ts';
export type { ElementQuery } from './query.ts';
export {
  type ActionOutcome,
  type ActionRecord,
  type ComputerActionResult,
  ComputerScriptExecutionError,
  type ComputerScriptExecutionResult,
  type ComputerScriptFailure,
  type ComputerScriptMetrics,
  isExecutionError,
  type ObservationError,
} from './report.ts';
export type {
  ComputerScriptLogger,
  ComputerScriptProgram,
  ComputerScriptRun,
  ComputerScriptRunOptions,
  ComputerScriptSignal,
  LogLevel,
  WaitOptions,
} from './script.ts';
export { asksForSecret } from './secret-wording.ts';
export type { Steps } from './steps.ts';
export { abbreviate, byteLength, clip, describeElement, normalizeText, oneLine, quote, word } from './text.ts';
export {
  type GrantEndReason,
  type GrantEvent,
  Listeners,
  type OperationName,
  type RunEvent,
  type TracedAction,
  type TraceEvent,
} from './trace.ts';
export {
  parseAction,
  parseDelay,
  parseDriverSnapshot,
  parseObservation,
  parseObservationOptions,
  parseQuery,
  parseScreenshot,
  parseTarget,
  parseWaitOptions,
  validate,
} from './validation.ts';
