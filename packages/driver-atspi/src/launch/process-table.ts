import { readdir, readFile } from 'node:fs/promises';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** In clock ticks since boot. With `pid`, it tells a process from a later one that got the same number. */
  startedAt: number;
}

const read = (pid: number, file: string) => readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '');

/** Undefined for a process that has ended, even if its parent has yet to collect it. */
export async function readProcess(pid: number): Promise<ProcessEntry | undefined> {
  const stat = await read(pid, 'stat');
  // The name comes before these fields, and may itself hold spaces and parentheses.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!stat || fields[0] === 'Z' || fields[0] === 'X') return undefined;
  return { pid, parent: Number(fields[1]), group: Number(fields[2]), startedAt: Number(fields[19]) };
}

export async function readProcesses(): Promise<ProcessEntry[]> {
  const pids = (await readdir('/proc')).map(Number).filter(Number.isInteger);
  const entries: ProcessEntry[] = [];
  // In batches, since a read that fails for want of file descriptors would pass for a process that has ended.
  while (pids.length > 0) {
    const batch = await Promise.all(pids.splice(0, 64).map(readProcess));
    entries.push(...batch.filter((entry) => entry !== undefined));
  }
  return entries;
}

export async function wasStartedWith(pid: number, variable: string): Promise<boolean> {
  return `\0${await read(pid, 'environ')}`.includes(`\0${variable}=`);
}

/** Returns whether anything received it. A negative number names a process group, and signal 0 only asks. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
