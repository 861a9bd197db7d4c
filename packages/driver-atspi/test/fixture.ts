import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { matchElements, parseDriverSnapshot } from '@computer-exec/program-api';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { attachAtspi, listAtspiWindows } from '../src/index.ts';

export const signal = new AbortController().signal;

export const TOOLKITS = [
  ['GTK 3', 'gtk.py', '3'],
  ['GTK 4', 'gtk.py', '4'],
  ['Qt 5', 'qt.py', '5'],
];

/** One headless desktop for the enclosing suite. */
export function useDesktop() {
  const desktop = { env: {} };
  beforeAll(async () => {
    const { env, close } = await startHeadlessDesktop();
    desktop.env = { ...env, QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1', PYTHONDONTWRITEBYTECODE: '1' };
    desktop.close = close;
  });
  afterAll(() => desktop.close());
  return desktop;
}

/** A driver, worked by query. */
export function handle(driver) {
  const observe = async () => parseDriverSnapshot(await driver.observe(signal));
  const all = async (query) => matchElements((await observe()).elements, query);
  const find = async (query) => {
    const found = await all(typeof query === 'string' ? { label: query } : query);
    expect(found, JSON.stringify(query)).toHaveLength(1);
    return found[0];
  };
  const actOn = (element, action) =>
    driver.act({ action, element, generation: '1', beforePrepare() {}, beforeSend() {} }, signal);
  const act = async (query, action) => actOn(await find(query), action);
  return {
    ...{ driver, observe, all, find, act, actOn },
    press: (query, how) => act(query, { kind: 'press', ...how }),
    set: (query, value) => act(query, { kind: 'set_value', value }),
    key: (query, key) => act(query, { kind: 'press_key', key }),
  };
}

let started = 0;

/** Starts one of the applications in `apps/`. `ask` reaches it without the driver. */
export async function startSample(env, [, file, version], ...more) {
  const title = `Sample ${++started} of the tests`;
  const script = fileURLToPath(new URL(`apps/${file}`, import.meta.url));
  const child = spawn('/usr/bin/python3', [script, version, title, ...more], {
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (...command) => {
    child.stdin.write(`${JSON.stringify(command)}\n`);
    return JSON.parse((await lines.next()).value);
  };
  const end = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(end);
  await ask('log');
  await expect.poll(async () => (await listAtspiWindows({ env })).windows.map((one) => one.title)).toContain(title);
  return { title, child, ask, end };
}

export async function attach(options) {
  const driver = await attachAtspi(options);
  onTestFinished(() => driver.close());
  const window = handle(driver);
  await expect.poll(() => window.all({ label: 'Count' })).toHaveLength(1);
  return window;
}

export async function openSample(env, toolkit, { widgets = true, ...options } = {}) {
  const sample = await startSample(env, toolkit, ...(widgets ? ['widgets'] : []));
  return { ...sample, ...(await attach({ env, windowTitle: sample.title, ...options })) };
}
