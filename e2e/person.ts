import { execFile } from 'node:child_process';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { type HeadlessDesktop, startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { readDialog } from '../packages/driver-atspi/test/dialog.ts';
import { executablePath } from './browser.ts';

/**
 * A desktop with no zenity, and a person at it who reads the screen through the accessibility bus and uses the real
 * pointer and keyboard.
 */
export function usePerson() {
  let desktop: HeadlessDesktop;
  let folder: string;
  const xdotool = async (...args) =>
    (await promisify(execFile)('xdotool', args.map(String), { env: desktop.env })).stdout.trim();
  const ids = async () =>
    (await xdotool('search', '--onlyvisible', '--name', '^computer-exec').catch(() => '')).split('\n').filter(Boolean);

  const person = {
    env: {},
    xdotool,
    ids,
    titles: async () => Promise.all((await ids()).map((id) => xdotool('getwindowname', id).catch(() => ''))),
    /** Waits for a window with this button. */
    read: (button) => readDialog(desktop.env, button),
    async click(button) {
      const window = await person.read(button);
      await expect.poll(() => window.isEnabled(button)).toBe(true);
      await xdotool('mousemove', ...(await window.centreOf(button)), 'click', 1);
    },
  };

  beforeAll(async () => {
    desktop = await startHeadlessDesktop();
    folder = await mkdtemp(path.join(tmpdir(), 'computer-exec-person-'));
    const programs = { browser: `exec '${executablePath}' --force-renderer-accessibility "$@"`, zenity: 'exit 127' };
    for (const [name, line] of Object.entries(programs)) {
      await writeFile(path.join(folder, name), `#!/bin/sh\n${line}\n`);
      await chmod(path.join(folder, name), 0o755);
    }
    person.env = {
      ...desktop.env,
      ACCESSIBILITY_ENABLED: '1',
      CHROME_PATH: path.join(folder, 'browser'),
      PATH: `${folder}${path.delimiter}${desktop.env.PATH}`,
    };
  });
  beforeEach(() => expect.poll(ids).toEqual([]));
  afterAll(async () => {
    await desktop?.close();
    await rm(folder, { recursive: true, force: true });
  });
  return person;
}
