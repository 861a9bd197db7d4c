export type { ToolResult } from '@computer-exec/formatter';
export { ComputerScriptExecutionError, type ComputerScriptExecutionResult } from '@computer-exec/program-api';
export type { Recording, SaveReport } from '@computer-exec/replay';
export type { MoreTime } from '@computer-exec/supervisor';
export type { DataPaths } from './data/data-paths.ts';
export { type HostFiles, openHostFiles } from './data/host-files.ts';
export { readJson } from './data/read-json.ts';
export { checkFilesDir, type FilesDirCheck } from './files-dir.ts';
export {
  type ActOptions,
  ComputerScriptRunner,
  type ComputerScriptRunnerOptions,
  type ExecuteOptions,
} from './runner.ts';
export { reviveJson } from './schemas.ts';
export {
  type ComputerTool,
  type ComputerTools,
  type ComputerToolsOptions,
  createComputerTools,
  type ToolsWithMemory,
} from './tools.ts';
