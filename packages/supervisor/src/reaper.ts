import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Remembers the last line that it was sent, and when its input closes, kills the process groups on that line. */
const WATCH = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const groups = new Set<number>();
let reaper: ChildProcess | undefined;

function startReaper(): ChildProcess {
  const started = spawn('/bin/sh', ['-c', WATCH], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
    cwd: '/',
    detached: true,
  });
  const forget = () => {
    if (reaper === started) reaper = undefined;
  };
  started.on('error', forget).on('exit', forget).unref();
  (started.stdin as Socket | null)?.on('error', forget).unref();
  return started;
}

function update(): void {
  if (groups.size > 0) reaper ??= startReaper();
  reaper?.stdin?.write(`${[...groups].map((id) => -id).join(' ')}\n`);
  if (groups.size > 0) return;
  reaper?.stdin?.end();
  reaper = undefined;
}

/**
 * Sees to it that a process group dies with this process, even if this one is killed and the group is stuck in a loop
 * and reads nothing. Returns the function to call once the group is gone. Windows ends children with their parent.
 */
export function reapWithHost(groupId: number): () => void {
  if (process.platform === 'win32') return () => {};
  groups.add(groupId);
  update();
  return () => {
    if (groups.delete(groupId)) update();
  };
}
