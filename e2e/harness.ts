import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { expect, onTestFinished } from 'vitest';
import { CLI, NO_DESKTOP } from './cli.ts';
import { folderWith } from './fixture.ts';

/** Starts the harness on a new root, or on that of an `earlier` one. It sees no desktop unless `env` gives it one. */
export async function serve(args = [], { files = {}, env = {}, earlier = undefined } = {}) {
  const { root, state } = earlier ?? { root: await folderWith(files), state: await folderWith() };
  const child = spawn(process.execPath, [CLI, 'serve', '--root', root, ...args], {
    env: { ...process.env, ...NO_DESKTOP, XDG_STATE_HOME: state, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const { origin, hash } = new URL(address);
  return { address, origin, secret: hash.slice('#secret='.length), root, state, child, exited };
}

/** Zenity is asked only on Linux. Elsewhere a test with a stand-in for it would open the real consent window. */
export const asksZenity = process.platform === 'linux';

/** An environment whose confirmation dialog is a stand-in that always allows. */
export async function alwaysAllowing() {
  const folder = await folderWith({ zenity: '#!/bin/sh\n[ "$1" = --version ] || exit $ZENITY_OK\n' });
  await chmod(path.join(folder, 'zenity'), 0o755);
  return { DISPLAY: 'stand-in', PATH: `${folder}${path.delimiter}${process.env.PATH}` };
}

/** Opens an event stream, and keeps the latest event of each name. */
export async function listen(url, headers = {}) {
  const stream = new AbortController();
  onTestFinished(() => stream.abort());
  const response = await fetch(url, { headers, signal: stream.signal });
  const latest = {};
  const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  (async () => {
    for await (const { event, data } of events) latest[event] = JSON.parse(data);
  })().catch(() => {});
  if (response.ok) await expect.poll(() => latest.state).toBeDefined();
  return { status: response.status, latest, close: () => stream.abort() };
}

export async function post(url, body, headers = {}) {
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  const reply = await response.json();
  if (response.ok) return reply;
  throw Object.assign(new Error(reply.message), reply, { status: response.status });
}

/** Does what the Desktop page does, with no browser. */
export async function desktopOf({ origin, secret }, query = '') {
  const stream = await listen(`${origin}/api/desktop/events${query}`, { authorization: `Bearer ${secret}` });
  const { latest } = stream;
  const call = (name, args = {}) =>
    post(`${origin}/api/desktop/${name}`, args, { authorization: `Bearer ${latest.welcome.proof}` });
  return {
    ...stream,
    call,
    async grant(window = { kind: 'command-line' }, minutes = 5) {
      await call('setEnabled', { on: true });
      await call('setMode', { on: true });
      await call('grant', { window, minutes });
    },
    async start(script, options = {}) {
      const earlier = latest.run?.id;
      await call('run', { script, input: '', ...options });
      await expect.poll(() => latest.run?.id).not.toBe(earlier);
    },
    async report() {
      await expect.poll(() => latest.run.report, { timeout: 30_000 }).toBeDefined();
      return latest.run.report;
    },
  };
}
