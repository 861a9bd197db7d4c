import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type HeadlessDesktop, startHeadlessDesktop } from '@computer-exec/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { diagnoseDesktop } from '../src/diagnose.ts';
import { findJavaWrapper, WRAPPER_OPTION } from '../src/launch/java.ts';
import { findProgram } from '../src/launch/programs.ts';
import { hasDesktop } from './has-desktop.ts';

vi.mock('../src/launch/java.ts', { spy: true });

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
    // Which other programs this machine has must not change the findings.
    const PATH = path.join(desktop.env.HOME as string, 'bin');
    await mkdir(PATH);
    for (const name of ['dbus-send', 'zenity'])
      await symlink(findProgram(name, process.env) as string, path.join(PATH, name));
    desktop.env.PATH = PATH;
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
    [{ GNOME_ACCESSIBILITY: '0' }, /^note toolkits: .*Firefox.*\| Set GNOME_ACCESSIBILITY=1/],
    [{ SAL_USE_VCLPLUGIN: 'gen' }, /^note toolkits: .*LibreOffice.*\| Set SAL_USE_VCLPLUGIN=gtk3/],
    [{ XDG_SESSION_TYPE: 'wayland' }, /^note wayland: .*no synthetic keys, pointer or screenshots.*Xwayland/],
    [{ PATH: '/no/such/folder' }, /^note zenity: .*"zenity" was not found.*install zenity/],
  ])('names the one problem of a desktop with %j, and its fix', async (env, problem) => {
    expect(await problems({ ...desktop.env, ...env })).toEqual(lines(problem));
  });

  /** An environment in which this program is installed, behind a link, as distributions do it. */
  async function withProgram(name: string) {
    const folder = path.join(desktop.env.HOME as string, name, 'program');
    const links = path.join(folder, '../links');
    for (const each of [folder, links]) await mkdir(each, { recursive: true });
    await writeFile(path.join(folder, name), '');
    await symlink(path.join(folder, name), path.join(links, name));
    return { folder, env: { ...desktop.env, PATH: `${desktop.env.PATH}:${links}` } };
  }

  test('says what to install when LibreOffice lacks its GTK 3 plug-in', async () => {
    const { folder, env } = await withProgram('soffice');
    await writeFile(path.join(folder, 'libvclplug_genlo.so'), '');
    expect(await problems(env)).toEqual(lines(/^note toolkits: .*LibreOffice.*install libreoffice-gtk3/));
    await writeFile(path.join(folder, 'libvclplug_gtk3lo.so'), '');
    expect(await problems(env)).toEqual([]);
  });

  test('says what Swing needs, until Java is set to load its wrapper', async () => {
    const { folder, env } = await withProgram('java');
    vi.mocked(findJavaWrapper).mockReturnValue(undefined);
    expect(await problems(env)).toEqual(lines(/^note toolkits: .*Swing.*install libatk-wrapper-java-jni/));
    vi.mocked(findJavaWrapper).mockReturnValue('wrapper.jar');
    const settings = path.join(folder, '../conf/accessibility.properties');
    const setting = 'assistive_technologies=org.GNOME.Accessibility.AtkWrapper\n';
    await mkdir(path.dirname(settings));
    await writeFile(settings, `#${setting}`);
    expect(await problems(env)).toEqual(lines(/^note toolkits: .*Swing.*AtkWrapper to JAVA_TOOL_OPTIONS/));
    expect(await problems({ ...env, JAVA_TOOL_OPTIONS: WRAPPER_OPTION })).toEqual([]);
    await writeFile(settings, setting);
    expect(await problems(env)).toEqual([]);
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
    expect(await problems(desktop.env)).toEqual(
      lines(/^note toolkits: .*IsEnabled.*Qt and Firefox.*toolkit-accessibility true.*GNOME_ACCESSIBILITY=1/),
    );
    expect(status('Get')).toContain('boolean false');
  });
});
