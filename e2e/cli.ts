import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../apps/harness/dist/cli.js', import.meta.url));

/** Hides the desktop of whoever runs the tests. On any system, an empty `DISPLAY` keeps the consent window shut. */
export const NO_DESKTOP = {
  DISPLAY: '',
  WAYLAND_DISPLAY: undefined,
  XDG_SESSION_TYPE: undefined,
  AT_SPI_BUS_ADDRESS: undefined,
  DBUS_SESSION_BUS_ADDRESS: 'unix:path=/no/such/bus',
};

export function start(args, cwd, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const done = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [status]]) => ({
      stdout,
      stderr,
      status,
      json: args.includes('--json') ? JSON.parse(stdout) : undefined,
    }),
  );
  return { child, done };
}
