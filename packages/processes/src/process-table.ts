import { readdir, readFile } from 'node:fs/promises';
import pLimit from 'p-limit';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** In clock ticks since boot. With `pid`, it tells a process from a later one that got the same number. */
  startedAt: number;
}

/** Limits concurrent reads: one that ran out of file descriptors would look like a process that has ended. */
const limit = pLimit(64);
const KILL_ROUNDS = 5;

const read = (pid: number, file: string) => limit(() => readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => ''));
const listPids = async () => (await readdir('/proc').catch(() => [])).map(Number).filter(Number.isInteger);

/** Undefined for a process that has ended, including a zombie. */
export async function readProcess(pid: number): Promise<ProcessEntry | undefined> {
  const stat = await read(pid, 'stat');
  // The name comes before these fields, and may itself hold spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!stat || fields[0] === 'Z' || fields[0] === 'X') return undefined;
  return { pid, parent: Number(fields[1]), group: Number(fields[2]), startedAt: Number(fields[19]) };
}

export async function readProcesses(): Promise<ProcessEntry[]> {
  return (await Promise.all((await listPids()).map(readProcess))).filter((entry) => entry !== undefined);
}

/** The variables that the process was started with, each as `NAME=value`. None for another user's process. */
export async function readEnvironment(pid: number): Promise<string[]> {
  return (await read(pid, 'environ')).split('\0');
}

/** `mark` is a variable of the environment, as `NAME=value`. */
export async function wasStartedWith(pid: number, mark: string): Promise<boolean> {
  return (await readEnvironment(pid)).includes(mark);
}

/** Kills every process that has the mark, and any that those fork meanwhile. It finds none except on Linux. */
export async function killMarked(mark: string): Promise<void> {
  const kill = async (pid: number) => (await wasStartedWith(pid, mark)) && sendSignal(pid, 'SIGKILL');
  for (let round = 0; round < KILL_ROUNDS; round++) {
    if (!(await Promise.all((await listPids()).map(kill))).includes(true)) return;
  }
}

/** Returns whether the signal was sent. A negative number names a process group; signal 0 only tests for existence. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
