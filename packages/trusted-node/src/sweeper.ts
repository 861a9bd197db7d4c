import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';

/** Waits for its input to close, then kills every process that has `$1` in its environment, and any that those forked. */
const SWEEP = `read -r line
for round in 1 2 3 4 5; do
  found=$(grep -lszxF -e "$1" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$found" ] || break
  kill -s KILL $found
done`;

/**
 * Ends the processes that a script took out of its process group, as `detached` and daemons do, by a mark that they
 * inherit. The sweep also happens if the host is killed. Only Linux shows other processes' environments.
 */
export function startSweeper(): { mark: Record<string, string>; sweep(): Promise<void> } {
  if (process.platform !== 'linux') return { mark: {}, sweep: async () => {} };
  const run = randomUUID();
  const sweeper = spawn('/bin/sh', ['-c', SWEEP, 'sweeper', `COMPUTER_EXEC_RUN=${run}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: process.env.PATH },
    cwd: '/',
    detached: true,
  });
  const done = new Promise<void>((resolve) => sweeper.on('exit', () => resolve()).on('error', () => resolve()));
  return {
    mark: { COMPUTER_EXEC_RUN: run },
    sweep() {
      sweeper.stdin?.destroy();
      return done;
    },
  };
}
