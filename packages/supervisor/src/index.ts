export { Child, type ChildOptions } from './child.ts';
export { type LoadedScript, limitError } from './conversation.ts';
export type { ScriptFault } from './protocol.ts';
export { type LoadContext, type RunOptions, type ScriptLauncher, Supervisor } from './supervisor.ts';
