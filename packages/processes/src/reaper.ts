import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * The reaper: one shell process that kills the host's children when the host ends. It keeps the last line that it was
 * sent, and acts on it when its input closes, which happens however the host ends. The line has two lists, separated by
 * "|": what gets SIGKILL at once, and what gets SIGTERM first. "-12" is a process group; anything else is a mark.
 */
const SCRIPT = `
while IFS='|' read -r first second; do at_once=$first; graceful=$second; done
send() {
  signal=$1; shift; found=
  for each; do
    case $each in
      -*) kill -s "$signal" -- "$each" ;;
      *) for file in $(grep -lsF "$each" /proc/[0-9]*/environ); do
           file=\${file%/environ}; found=1
           kill -s "$signal" "\${file#/proc/}"
         done ;;
    esac
  done
}
kill_all() { for round in 1 2 3 4 5; do send KILL "$@"; [ -n "$found" ] || break; done; }
kill_all $at_once
[ -n "$graceful" ] || exit 0
send TERM $graceful
send CONT $graceful
sleep 1
kill_all $graceful
`;

/** A process group, or all processes whose environment has `mark` (`NAME=value`). Marks work only on Linux. */
export type Processes = { group: number } | { mark: string };

const watched = new Set<{ word: string; graceful: boolean }>();
let reaper: ChildProcess | undefined;

function startReaper(): ChildProcess {
  const started = spawn('/bin/sh', ['-c', SCRIPT, 'computer-exec-reaper'], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? '/usr/local/bin'}` },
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

function updateReaper(): void {
  if (watched.size > 0) reaper ??= startReaper();
  const list = (graceful: boolean) => [...watched].flatMap((each) => (each.graceful === graceful ? each.word : []));
  reaper?.stdin?.write(`${list(false).join(' ')}|${list(true).join(' ')}\n`);
  if (watched.size > 0) return;
  reaper?.stdin?.end();
  reaper = undefined;
}

/**
 * Ends these processes when this one ends, even if it is killed and they are stuck in a loop. With `graceful` they get
 * SIGTERM and a second to clean up. Call what it returns once they are gone, since a group's id may then be reused.
 * Windows ends children with their parent, so there it does nothing.
 */
export function reapWithHost(processes: Processes, { graceful = false } = {}): () => void {
  if (process.platform === 'win32') return () => {};
  const entry = { word: 'group' in processes ? `-${processes.group}` : processes.mark, graceful };
  watched.add(entry);
  updateReaper();
  return () => {
    if (watched.delete(entry)) updateReaper();
  };
}
