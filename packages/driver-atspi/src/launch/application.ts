import { type RunningProgram, startProgram } from '@computer-exec/processes';
import { parseCommand } from './command.ts';
import { applicationEnvironment } from './environment.ts';

export interface ApplicationOptions {
  /** The program and its arguments. A string is split into words, but no shell runs it. */
  command: string | readonly string[];
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

export type Application = RunningProgram;

/** Starts an application with accessibility switched on. Call `end` even after it has exited. */
export async function startApplication({ command, env = process.env, cwd }: ApplicationOptions): Promise<Application> {
  return startProgram(parseCommand(command), applicationEnvironment(env), cwd);
}
