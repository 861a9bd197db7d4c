import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * The reaper: one shell process that cleans up when the host ends. It keeps the last line that it was sent, and acts on
 * it when its input closes, which happens however the host ends. The line has the four `LISTS`, separated by "|". "-12"
 * is a process group, and any other name for processes is a mark. Folders go last, and twice, since a process that was
 * just killed may finish a write.
 */
const SCRIPT = `
while IFS='|' read -r a b c d; do at_once=$a; graceful=$b; quitting=$c; folders=$d; done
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
remove_all() { for each; do rm -rf -- "$(printf %b "$each")"; done; }
kill_all $at_once
if [ -n "$graceful" ]; then
  send TERM $graceful
  send CONT $graceful
  sleep 1
  kill_all $graceful
fi
for round in 1 2 3 4 5; do
  left=
  for group in $quitting; do kill -s 0 -- "$group" && left="$left $group"; done
  quitting=$left
  [ -n "$quitting" ] && sleep 1
done
kill_all $quitting
[ -n "$folders" ] || exit 0
remove_all $folders
sleep 1
remove_all $folders
`;
const LISTS = ['at_once', 'graceful', 'quitting', 'folders'] as const;
type List = (typeof LISTS)[number];

/** A process group, or all processes whose environment has `mark` (`NAME=value`). Marks work only on Linux. */
export type Processes = { group: number } | { mark: string };

const watched = new Set<{ list: List; word: string }>();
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
  const words = (list: List) => [...watched].flatMap((each) => (each.list === list ? each.word : [])).join(' ');
  reaper?.stdin?.write(`${LISTS.map(words).join('|')}\n`);
  if (watched.size > 0) return;
  reaper?.stdin?.end();
  reaper = undefined;
}

/** Windows has no reaper. There Node ends a child with its parent, unless the child is `detached`. */
function watch(list: List, word: string): () => void {
  if (process.platform === 'win32') return () => {};
  const entry = { list, word };
  watched.add(entry);
  updateReaper();
  return () => {
    if (watched.delete(entry)) updateReaper();
  };
}

/**
 * Ends these processes when this one ends, even if it is killed and they are stuck in a loop. With `graceful` they get
 * SIGTERM and a second to clean up. A group that `quitsItself` when the host ends gets no signal for five seconds. Call
 * what it returns once they are gone, since a group's id may then be reused. On Windows it does nothing.
 */
export function reapWithHost(processes: Processes, { graceful = false, quitsItself = false } = {}): () => void {
  const list = graceful ? 'graceful' : 'at_once';
  return 'group' in processes
    ? watch(quitsItself ? 'quitting' : list, `-${processes.group}`)
    : watch(list, processes.mark);
}

/** Removes a folder once this process and those that it reaps have ended. */
export function removeWithHost(folder: string): () => void {
  // The reaper undoes these escapes with `printf %b`, so the shell gives no character of the path a meaning.
  const octal = (byte: string) => `\\0${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const bytes = Buffer.from(folder).toString('latin1');
  return watch('folders', bytes.replace(/[^\w/.-]/g, octal));
}
