export {
  type Action,
  type ActionByQuery,
  type ActionByRef,
  type ActionKind,
  type ActionPlace,
  actionKinds,
  type ClientAction,
  type KindsNaming,
  type Point,
  rowOf,
  type ScriptAction,
  splitAction,
} from './actions/action.ts';
export type { BesideReleased } from './actions/beside-released.ts';
export { COMMON_FIELDS, type CommonFields } from './actions/common.ts';
export { type KeyChord, type KeyModifier, NAMED_KEYS, parseKey, resolveMod, typesCharacter } from './actions/keys.ts';
export { parseAction, parseScriptAction } from './actions/parse.ts';
export {
  ACTION_KINDS,
  type ComputerUseAction,
  type ComputerUseActionKind,
  type ElementAction,
  type SnapshotAction,
  type TargetedAction,
} from './actions/released.ts';
export type { ActionRow, TargetRule } from './actions/row.ts';
export {
  type ActionSupport,
  type CommonSupport,
  type FieldSupport,
  fullSupport,
  RELEASED_SUPPORT,
} from './actions/support.ts';
export { ACTIONS } from './actions/table.ts';
export {
  type ComputerUseConfirmer,
  type ConfirmationRequest,
  describeDuration,
  describeOutside,
  describeRequest,
  type GrantHoldings,
} from './consent/confirmation.ts';
export {
  abbreviate,
  byteLength,
  clip,
  giveWay,
  Listeners,
  matchTitle,
  messageOf,
  normalizeText,
  onAbort,
  oneLine,
  paced,
  quote,
  type Steps,
  unlessAborted,
  word,
} from './deprecated.ts';
export { Echoes, HIDDEN } from './observations/echoes.ts';
export { fitElements } from './observations/fitting.ts';
export {
  type ComputerUseElement,
  type ComputerUseObservation,
  type ComputerUseObservationOptions,
  type ComputerUseScreenshot,
  concealSecrets,
  contentOf,
  type Download,
  describeElement,
  type ObservedGrant,
  type ObservedWindow,
  type ReadingHints,
  type Surroundings,
} from './observations/observation.ts';
export { Redactor, showsRedacted } from './observations/redactor.ts';
export {
  handOver,
  parseDriverSnapshot,
  parseObservation,
  parseObservationOptions,
  parseScreenshot,
  parseTarget,
} from './observations/schema.ts';
export { asksForSecret, meaningOfWording, type WordingMeaning } from './observations/secret-wording/meaning.ts';
export {
  ancestorsOf,
  matchElements,
  nearestElements,
  nearestInSteps,
  selectElements,
  selectInSteps,
} from './queries/matching.ts';
export type { ElementQuery } from './queries/query.ts';
export { parseQuery } from './queries/schema.ts';
export {
  ComputerUseError,
  type ComputerUseErrorCode,
  type ComputerUseErrorOptions,
  ERROR_CODES,
  isComputerUseError,
  isRefusal,
  REFUSAL_CODES,
  type RefusalCode,
  type SourceLocation,
} from './reports/errors.ts';
export { failureOf } from './reports/failure-of.ts';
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
  type ResultFile,
  type Show,
} from './reports/report.ts';
export type {
  GrantEndReason,
  GrantEvent,
  OperationName,
  RunEvent,
  TracedAction,
  TraceEvent,
} from './reports/trace.ts';
export {
  type ComputerScriptLimits,
  DEFAULT_LIMITS,
  DEFAULT_SETTLE_MS,
  DEFAULT_WAIT_MS,
  howToRaise,
  MAX_DELAY_MS,
  MAX_OBSERVED_ELEMENTS,
  MAX_SETTLE_MS,
  MAX_TEXT_LENGTH,
  MAX_VALUE_LENGTH,
  resolveLimits,
} from './scripts/limits.ts';
export { parseDelay, parseWaitOptions } from './scripts/schema.ts';
export type {
  ComputerScriptLogger,
  ComputerScriptProgram,
  ComputerScriptRun,
  ComputerScriptRunOptions,
  ComputerScriptSignal,
  LogLevel,
  ProgramOrMock,
  ScriptProgram,
  ScriptRun,
  ScriptRunOptions,
  WaitOptions,
} from './scripts/script.ts';
export { validate } from './validate.ts';
export type { Capture, CaptureSource, Settling } from './window/capture.ts';
export type { ComputerUseClient } from './window/client.ts';
export {
  type ContentRequest,
  type ContentWanted,
  type DriverContentRequest,
  parseContent,
  parseContentRequest,
  parseTableOptions,
  type Read,
  type Table,
  type TableOptions,
} from './window/content.ts';
export {
  assertTakes,
  declareActions,
  declareCapture,
  declareCheck,
  declaredActions,
  declaredCapture,
  declaredCheck,
  declaredFind,
  declaredFolder,
  declaredGrantUse,
  declaredProfile,
  declaredRead,
  declaredSettling,
  declaredTimeLeft,
  declaredWaitingFor,
  declareFind,
  declareFolder,
  declareGrantUse,
  declareProfile,
  declareRead,
  declareSettling,
  declareTimeLeft,
  declareWaitingFor,
  type Find,
} from './window/declarations.ts';
export {
  type ActionRequest,
  assertStillActionable,
  type ComputerUseDriver,
  type ComputerUseTarget,
  type DriverRequest,
  type DriverSnapshot,
  SECURE_ADVICE,
  worksWhileDisabled,
} from './window/driver.ts';
export type {
  DataFolder,
  DownloadContent,
  DriverGrant,
  HeldSecret,
  IncomingDownload,
  UploadedFile,
} from './window/grant.ts';
export { hintsOf, type ReadingNeeds, withHints } from './window/hints.ts';
