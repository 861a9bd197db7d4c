import { spawn } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, NO_DESKTOP } from './cli.ts';
import { folderWith } from './fixture.ts';
import { desktopOf } from './harness.ts';

const ERASE_DOWN = '\u001b[0J';

describe.skipIf(process.platform !== 'linux')('at a real terminal', () => {
  test.each(['y\n', 'y'])('%j, typed after a question was withdrawn, does not answer the next', async (late) => {
    const env = { ...process.env, ...NO_DESKTOP, SHELL: '/bin/sh', TERM: 'xterm', NODE: process.execPath, CLI };
    const terminal = spawn('script', ['-qec', 'exec "$NODE" "$CLI" serve --sample', '/dev/null'], {
      env,
      cwd: await folderWith(),
    });
    onTestFinished(() => void terminal.kill());
    let shown = '';
    terminal.stdout.on('data', (chunk) => (shown += chunk));
    await expect.poll(() => shown).toContain('in this terminal');
    const [, origin, secret] = /(http:\S+)\/#secret=(\S+)/.exec(shown);
    const desktop = await desktopOf({ origin, secret });
    async function ask() {
      shown = '';
      const outcome = desktop.grant().then(
        () => 'granted',
        ({ code }) => code,
      );
      await expect.poll(() => shown).toContain('[y/N]');
      return { outcome };
    }

    const first = await ask();
    await desktop.call('stop');
    expect(await first.outcome).toBe('declined');
    await expect.poll(() => shown.split(ERASE_DOWN).at(-1)).toMatch(/^The question about .* was withdrawn/);
    shown = '';
    terminal.stdin.write(late);
    await expect.poll(() => shown).toContain('y');

    const second = await ask();
    terminal.stdin.write('\n');
    expect(await second.outcome).toBe('declined');
    const third = await ask();
    terminal.stdin.write('y\n');
    expect(await third.outcome).toBe('granted');
  });
});
