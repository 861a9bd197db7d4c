import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasDesktop } from '../packages/driver-atspi/test/has-desktop.ts';
import { NO_DESKTOP, start } from './cli.ts';
import { folderWith, script } from './fixture.ts';

test('with no desktop, windows and --window fail and say why', async () => {
  const folder = await folderWith({});
  const [listing, observation] = await Promise.all([
    start(['windows', '--json'], folder, NO_DESKTOP).done,
    start(['observe', '--window', 'Notes', '--yes', '--json'], folder, NO_DESKTOP).done,
  ]);
  const reason = expect.stringMatching(/session bus|Linux/);
  expect(listing).toMatchObject({ status: 1, json: { windows: [], nativeUnavailable: reason } });
  expect(observation).toMatchObject({ status: 1, json: { code: 'target_lost', error: reason } });
});

describe.skipIf(!hasDesktop)('on a desktop', () => {
  let desktop: Awaited<ReturnType<typeof startHeadlessDesktop>>;
  beforeAll(async () => {
    desktop = await startHeadlessDesktop();
  });
  afterAll(() => desktop?.close());

  async function command(args, files = {}) {
    const folder = await folderWith(files);
    const file = (name) => path.join(folder, name);
    const applicationRuns = () => existsSync(`/proc/${readFileSync(file('pid'), 'utf8').trim()}/cwd`);
    return { ...start(args, folder, { ...NO_DESKTOP, ...desktop.env }), file, applicationRuns };
  }
  const result = async (args, files = {}) => (await command(args, files)).done;
  const ENTRY = ['--app', `sh -c 'echo $$ >pid; exec zenity --entry --title "Your name" >answer'`, '--yes'];
  const GREET = script(
    "await program.act({ kind: 'set_value', target: { role: 'textbox' }, value: 'Ada' }); await press('OK')",
  );

  test('run --app drives the application, even where accessibility is switched off', async () => {
    const folder = await folderWith({ 'a.ts': GREET });
    const env = { ...NO_DESKTOP, ...desktop.env, NO_AT_BRIDGE: '1' };
    expect(await start(['run', 'a.ts', ...ENTRY], folder, env).done).toMatchObject({ status: 0 });
    expect(readFileSync(path.join(folder, 'answer'), 'utf8')).toBe('Ada\n');
  });

  test('a launched application ends with the command', async () => {
    const { done, applicationRuns } = await command(['observe', ...ENTRY, '--json']);
    expect(await done).toMatchObject({ status: 0, json: { windowTitle: 'Your name' } });
    expect(applicationRuns()).toBe(false);
  });

  test('Ctrl-C ends a launched application', async () => {
    const { child, done, file, applicationRuns } = await command(
      ['run', 'a.ts', ...ENTRY, '--trace', 'trace', '--json'],
      { 'a.ts': script('await program.sleep(25000)') },
    );
    await expect.poll(() => readFileSync(file('trace'), 'utf8')).toContain('run_started');
    expect(applicationRuns()).toBe(true);
    child.kill('SIGINT');
    expect(await done).toMatchObject({ status: 1, json: { code: 'cancelled' } });
    expect(applicationRuns()).toBe(false);
  });

  test('Ctrl-C ends an application that has yet to show a window', async () => {
    const { child, done, applicationRuns } = await command([
      'observe',
      '--app',
      `sh -c 'echo $$ >new; mv new pid; exec sleep 600'`,
      '--yes',
      '--json',
    ]);
    await expect.poll(applicationRuns).toBe(true);
    child.kill('SIGINT');
    expect(await done).toMatchObject({ status: 1, json: { code: 'cancelled' } });
    expect(applicationRuns()).toBe(false);
  });

  test('windows lists a window, and --window drives it and leaves it running', async () => {
    const title = 'Visitor "1"';
    const zenity = spawn('zenity', ['--entry', '--title', title], {
      env: desktop.env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => void zenity.kill('SIGKILL'));
    const answer = text(zenity.stdout);
    await expect
      .poll(async () => (await result(['windows', '--json'])).json.windows)
      .toMatchObject([{ title, applicationName: 'zenity', pid: zenity.pid }]);
    expect((await result(['windows'])).stdout).toContain(
      String.raw`--window TITLE:${'\n'}  "Visitor \"1\"" of "zenity", process ${zenity.pid}`,
    );
    expect(await result(['observe', '--window', title, '--yes'])).toMatchObject({ status: 0 });
    expect(await result(['run', 'a.ts', '--window', title, '--yes'], { 'a.ts': GREET })).toMatchObject({ status: 0 });
    expect(await answer).toBe('Ada\n');
  });

  test('of two windows with one title, --window takes the id that windows gives', async () => {
    const twins = ['first', 'second'].map((word) =>
      spawn('zenity', ['--info', '--title=Twin', `--text=${word}`], { env: desktop.env, stdio: 'ignore' }),
    );
    for (const twin of twins) onTestFinished(() => void twin.kill());
    await expect.poll(async () => (await result(['windows', '--json'])).json.windows).toHaveLength(2);
    expect((await result(['observe', '--window', 'Twin', '--yes'])).status).toBe(1);
    const [, id] = new RegExp(`process ${twins[1].pid}, as --window "(.*)"`).exec((await result(['windows'])).stdout);
    expect((await result(['observe', '--window', id, '--yes'])).stdout).toContain('"second"');
  });

  test.each([
    ['zenity --info | cat', 2, 'No shell runs the command'],
    [`sh -c 'echo no licence >&2; exit 4'`, 1, 'exited with status 4, saying "no licence"'],
  ])('--app %j gives status %i: %s', async (app, status, reason) => {
    expect(await result(['observe', '--app', app, '--yes', '--json'])).toMatchObject({
      status,
      json: { error: expect.stringContaining(reason) },
    });
  });
});
