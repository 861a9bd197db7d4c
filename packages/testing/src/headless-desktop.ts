import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export interface HeadlessDesktop {
  /** The environment for applications and drivers that should use this desktop. Its home folder is new and empty. */
  env: Record<string, string>;
  /** Ends the desktop, and with it every application that has a window on it. */
  close(): Promise<void>;
}

/**
 * Prints the display and the bus once the window manager runs. When its input closes, as it does however the host
 * ends, it ends its whole process group. The window manager gets no compose table: it would read it again for every
 * typed character that the keyboard lacks, and show no new window for seconds.
 */
const SESSION = `
trap 'trap "" TERM; kill 0; wait' EXIT
for program in Xvfb dbus-daemon dbus-send openbox; do
  command -v $program >/dev/null || { echo "$program is not installed" >&2; exit 1; }
done
cd "$XDG_RUNTIME_DIR" && mkfifo x-ready bus-ready wm-ready || exit 1
Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>x-ready >/dev/null &
read -r number <x-ready || exit 1
export DISPLAY=":$number"
dbus-daemon --session --nofork --address="unix:path=$XDG_RUNTIME_DIR/bus" --print-address=3 3>bus-ready >/dev/null 2>&1 &
read -r DBUS_SESSION_BUS_ADDRESS <bus-ready || exit 1
export DBUS_SESSION_BUS_ADDRESS
dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress >/dev/null || exit 1
XCOMPOSEFILE=/dev/null openbox --sm-disable --startup "sh -c 'echo >wm-ready'" >/dev/null 2>&1 &
read -r _ <wm-ready
echo "$DISPLAY $DBUS_SESSION_BUS_ADDRESS"
read -r _
`;

/** Starts a private Linux desktop with no screen: an X server, a session bus with AT-SPI, and a window manager. */
export async function startHeadlessDesktop(): Promise<HeadlessDesktop> {
  const home = await mkdtemp(path.join(tmpdir(), 'computer-exec-desktop-'));
  const env = {
    PATH: process.env.PATH ?? '',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    XDG_SESSION_TYPE: 'x11',
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    // GTK 4 would otherwise draw through a software OpenGL, which takes seconds to start.
    GSK_RENDERER: 'cairo',
  };
  const session = spawn('/bin/sh', ['-c', SESSION], { env, detached: true });
  const complaints = text(session.stderr);
  const exited = once(session, 'exit');
  const close = async () => {
    session.stdin.destroy();
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
  for await (const line of createInterface(session.stdout)) {
    const [DISPLAY = '', DBUS_SESSION_BUS_ADDRESS = ''] = line.split(' ');
    return { env: { ...env, DISPLAY, DBUS_SESSION_BUS_ADDRESS }, close };
  }
  await close();
  throw new Error(
    `The headless desktop did not start: ${(await complaints).trim()}. On Debian it needs xvfb, dbus, at-spi2-core and openbox.`,
  );
}
