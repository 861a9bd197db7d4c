import { execFileSync } from 'node:child_process';

const ON_WINDOWS =
  "Get-CimInstance Win32_Process | ForEach-Object { '{0} {1} ? {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }";

/** The machine's living processes. Windows gives no state. A container with no init keeps dead orphans, in state Z. */
export function listProcesses() {
  const options = { encoding: 'utf8', maxBuffer: 64 * 1024 * 1024 } as const;
  const table =
    process.platform === 'win32'
      ? execFileSync('powershell', ['-NoProfile', '-Command', ON_WINDOWS], options)
      : execFileSync('ps', ['-A', '-ww', '-o', 'pid=', '-o', 'ppid=', '-o', 'stat=', '-o', 'args='], options);
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\S)\S* +(.*)/gm)]
    .map(([, pid, parent, state, command]) => ({ pid: Number(pid), parent: Number(parent), state, command }))
    .filter(({ state }) => state !== 'Z');
}
