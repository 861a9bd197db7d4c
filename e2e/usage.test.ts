import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { NO_DESKTOP, start } from './cli.ts';
import { folderWith, script } from './fixture.ts';

const PAGE = ['--url', 'http://localhost:1'];
const ENV = { ...NO_DESKTOP, WORD: 'hunter2', LINES: 'hunter2\n', DOOMPI_COMPUTER_USE_SCRIPT_PATHS: 'ran.ts' };

async function command(args: string[]) {
  const root = await folderWith({
    'a.ts': script(''),
    'broken.ts': 'export const run = (',
    'scripts/imports.ts': `import './none.ts'; ${script('')}`,
    'ran.ts': `throw new Error('It ran.'); ${script('')}`,
  });
  return start(args, root, ENV).done;
}

// With no terminal and no --yes, `run` and `observe` would fail with no_grant, and the others would start serving.
test.each([
  [['run', 'a.ts', '--app', 'mousepad "notes'], 'unclosed quote'],
  [['observe', '--app', 'mousepad | cat'], 'No shell runs the command'],
  [['mcp', '--app', 'LANG=C mousepad'], 'put "env" in front'],
  [['serve', '--app', "''"], 'names no program'],
  [['observe', ...PAGE, '--allow-origin', 'https://*.example.com'], 'no wildcard'],
  [['observe', '--url', 'file:///C:/a%2Fb.html'], 'does not name a file'],
  [['observe', ...PAGE, '--profile', 'a.ts'], 'is not a folder'],
  [['observe', ...PAGE, '--profile', ''], 'is not a folder'],
  [['observe', ...PAGE, '--secret', 'WORD@http://localhost:2'], "not one of the window's origins"],
  [['mcp', '--sample', '--secret', 'WORD@http://localhost:2'], "not one of the window's origins"],
  [['serve', '--secret', 'LINES'], 'has a line break'],
  [['run', 'a.ts', '--sample', '--trace', 'none/trace.jsonl'], 'cannot be written'],
  [['observe', '--sample', '--screenshot', 'a.ts/a.png'], 'cannot be written'],
  [['observe', '--sample', '--screenshot', 'new/'], 'Name a file'],
  [['observe', '--sample', '--screenshot', ''], 'Name a file'],
])('%j is wrong usage: %s', async (args, cause) => {
  const { status, stdout, stderr } = await command(args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(stderr).not.toContain('hunter2');
});

test.each([
  [['none.ts'], { code: 'script_not_found' }],
  [['scripts/imports.ts'], { code: 'script_not_found', location: { file: 'scripts/imports.ts', line: 1 } }],
  [['broken.ts'], { code: 'syntax_error', location: { file: 'broken.ts', line: 1 } }],
  [['a.ts', '--root', 'scripts'], { code: 'path_escape' }],
  [['a.ts', '--trusted'], { code: 'not_trusted' }],
  // Nothing of a script runs before there is a grant.
  [['ran.ts'], { code: 'no_grant' }],
  [['ran.ts', '--trusted'], { code: 'no_grant' }],
])('before anybody is asked, run %j fails as %j', async (args, json) => {
  expect(await command(['run', ...args, ...PAGE, '--json'])).toMatchObject({ status: 1, json });
});

test('so does an input that is too long', async () => {
  const input = ['--max-input-bytes', '1k', '--input', JSON.stringify('x'.repeat(1024))];
  expect((await command(['run', 'a.ts', ...input, ...PAGE, '--json'])).json.code).toBe('input_limit');
});

test('with right usage, the want of a terminal is what fails', async () => {
  const flags = ['--profile', 'new/profile', '--secret', 'WORD@http://localhost:1/sign-in', '--json'];
  expect(await command(['run', 'a.ts', ...PAGE, ...flags])).toMatchObject({ status: 1, json: { code: 'no_grant' } });
});

// For root, /proc is like a system folder on Windows: `access` says that it can be written in, and it cannot.
test.runIf(process.platform === 'linux')('a folder counts as writable only if a file can be made there', async () => {
  const HOME = await folderWith({});
  const inProc = (...args) => start([...args, '--sample'], '/proc', { ...NO_DESKTOP, HOME }).done;
  expect(await inProc('mcp', '--allow-write')).toMatchObject({ status: 0 });
  expect(await readdir(HOME, { recursive: true })).toEqual(['computer-exec', path.join('computer-exec', 'scripts')]);
  expect(await inProc('mcp', '--record', '.')).toMatchObject({ status: 2 });
  expect(await inProc('observe', '--screenshot', 'a.png')).toMatchObject({ status: 2 });
});
