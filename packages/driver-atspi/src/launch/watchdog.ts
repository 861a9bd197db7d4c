import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Takes the mark and the group. A line on its input withdraws the group, and the end of its input sets it off. */
const SCRIPT = `
mark=$1 group=$2
while read -r _; do group=; done
signal_all() {
  for file in $(grep -lsF "$mark=" /proc/[0-9]*/environ); do
    file=\${file%/environ}
    kill -s "$1" "\${file#/proc/}"
  done
  [ -z "$group" ] || kill -s "$1" -- "-$group"
}
signal_all TERM
signal_all CONT
sleep 1
signal_all KILL
`;

export interface Watchdog {
  /** For when the group is empty, as its number may then go to a stranger. */
  forgetGroup(): void;
  dismiss(): void;
}

/** Ends a process group, and every process with the variable `mark`, once this process is gone, however it went. */
export function startWatchdog(mark: string, group: number): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'computer-exec-watchdog', mark, String(group)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? '/usr/local/bin'}` },
    cwd: '/',
    detached: true,
  });
  const lifeline = shell.stdin as Socket | null;
  for (const handle of [shell, lifeline]) handle?.on('error', () => {}).unref();
  return { forgetGroup: () => lifeline?.write('\n'), dismiss: () => shell.kill('SIGKILL') };
}
