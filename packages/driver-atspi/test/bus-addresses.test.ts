import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { makeTemporaryFolder } from '@computer-exec/processes';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectAccessibilityBus, connectSessionBus } from '../src/bus/accessibility-bus.ts';
import { hasDesktop } from './has-desktop.ts';

/** A bus of the test's own, which listens at `unix:KIND=FOLDER/NAME`. */
async function startBus(kind: string, name = 'bus') {
  const { path: folder, remove } = await makeTemporaryFolder();
  onTestFinished(remove);
  const listen = `<listen>unix:${kind}=${folder}/${name}</listen>`;
  const policy = '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/></policy>';
  await writeFile(`${folder}/bus.conf`, `<busconfig>${listen}${policy}</busconfig>`);
  const daemon = spawn('dbus-daemon', [`--config-file=${folder}/bus.conf`, '--print-address']);
  onTestFinished(() => void daemon.kill());
  const [address] = await once(createInterface(daemon.stdout), 'line');
  const relays = () =>
    execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.endsWith(`-- ${folder}/${name}`));
  return { daemon, relays, env: { DBUS_SESSION_BUS_ADDRESS: address, AT_SPI_BUS_ADDRESS: address } };
}

describe.skipIf(!hasDesktop)('a bus', () => {
  test.each([
    ['abstract', 'bus'],
    ['abstract', 'my%20b%c3%bcs'],
    ['path', 'my%20b%c3%bcs'],
  ])('at %s=%s answers many long calls at once, and nothing is left on close', async (kind, name) => {
    const { env, relays } = await startBus(kind, name);
    const bus = await connectAccessibilityBus(env);
    const asked = Array.from({ length: 5000 }, (_, index) =>
      index % 2 ? 'org.freedesktop.DBus' : `a.${'b'.repeat(250)}`,
    );
    const answers = await Promise.all(asked.map((each) => bus.askBus('NameHasOwner', 's', each)));
    expect(answers).toEqual(asked.map((_, index) => index % 2 === 1));
    bus.close();
    await expect.poll(relays).toEqual([]);
  });

  test('on an abstract socket is seen to end, and then cannot be reached', async () => {
    const { env, daemon, relays } = await startBus('abstract');
    const bus = await connectSessionBus(env);
    daemon.kill();
    await expect.poll(() => bus.closed).toBe(true);
    await expect.poll(relays).toEqual([]);
    await expect(connectSessionBus(env)).rejects.toThrow(/cannot be reached. Run this inside a desktop session/);
  });

  test('on an abstract socket gets true advice from an old Node with no perl', async () => {
    const { env } = await startBus('abstract');
    const versions = vi.spyOn(process, 'versions', 'get').mockReturnValue({ ...process.versions, uv: '1.46.0' });
    vi.stubEnv('PATH', '/no/such/folder');
    onTestFinished(() => {
      versions.mockRestore();
      vi.unstubAllEnvs();
    });
    await expect(connectSessionBus(env)).rejects.toThrow(/abstract socket.*Use Node 22 or later, or install perl/);
  });
});
