/// <reference path="./x11.d.ts" />
import net from 'node:net';
import x11, { type Callback, type Client, type Extensions, type Setup } from 'x11';
import { readCookie } from './authority.ts';

const DEADLINE_MS = 5000;
const FIRST_TCP_PORT = 6000;

const ATOMS = [
  'CLIPBOARD',
  'PRIMARY',
  'UTF8_STRING',
  'WM_NAME',
  'WM_PROTOCOLS',
  'WM_TRANSIENT_FOR',
  'XdndSelection',
  '_GTK_FRAME_EXTENTS',
  '_NET_ACTIVE_WINDOW',
  '_NET_CLIENT_LIST_STACKING',
  '_NET_WM_NAME',
  '_NET_WM_OPAQUE_REGION',
  '_NET_WM_PID',
  '_NET_WM_PING',
  '_NET_WM_STATE',
  '_NET_WM_STATE_HIDDEN',
  '_NET_WM_STATE_MODAL',
  '_NET_WM_WINDOW_TYPE',
  '_NET_WM_WINDOW_TYPE_MENU',
  '_NET_WM_WINDOW_TYPE_TOOLTIP',
] as const;

export type AtomName = (typeof ATOMS)[number];

export interface Connection {
  client: Client;
  socket: net.Socket;
  setup: Setup;
  root: number;
  atoms: Record<AtomName, number>;
  /** A window of ours that is never mapped. */
  hiddenWindow: number;
  /** Callbacks that undo changes which would outlive the connection. `close` runs those that remain. */
  undo: Set<() => void>;
  /** Makes one request, with a deadline. Requests made in one turn of the event loop travel together. */
  ask<T>(request: (done: Callback<T>) => void): Promise<T>;
  /** Flushes buffered requests, and resolves when the server has processed them. */
  sync(): Promise<void>;
  extension<Name extends keyof Extensions>(name: Name): Promise<Extensions[Name]>;
  close(): void;
}

/** The server rejected one request. A timeout or a lost connection is a plain `Error`. */
class RequestError extends Error {}

/** Undefined if the server rejects the request, as it does for a window that has just gone. */
export async function unlessRejected<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof RequestError) return undefined;
    throw error;
  }
}

export async function connect(env: NodeJS.ProcessEnv): Promise<Connection> {
  const display = env.DISPLAY;
  if (!display) throw new Error('DISPLAY is not set, so there is no X server to use. Run this in a desktop session.');
  try {
    return await connectTo(display, env);
  } catch (cause) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).trim().replace(/\.$/, '');
    throw new Error(
      `Cannot use the X server at DISPLAY=${display}: ${reason}. Check that it runs, and that XAUTHORITY names its authority file.`,
      { cause },
    );
  }
}

async function connectTo(display: string, env: NodeJS.ProcessEnv): Promise<Connection> {
  const { host, displayNum, screenNum } = x11.parseDisplay(display);
  const auth = await readCookie(env, displayNum);
  // We open the socket: the library exposes its own only once connected, so a hung attempt could not be aborted.
  const socket =
    host === '' || host === 'unix'
      ? net.connect(`/tmp/.X11-unix/X${displayNum}`)
      : net.connect({ host, port: FIRST_TCP_PORT + Number(displayNum), noDelay: true });
  socket.unref();

  const waiting = new Set<(error: Error) => void>();
  let ended: Error | undefined;
  const end = (error: Error) => {
    ended ??= error;
    for (const fail of waiting) fail(ended);
  };
  socket.on('error', (cause) => end(new Error(`The connection to the X server failed (${cause.message}).`, { cause })));
  socket.on('close', () => end(new Error('The X server closed the connection.')));

  const ask = <T>(request: (done: Callback<T>) => void) => {
    if (ended) return Promise.reject(ended);
    let release = () => {};
    return new Promise<T>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`The X server did not answer within ${DEADLINE_MS / 1000} seconds.`)),
        DEADLINE_MS,
      );
      waiting.add(reject);
      release = () => {
        clearTimeout(timer);
        waiting.delete(reject);
      };
      request((error, value) => {
        if (error) reject(new RequestError(`The X server turned a request down (${error.message}).`));
        else resolve(value);
        return true;
      });
    }).finally(() => release());
  };

  try {
    const setup = await ask<Setup>((done) => {
      const options = { display, stream: socket, auth, disableBigRequests: true };
      let connected = false;
      const client = x11.createClient({ ...options, bufferRequests: { flushOnReply: false } }, (error, value) => {
        connected = !error;
        return done(error, value);
      });
      // Once connected, errors come from reply-less requests on a window that has gone. The next reply shows that.
      client.on('error', (error) => connected || end(error));
    });
    const { client } = setup;
    const root = setup.screen[Number(screenNum)]?.root;
    if (root === undefined) throw new Error(`It has no screen ${screenNum}.`);
    client.setMaxListeners(0);
    // The library shares one cache of atoms between all connections, though each server numbers them its own way.
    client.atoms = {};
    const hiddenWindow = client.AllocID();
    client.CreateWindow(hiddenWindow, root, 0, 0, 1, 1);
    const atoms = await Promise.all(
      ATOMS.map(async (name) => [name, await ask<number>((done) => client.InternAtom(false, name, done))]),
    );

    const undo = new Set<() => void>();
    const sync = async () => {
      await ask((done) => {
        client.GetInputFocus(done);
        client.flush(() => {});
      });
    };
    return {
      client,
      socket,
      setup,
      root,
      atoms: Object.fromEntries(atoms),
      hiddenWindow,
      undo,
      ask,
      sync,
      async extension<Name extends keyof Extensions>(name: Name) {
        const found = await unlessRejected(ask<Extensions[Name]>((done) => client.require(name, done)));
        if (!found) throw new Error(`The X server lacks the ${name.toUpperCase()} extension.`);
        return found;
      },
      close() {
        if (ended) return;
        end(new Error('The connection to the X server is closed.'));
        if (undo.size === 0) return void socket.destroy();
        for (const step of undo) step();
        // The server drops unread requests when a client disconnects, so half-close and let the server close first.
        client.flush(() => socket.end());
        const timer = setTimeout(() => socket.destroy(), DEADLINE_MS);
        socket.once('close', () => clearTimeout(timer));
      },
    };
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
