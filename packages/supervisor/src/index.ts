export type { MoreTime } from './calls/deadline.ts';
export {
  type LoadContext,
  type RunData,
  type RunOptions,
  type ScriptLauncher,
  Supervisor,
} from './calls/supervisor.ts';
export { Child, type ChildOptions } from './child/child.ts';
export { type LoadedScript, limitError } from './child/conversation.ts';
export type { ScriptFault } from './child/protocol.ts';
export type {
  FrameFacts,
  KnownElement,
  RunEnd,
  RunRecorder,
  RunStart,
  ScriptSources,
  StepFacts,
} from './recording/recorder.ts';
