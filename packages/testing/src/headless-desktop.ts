import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { makeTemporaryFolder } from '@computer-exec/processes';

export interface HeadlessDesktop {
  /** The environment for applications and drivers that should use this desktop. Its home folder is new and empty. */
  env: Record<string, string>;
  /** Ends the desktop, and with it every application that has a window on it. */
  close(): Promise<void>;
}

export interface HeadlessDesktopOptions {
  /** A Wayland compositor to run, with Xwayland, in place of the X server and window manager. */
  compositor?: 'weston' | 'mutter';
}

const BUS = `
dbus-daemon --session --nofork --address="unix:path=$XDG_RUNTIME_DIR/bus" --print-address=3 3>bus-ready >/dev/null 2>&1 &
read -r DBUS_SESSION_BUS_ADDRESS <bus-ready || exit 1
export DBUS_SESSION_BUS_ADDRESS
accessibility_bus=$(dbus-send --print-reply=literal --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress) || exit 1`;

/**
 * The window manager gets no compose table: it would read it again for every typed character that the keyboard lacks,
 * and show no new window for seconds.
 */
const X11 = {
  programs: 'Xvfb openbox',
  packages: 'xvfb and openbox',
  env: { XDG_SESSION_TYPE: 'x11' },
  start: `
Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>x-ready >/dev/null &
read -r number <x-ready || exit 1
export DISPLAY=":$number"
${BUS}
XCOMPOSEFILE=/dev/null openbox --sm-disable --startup "sh -c 'echo >wm-ready'" >/dev/null 2>&1 &
read -r _ <wm-ready`,
};

const WAYLAND = { XDG_SESSION_TYPE: 'wayland', WAYLAND_DISPLAY: 'wayland-0' };

/** Weston tells its X display only in its log. It makes no folder for the display's socket. */
const WESTON = {
  programs: 'weston Xwayland',
  packages: 'weston and xwayland',
  env: WAYLAND,
  start: `
mkdir -p -m 1777 /tmp/.X11-unix
env -u WAYLAND_DISPLAY weston --no-config --backend=headless-backend.so --use-pixman --width=1600 --height=1000 \\
  --idle-time=0 --socket="$WAYLAND_DISPLAY" --xwayland >weston.log 2>&1 &
until DISPLAY=$(grep -so 'xserver listening on display :[0-9]*' weston.log); do
  kill -0 $! 2>/dev/null || { tail -n 3 weston.log >&2; exit 1; }
  sleep 0.05
done
export DISPLAY=":\${DISPLAY#*:}"
${BUS}`,
};

/**
 * Mutter tells its X display to the program that it starts, and ends when that does. The accessibility bus is named on
 * the root window, as a GNOME session does it: otherwise Qt 5 joins the bus only about every other time.
 */
const MUTTER = {
  programs: 'mutter Xwayland xprop',
  packages: 'mutter, xwayland and x11-utils',
  env: WAYLAND,
  start: `
${BUS}
mutter --headless --wayland --sm-disable --virtual-monitor 1600x1000 --wayland-display "$WAYLAND_DISPLAY" -- \\
  sh -c 'ln -s "$XAUTHORITY" ~/.Xauthority; echo "$DISPLAY" >~/display; exec sleep infinity' >mutter.log 2>&1 &
until DISPLAY=$(grep -s : display); do
  kill -0 $! 2>/dev/null || { tail -n 3 mutter.log >&2; exit 1; }
  sleep 0.05
done
xprop -display "$DISPLAY" -root -format AT_SPI_BUS 8s -set AT_SPI_BUS $accessibility_bus || exit 1`,
};

/**
 * Prints the display and the bus once windows can be shown. When its input closes, as it does however the host ends, it
 * ends its whole process group.
 */
const sessionOf = ({ programs, start }: typeof X11) => `
trap 'trap "" TERM; kill 0; wait' EXIT
for program in dbus-daemon dbus-send ${programs}; do
  command -v $program >/dev/null || { echo "$program is not installed" >&2; exit 1; }
done
cd "$XDG_RUNTIME_DIR" && mkfifo x-ready bus-ready wm-ready || exit 1
${start}
echo "$DISPLAY $DBUS_SESSION_BUS_ADDRESS"
read -r _
`;

/** Starts a private Linux desktop with no screen: an X server, a session bus with AT-SPI, and a window manager. */
export async function startHeadlessDesktop({ compositor }: HeadlessDesktopOptions = {}): Promise<HeadlessDesktop> {
  const kind = compositor ? { weston: WESTON, mutter: MUTTER }[compositor] : X11;
  const { path: home, remove } = await makeTemporaryFolder();
  const env = {
    PATH: process.env.PATH ?? '',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    ...kind.env,
    LANG: 'C.UTF-8',
    // Nothing on this desktop reaches the machine's own services, such as its login manager.
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${home}/no-system-bus`,
    GSETTINGS_BACKEND: 'memory',
    // GTK 4 would otherwise draw through a software OpenGL, which takes seconds to start.
    GSK_RENDERER: 'cairo',
  };
  const session = spawn('/bin/sh', ['-c', sessionOf(kind)], { env, detached: true });
  const complaints = text(session.stderr);
  const exited = once(session, 'exit');
  const close = async () => {
    session.stdin.destroy();
    await exited;
    await remove();
  };
  for await (const line of createInterface(session.stdout)) {
    const [DISPLAY = '', DBUS_SESSION_BUS_ADDRESS = ''] = line.split(' ');
    return { env: { ...env, DISPLAY, DBUS_SESSION_BUS_ADDRESS }, close };
  }
  await close();
  throw new Error(
    `The headless desktop did not start: ${(await complaints).trim()}. On Debian it needs dbus, at-spi2-core, ${kind.packages}.`,
  );
}
