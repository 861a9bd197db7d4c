export { findDesktopEnvironment } from './desktop-environment.ts';
export { killMarked } from './process-table.ts';
export { type CommandWords, type ProgramExit, type RunningProgram, startProgram } from './program.ts';
export { type Processes, reapWithHost } from './reaper.ts';
export { makeTemporaryFolder, type TemporaryFolder } from './temporary-folder.ts';
