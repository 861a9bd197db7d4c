import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { makeTemporaryFolder, readEnvironment } from '@computer-exec/processes';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findDesktopEnvironment } from './desktop-environment.ts';

// The ancestors of the tests may be on somebody's real desktop.
vi.mock('@computer-exec/processes', async (original) => ({
  ...(await original()),
  readEnvironment: vi.fn(async () => []),
}));

/** As systemd 252 prints them. */
const PRINTED = String.raw`HOME=/home/zoe
LANG=de_DE.UTF-8
XDG_RUNTIME_DIR=/run/user/1000
NOTE=$'a\tb\nDISPLAY=:1\001"d'
DBUS_SESSION_BUS_ADDRESS=$'unix:path=/tmp/a,guid=12;unix:path=/tmp/b'
DISPLAY=:77
XAUTHORITY=$'/home/Zoë O\'Neil/a\\b$x'
XDG_CURRENT_DESKTOP=ubuntu:GNOME`;

const DESKTOP = {
  LANG: 'de_DE.UTF-8',
  XDG_RUNTIME_DIR: '/run/user/1000',
  DBUS_SESSION_BUS_ADDRESS: 'unix:path=/tmp/a,guid=12;unix:path=/tmp/b',
  DISPLAY: ':77',
  XAUTHORITY: String.raw`/home/Zoë O'Neil/a\b$x`,
  XDG_CURRENT_DESKTOP: 'ubuntu:GNOME',
};

/** A `PATH` with only a stand-in for `systemctl`. Like the real one, it needs to be told the user's runtime folder. */
async function withSystemd(printed = PRINTED) {
  const { path: PATH, remove } = await makeTemporaryFolder();
  onTestFinished(remove);
  const source = `#!/bin/sh
    [ "$* $XDG_RUNTIME_DIR" = '--user show-environment /run/user/${process.getuid()}' ] || exit 1
    while IFS= read -r line; do printf '%s\\n' "$line"; done <"$0.out"`;
  await writeFile(path.join(PATH, 'systemctl'), source, { mode: 0o755 });
  await writeFile(path.join(PATH, 'systemctl.out'), `${printed}\n`);
  return { PATH };
}

describe.runIf(process.platform === 'linux')('the desktop', () => {
  test("comes from the user's systemd, unquoted, when no ancestor has one", async () => {
    expect(await findDesktopEnvironment(await withSystemd())).toEqual(DESKTOP);
  });

  test('comes whole from an ancestor that has one', async () => {
    vi.mocked(readEnvironment).mockResolvedValueOnce(['WAYLAND_DISPLAY=wayland-1', 'TOKEN=secret']);
    expect(await findDesktopEnvironment(await withSystemd())).toEqual({ WAYLAND_DISPLAY: 'wayland-1' });
  });

  test('is the one whose display was named, and replaces nothing', async () => {
    vi.mocked(readEnvironment).mockResolvedValueOnce(['DISPLAY=:5', 'XAUTHORITY=/other']);
    const found = await findDesktopEnvironment({ ...(await withSystemd()), DISPLAY: ':77', LANG: 'C' });
    expect(found).toEqual({ ...DESKTOP, DISPLAY: undefined, LANG: undefined });
  });

  test.each([
    ['another display is named', { DISPLAY: ':78' }, PRINTED],
    ['DISPLAY is empty', { DISPLAY: '' }, PRINTED],
    ['nobody has signed in at a screen', {}, 'DBUS_SESSION_BUS_ADDRESS=unix:path=/run/user/1000/bus'],
    ['systemd does not run', { XDG_RUNTIME_DIR: '/no/such/folder' }, PRINTED],
    ['systemd is not installed', { PATH: '/no/such/folder' }, PRINTED],
  ])('is not found when %s', async (_, env, printed) => {
    expect(await findDesktopEnvironment({ ...(await withSystemd(printed)), ...env })).toEqual({});
  });
});
