import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type HeadlessDesktop, startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { diagnoseDesktop } from '../src/diagnose.ts';
import { hasDesktop } from './has-desktop.ts';

/** One line for each finding that is not `ok`. */
async function problems(env: NodeJS.ProcessEnv): Promise<string[]> {
  const findings = (await diagnoseDesktop({ env })).filter(({ status }) => status !== 'ok');
  return findings.map(({ status, name, detail, fix }) => `${status} ${name}: ${detail} | ${fix}`);
}
const lines = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test('another system gets one note, that native windows are unavailable', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  onTestFinished(() => platform.mockRestore());
  expect(await problems({})).toEqual(lines(/^note native: native windows are unavailable: .*darwin/));
});

describe.skipIf(!hasDesktop)('the diagnosis', () => {
  let desktop: HeadlessDesktop;
  const status = (method: 'Get' | 'Set', ...value: string[]) =>
    execFileSync(
      'dbus-send',
      ['--print-reply', '--dest=org.a11y.Bus', '/org/a11y/bus', `org.freedesktop.DBus.Properties.${method}`].concat(
        'string:org.a11y.Status',
        'string:IsEnabled',
        value,
      ),
      { env: desktop.env, encoding: 'utf8' },
    );
  const enable = (enabled: boolean) => void status('Set', `variant:boolean:${enabled}`);
  beforeAll(async () => {
    desktop = await startHeadlessDesktop();
    enable(true);
  });
  afterAll(() => desktop?.close());

  test('finds every part of a working desktop', async () => {
    const findings = await diagnoseDesktop({ env: desktop.env });
    expect(findings.map(({ name, status }) => `${status} ${name}`)).toEqual([
      'ok dbus',
      'ok at-spi',
      'ok toolkits',
      'ok x11',
      'ok zenity',
    ]);
  });

  test('finds nothing broken on a server', async () => {
    for (const DISPLAY of [undefined, 'not-a-display']) {
      expect(await problems({ PATH: process.env.PATH, DISPLAY })).toEqual(
        lines(/^note dbus: .*no D-Bus session bus/, /^note x11: .*no keys, pointer or screenshots/, /^note zenity/),
      );
    }
  });

  test.each([
    [{ DBUS_SESSION_BUS_ADDRESS: 'unix:path=/no/such/bus' }, /^broken dbus: .*cannot be reached.*dbus-run-session/],
    [{ NO_AT_BRIDGE: '1' }, /^note toolkits: .*GTK 3.*\| Unset NO_AT_BRIDGE/],
    [{ GTK_A11Y: 'none' }, /^note toolkits: .*GTK 4.*\| Unset GTK_A11Y/],
    [{ XDG_SESSION_TYPE: 'wayland' }, /^note wayland: .*no synthetic keys, pointer or screenshots.*Xwayland/],
    [{ PATH: '/no/such/folder' }, /^note zenity: .*"zenity" was not found.*install zenity/],
  ])('names the one problem of a desktop with %j, and its fix', async (env, problem) => {
    expect(await problems({ ...desktop.env, ...env })).toEqual(lines(problem));
  });

  test('says what to install when the session has no accessibility bus', async () => {
    const config = path.join(desktop.env.HOME as string, 'bare.conf');
    const address = `unix:path=${desktop.env.HOME}/bare`;
    const policy = '<allow send_destination="*"/><allow receive_sender="*"/>';
    await writeFile(
      config,
      `<busconfig><listen>${address}</listen><policy context="default">${policy}</policy></busconfig>`,
    );
    const bus = spawn('dbus-daemon', [`--config-file=${config}`, '--print-address']);
    onTestFinished(() => void bus.kill());
    await once(bus.stdout, 'data');
    expect(await problems({ ...desktop.env, DBUS_SESSION_BUS_ADDRESS: address })).toEqual(
      lines(/^broken at-spi: .*no accessibility bus.*Install at-spi2-core/),
    );
  });

  test('reports accessibility that is switched off, and leaves it off', async () => {
    enable(false);
    onTestFinished(() => enable(true));
    expect(await problems(desktop.env)).toEqual(lines(/^note toolkits: .*IsEnabled.*Qt.*toolkit-accessibility true/));
    expect(status('Get')).toContain('boolean false');
  });
});
