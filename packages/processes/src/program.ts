import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { quote } from '@computer-exec/utils';
import { ProcessTree } from './process-tree.ts';
import { reapWithHost } from './reaper.ts';

const TAIL_LENGTH = 300;
/** How long to wait for standard error to close after the exit. A surviving descendant can hold it open for ever. */
const STDERR_WAIT_MS = 100;

export type CommandWords = [program: string, ...args: string[]];

export interface ProgramExit {
  /** Null if a signal ended it. */
  status: number | null;
  /** One sentence, such as `"gedit" exited with status 1, saying "…".` */
  description: string;
}

export interface RunningProgram {
  /** Whether the process is the program or descends from it. Never true of one that was already running. */
  owns(pid: number): Promise<boolean>;
  /** Resolves when the launched process exits. A wrapper script may exit before its children: see `hasProcesses`. */
  exited: Promise<ProgramExit>;
  hasProcesses(): Promise<boolean>;
  /** Sends SIGTERM to every process, and SIGKILL to those that remain after 2 s. May be called again. */
  end(): Promise<void>;
}

async function whyNotStarted(program: string, cwd: string | undefined, cause: unknown): Promise<string> {
  if (cwd !== undefined && !(await stat(cwd).catch(() => undefined))?.isDirectory()) {
    return `The working directory ${quote(cwd)} is not a folder.`;
  }
  const { code } = cause as NodeJS.ErrnoException;
  const name = `The program ${quote(program)}`;
  if (code === 'EACCES') return `${name} is not executable.`;
  if (code !== 'ENOENT') return `${name} could not be started (${code}).`;
  return `${name} was not found. Install it, or give its path.`;
}

/** On Linux, starts a program that ends when the host does, and does not keep the host alive. */
export async function startProgram(
  [program, ...args]: CommandWords,
  env: NodeJS.ProcessEnv,
  cwd?: string,
): Promise<RunningProgram> {
  // The name is unique, so that a nested launch keeps the outer launch's variable as well as its own.
  const variable = `COMPUTER_EXEC_LAUNCH_${randomBytes(12).toString('hex')}`;
  const mark = `${variable}=1`;
  // Register before spawning, or a host that was killed in between would leave the program running.
  const stopReaping = reapWithHost({ mark }, { graceful: true });
  let child: ReturnType<typeof spawn>;
  try {
    // Standard output is discarded, because some programs print a form's values there, passwords included.
    child = spawn(program, args, {
      cwd,
      env: { ...env, [variable]: '1' },
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
    });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
  } catch (cause) {
    stopReaping();
    // Node's own error is not passed on, since it holds the arguments, which may be secret.
    throw new Error(await whyNotStarted(program, cwd, cause));
  }
  const tree = new ProcessTree(child, child.pid, mark, stopReaping);

  let tail = '';
  const stderr = child.stderr as Socket;
  stderr.setEncoding('utf8').on('data', (text: string) => {
    tail = (tail + text).slice(-TAIL_LENGTH);
  });
  for (const handle of [child, stderr]) handle.on('error', () => {}).unref();

  const exited = new Promise<ProgramExit>((resolve) => {
    child.once('exit', (status, signal) => {
      const report = () => {
        clearTimeout(timer);
        const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
        const saying = tail.trim() && `, saying ${quote(tail.trim(), TAIL_LENGTH * 3)}`;
        resolve({ status, description: `${quote(program)} ${how}${saying}.` });
      };
      const timer = setTimeout(report, STDERR_WAIT_MS);
      child.once('close', report);
    });
  });

  return {
    owns: (pid) => tree.owns(pid),
    exited,
    hasProcesses: async () => (await tree.members()).length > 0,
    end: () => tree.end(),
  };
}
