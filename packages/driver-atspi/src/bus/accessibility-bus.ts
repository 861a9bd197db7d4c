import { unlessAborted } from '@computer-exec/utils';
import { Connection, errorName } from './connection.ts';
import { NoRelay } from './socket.ts';

/** There is no desktop on which native windows can be driven. The message includes the fix. */
export class DesktopUnavailable extends Error {
  override name = 'DesktopUnavailable';
  readonly problem: 'platform' | 'session_bus' | 'accessibility_bus';
  readonly detail: string;
  readonly fix: string;

  constructor(problem: DesktopUnavailable['problem'], detail: string, fix: string, cause?: unknown) {
    const advice = cause instanceof NoRelay ? cause.message : fix;
    super(`Native windows are unavailable: ${detail}. ${advice}`, { cause });
    this.problem = problem;
    this.detail = detail;
    this.fix = advice;
  }
}

/** Only local sockets are allowed. Other address types name a network connection or a program to run. */
export const isLocalAddress = (address: string): boolean => /^unix:[^;]*$/.test(address);

async function connect(address: string, answerMs?: number): Promise<Connection> {
  if (!isLocalAddress(address)) throw new Error('The address is not that of a local socket.');
  const connection = new Connection(address, { answerMs });
  try {
    await connection.askBus('GetId');
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

export async function connectSessionBus(env: NodeJS.ProcessEnv): Promise<Connection> {
  if (process.platform !== 'linux') {
    const detail = `AT-SPI is part of the Linux desktop, and this is ${process.platform}`;
    throw new DesktopUnavailable('platform', detail, 'Web pages can still be driven, in Chromium.');
  }
  const address = env.DBUS_SESSION_BUS_ADDRESS || (env.XDG_RUNTIME_DIR && `unix:path=${env.XDG_RUNTIME_DIR}/bus`);
  const unavailable = (detail: string, cause?: unknown) =>
    new DesktopUnavailable(
      'session_bus',
      detail,
      'Run this inside a desktop session, or under dbus-run-session.',
      cause,
    );
  if (!address) throw unavailable('there is no D-Bus session bus (DBUS_SESSION_BUS_ADDRESS is not set)');
  return connect(address).catch((cause: unknown) => {
    throw unavailable('the D-Bus session bus cannot be reached', cause);
  });
}

async function findAndConnect(env: NodeJS.ProcessEnv, answerMs?: number): Promise<Connection> {
  const session = await connectSessionBus(env);
  try {
    const where = { destination: 'org.a11y.Bus', path: '/org/a11y/bus', interface: 'org.a11y.Bus' };
    const address = env.AT_SPI_BUS_ADDRESS || (await session.call<string>({ ...where, member: 'GetAddress' }));
    return await connect(address, answerMs);
  } catch (cause) {
    const missing = errorName(cause).endsWith('.ServiceUnknown');
    throw new DesktopUnavailable(
      'accessibility_bus',
      missing ? 'the session has no accessibility bus' : 'the accessibility bus cannot be reached',
      missing ? 'Install at-spi2-core, and log in again.' : 'Log in again, so that at-spi-bus-launcher restarts.',
      cause,
    );
  } finally {
    session.close();
  }
}

export function connectAccessibilityBus(
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
  answerMs?: number,
): Promise<Connection> {
  const connecting = findAndConnect(env, answerMs);
  return unlessAborted(connecting, signal).catch((error: unknown) => {
    connecting.then((late) => late.close()).catch(() => {});
    throw error;
  });
}
