import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Takes the mark. The last line on its input names the group, and the end of its input sets it off. */
const SCRIPT = `
mark=$1
while read -r line; do group=$line; done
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
  watchGroup(group: number): void;
  /** For when the group is empty, as its number may then go to a stranger. */
  forgetGroup(): void;
  dismiss(): void;
}

/** Ends a process group, and every process with the variable `mark`, once this process is gone, however it went. */
export function startWatchdog(mark: string): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'computer-exec-watchdog', mark], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? '/usr/local/bin'}` },
    cwd: '/',
    detached: true,
  });
  const lifeline = shell.stdin as Socket | null;
  for (const handle of [shell, lifeline]) handle?.on('error', () => {}).unref();
  return {
    watchGroup: (group) => lifeline?.write(`${group}\n`),
    forgetGroup: () => lifeline?.write('\n'),
    dismiss: () => shell.kill('SIGKILL'),
  };
}
