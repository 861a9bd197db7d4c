import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type HeadlessDesktop, startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { connect } from '../src/x11/connection.ts';
import { openDisplay } from '../src/x11/display.ts';
import type { Display } from '../src/x11/types.ts';

export const noDesktop = process.platform !== 'linux' || Boolean(spawnSync('Xvfb', ['-help']).error);

const SCRIPT = fileURLToPath(new URL('x11-fixture.py', import.meta.url));
export const soon = <T>(check: () => Promise<T>) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** One desktop for the enclosing suite. What a test starts on it ends with that test. */
export function useDesktop() {
  let desktop: HeadlessDesktop;
  let display: Display;
  beforeAll(async () => {
    desktop = await startHeadlessDesktop();
    display = await openDisplay(desktop.env);
  });
  afterAll(async () => {
    display?.close();
    await desktop?.close();
  });

  async function launch(command: string, ...args: string[]) {
    const env = { ...desktop.env, NO_AT_BRIDGE: '1', GTK_A11Y: 'none' };
    const child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    const windows = () => display.windows(child.pid);
    const quit = async () => {
      child.kill('SIGKILL');
      await exited;
    };
    onTestFinished(quit);
    const window = await soon(async () => {
      const [first] = await windows();
      if (!first?.viewable) throw new Error(`${command} has no window yet`);
      return first;
    });
    const focus = async () => expect(await display.activate(window.id, new AbortController().signal)).toBe(true);
    await focus();
    const [placed = window] = await windows();
    return { child, window: placed, windows, focus, quit, to: { windows: [window.id], popupOpen: false } };
  }

  async function open({ title = 'Fixture', colour = '#0000ff', x = 100, y = 100, alpha = false } = {}) {
    const app = await launch('/usr/bin/python3', SCRIPT, title, colour, `${x}`, `${y}`, alpha ? 'alpha' : '');
    const received = { text: '', keys: [] as string[], pointer: [] as string[] };
    createInterface(app.child.stdout).on('line', (line) => {
      const event: { text?: string; key?: string; pointer?: string } = JSON.parse(line);
      received.text = event.text ?? received.text;
      if (event.key) received.keys.push(event.key);
      if (event.pointer) received.pointer.push(event.pointer);
    });
    const run = (command: string) => void app.child.stdin.write(`${command}\n`);
    return {
      ...app,
      received,
      run,
      pad: { x: app.window.body.x + 150, y: app.window.body.y + 120 },
      /** Opens a menu or a dialog, and gives its window. */
      show(command: 'menu' | 'dialog') {
        run(command);
        return soon(async () => {
          const other = (await app.windows()).find(({ id, viewable }) => viewable && id !== app.window.id);
          if (!other) throw new Error(`There is no ${command} yet`);
          return other;
        });
      },
    };
  }

  return {
    launch,
    open,
    get env() {
      return desktop.env;
    },
    get display() {
      return display;
    },
    /** Another client of the server, to play the person or the desktop. */
    async bystander() {
      const x = await connect(desktop.env);
      onTestFinished(() => x.close());
      return x;
    },
  };
}
