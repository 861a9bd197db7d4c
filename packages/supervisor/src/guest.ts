// The child's side. It imports nothing at run time, so that it also runs inside QuickJS.

export type { ChildMessage, FatalCode, HostMessage, RunMessage, StartMessage, WireError } from './child/protocol.ts';
export { RUN_EXPORT, type RuntimePort, ScriptRuntime } from './guest/script-runtime.ts';
export { THROWN } from './guest/thrown-values.ts';
export { WatchedPromise } from './guest/watched-promise.ts';
export { FROM_HOST_FD } from './guest/wire.ts';
