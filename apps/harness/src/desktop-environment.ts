import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { readEnvironment, readProcess } from '@computer-exec/processes';
import { split } from 'shlex';

/** What a program needs to show a window on a Linux desktop in its language, and to reach the others there. */
const DESKTOP_VARIABLES = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_SESSION_TYPE',
  'XDG_CURRENT_DESKTOP',
  'XDG_RUNTIME_DIR',
  'DBUS_SESSION_BUS_ADDRESS',
  'AT_SPI_BUS_ADDRESS',
  'LANG',
  'LANGUAGE',
];
const DISPLAYS = ['DISPLAY', 'WAYLAND_DISPLAY'];
const SYSTEMD_MS = 2000;

async function systemdEnvironment(env: NodeJS.ProcessEnv): Promise<string[]> {
  const options = { env: { XDG_RUNTIME_DIR: `/run/user/${process.getuid?.()}`, ...env }, timeout: SYSTEMD_MS };
  const { stdout } = await promisify(execFile)('systemctl', ['--user', 'show-environment'], options);
  // A value with a space or a sign of the shell's is printed as $'…'. Before version 250 there is no JSON to ask for.
  return stdout.split('\n').flatMap((line) => (/^\w+=\$'/.test(line) ? split(line) : line));
}

/** The environments of this process's ancestors, nearest first, and then that of the user's systemd. */
async function* environments(env: NodeJS.ProcessEnv): AsyncGenerator<string[]> {
  for (let pid = process.ppid; pid > 1; pid = (await readProcess(pid))?.parent ?? 0) yield await readEnvironment(pid);
  // An Electron client overwrites its own environment with its title, and its parent may be systemd.
  yield await systemdEnvironment(env).catch(() => []);
}

function desktopOf(entries: string[]): Record<string, string> {
  const pairs = entries.map((entry) => entry.split(/=(.*)/s, 2));
  return Object.fromEntries(pairs.filter(([name = '', value]) => value && DESKTOP_VARIABLES.includes(name)));
}

/**
 * On Linux, the desktop's variables that `env` lacks, for a process that was started without them, as MCP clients start
 * their servers. They come from one desktop of this user's: the first that agrees with any display that `env` names. A
 * display is never guessed, since it could be somebody else's. Set `DISPLAY` to nothing for no desktop.
 */
export async function findDesktopEnvironment(env: NodeJS.ProcessEnv = process.env): Promise<Record<string, string>> {
  if (process.platform !== 'linux' || env.DISPLAY === '') return {};
  for await (const entries of environments(env)) {
    const desktop = desktopOf(entries);
    const agrees = DISPLAYS.every((name) => env[name] === undefined || env[name] === desktop[name]);
    if (agrees && DISPLAYS.some((name) => desktop[name])) {
      return Object.fromEntries(Object.entries(desktop).filter(([name]) => env[name] === undefined));
    }
  }
  return {};
}
