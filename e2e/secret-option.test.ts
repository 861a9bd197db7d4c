import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { executablePath, useSite } from './browser.ts';
import { start } from './cli.ts';
import { folderWith, script } from './fixture.ts';

const SECRET = 'correct-horse-battery';
const site = useSite();

function readOrNothing(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** The arguments and environment of each process below this one. */
function startedBy(pid) {
  const isChild = (other) => readOrNothing(`/proc/${other}/status`).includes(`\nPPid:\t${pid}\n`);
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isChild(name))
    .flatMap((child) => [
      readOrNothing(`/proc/${child}/cmdline`) + readOrNothing(`/proc/${child}/environ`),
      ...startedBy(child),
    ]);
}

test.skipIf(!executablePath || process.platform !== 'linux').each([[[]], [['--trusted']]])(
  'with --secret %j a script signs in, and no process that the command starts has the value',
  async (mode) => {
    const signIn = site.hold();
    const url = site.add(`<form onsubmit="fetch('${signIn.url}/' + pw.value); return false">
      <label>Password <input type="password" id="pw"></label></form>`);
    const root = await folderWith({
      'a.ts': script(`const target = { label: 'Password' };
        await program.act({ kind: 'set_value', target, secret: 'SHOP_PASSWORD' });
        await program.act({ kind: 'press_key', target, key: 'Enter', settleMs: 30000 });
        await program.observe();
        return globalThis.process?.env ?? null;`),
    });
    const env = { SHOP_PASSWORD: SECRET, DOOMPI_COMPUTER_USE_SCRIPT_PATHS: path.join(root, 'a.ts') };
    const args = ['run', 'a.ts', '--url', url, '--yes', '--secret', 'SHOP_PASSWORD', '--trace', 't.jsonl', ...mode];
    const { child, done } = start(args, root, env);
    await signIn.requested;
    const processes = startedBy(child.pid);
    signIn.answer('');
    const { stdout, stderr, status } = await done;
    expect([status, site.requests.some((one) => one.endsWith(SECRET))]).toEqual([0, true]);
    expect(stderr).toContain(`with the secret "SHOP_PASSWORD" for ${site.origin}`);
    expect(processes.length).toBeGreaterThan(2);
    expect([...processes, stdout, stderr, readFileSync(path.join(root, 't.jsonl'))].join()).not.toContain(SECRET);
  },
);

test.each([
  ['NO_SUCH_VARIABLE', 'variable "NO_SUCH_VARIABLE" that --secret names is not set'],
  [`PASSWORD=${SECRET}`, 'not a value'],
  ['correcthorse', 'variable that --secret names is not set'],
])('--secret %s is wrong usage, and what may be a password is not repeated', async (given, words) => {
  const { stdout, stderr, status } = await start(['observe', '--sample', '--yes', '--secret', given]).done;
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stdout + stderr).not.toContain('horse');
});

test.skipIf(!executablePath)('--secret NAME with --secret NAME@ORIGIN means both origins', async () => {
  const other = 'http://localhost:1';
  const secrets = ['--secret', 'WORD', '--secret', `WORD@${other}`];
  const args = ['observe', '--url', site.add('<p>Hello'), '--allow-origin', other, '--yes', ...secrets];
  const { stderr } = await start(args, undefined, { WORD: SECRET }).done;
  expect(stderr).toContain(`with the secret "WORD" for ${site.origin}, ${other}`);
});
