export { killMarked, type ProcessEntry, readEnvironment, readProcess } from './process-table.ts';
export { type CommandWords, type ProgramExit, type RunningProgram, startProgram } from './program.ts';
export { type Processes, reapWithHost } from './reaper.ts';
export { makeTemporaryFolder, type TemporaryFolder } from './temporary-folder.ts';
