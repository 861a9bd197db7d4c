import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { reapWithHost } from '@computer-exec/processes';

const START_MS = 90_000;
const STOP_MS = 10_000;
const LOG_LENGTH = 4000;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server, which ends with this process at the latest. Once `isReady` holds, returns what stops it. */
export async function startServer([program, ...args], options, isReady) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  await once(child, 'spawn');
  const stopReaping = reapWithHost({ group: child.pid }, { graceful: true });
  const exited = once(child, 'exit');
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      log = (log + text).slice(-LOG_LENGTH);
    });
  }

  async function stop() {
    child.kill();
    await Promise.race([exited, sleep(STOP_MS, undefined, { ref: false })]);
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Its whole group has ended.
    }
    await exited;
    stopReaping();
  }

  for (const deadline = Date.now() + START_MS; isRunning() && Date.now() < deadline; await sleep(100)) {
    if (await isReady().catch(() => false)) return stop;
  }
  await stop();
  throw new Error(`${program} did not start. Its last output:\n${log}`);
}

/** A client of an application's HTTP API. It gives JSON parsed, and anything else as bytes. */
export function apiAt(origin, headers = {}) {
  return async (address, body = undefined, method = body ? 'POST' : 'GET') => {
    const response = await fetch(new URL(address, origin), {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    if (!response.ok) throw new Error(`${method} ${address} gave ${response.status}: ${await response.text()}`);
    const isJson = response.headers.get('content-type')?.includes('json');
    return isJson ? response.json() : Buffer.from(await response.arrayBuffer());
  };
}
