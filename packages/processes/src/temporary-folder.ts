import { createHash, randomBytes } from 'node:crypto';
import { readlinkSync, rmSync } from 'node:fs';
import { lstat, mkdir, readdir, rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';
import { removeWithHost } from './reaper.ts';

/** Windows holds a file for a moment after the process that had it open is killed. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

export interface TemporaryFolder {
  path: string;
  /** Never rejects: what cannot be removed now is tried again when the host ends. */
  remove(): Promise<void>;
}

function pidNamespace(): string {
  try {
    return readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}

/** Machines and containers can share a folder, and a pid means something only to the one that gave it out. */
function namePrefix(): string {
  return `computer-exec-${createHash('sha256').update(`${hostname()} ${pidNamespace()}`).digest('hex').slice(0, 6)}-`;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes this user's folders whose host has ended. If its pid has been given out again, a folder waits its turn. */
async function sweep(parent: string, prefix: string): Promise<void> {
  const pattern = new RegExp(`^${prefix}(\\d+)-[\\da-f]{8}$`);
  const removals = (await readdir(parent).catch(() => [])).map(async (name) => {
    const owner = pattern.exec(name)?.[1];
    if (owner === undefined || !hasEnded(Number(owner))) return;
    const folder = path.join(parent, name);
    const info = await lstat(folder);
    if (info.isDirectory() && info.uid === (process.getuid?.() ?? info.uid)) await rm(folder, REMOVAL);
  });
  await Promise.allSettled(removals);
}

const present = new Set<string>();

function removeAllNow(): void {
  for (const folder of present) {
    try {
      rmSync(folder, REMOVAL);
    } catch {
      // Failing to remove a folder must not change this process's exit status.
    }
  }
}

/**
 * Makes a folder that only this user can enter, and that is removed when the host ends, however it ends. Where no
 * reaper could run, as on Windows or after a power cut, the next call with the same parent removes it.
 */
export async function makeTemporaryFolder(parent = tmpdir()): Promise<TemporaryFolder> {
  const prefix = namePrefix();
  const folder = path.resolve(parent, `${prefix}${process.pid}-${randomBytes(4).toString('hex')}`);
  await mkdir(parent, { recursive: true, mode: 0o700 });
  await mkdir(folder, { mode: 0o700 });
  const stopReaping = removeWithHost(folder);
  if (present.size === 0) process.on('exit', removeAllNow);
  present.add(folder);
  const sweeping = sweep(parent, prefix);

  function forget(): void {
    stopReaping();
    if (present.delete(folder) && present.size === 0) process.off('exit', removeAllNow);
  }
  async function remove(): Promise<void> {
    await Promise.allSettled([rm(folder, REMOVAL).then(forget), sweeping]);
  }
  return { path: folder, remove };
}
