// CI repeats this on the newest Node, which is the first to deprecate something.
import { expect, test } from 'vitest';
import { NO_DESKTOP, start } from './cli.ts';
import { folderWith, script } from './fixture.ts';

const ENV = { ...NO_DESKTOP, DOOMPI_COMPUTER_USE_SCRIPT_PATHS: 'a.ts', NODE_OPTIONS: '', NODE_NO_WARNINGS: '' };
const FILES = {
  'a.ts': `import { one } from './b.js';\n${script('return one as number')}`,
  'b.js': 'export const one = 1;',
  'package.json': '{}',
};

test.each([[[]], [['--trusted']]])('a run with %j logs no warning', async (flags) => {
  const args = ['run', 'a.ts', '--sample', '--yes', '--json', ...flags];
  const { json, stderr } = await start(args, await folderWith(FILES), ENV).done;
  expect(json).toMatchObject({ result: 1, logs: [] });
  expect(stderr).toMatch(/^Allowed by --yes: .*\n$/);
});

// Between them, these load every driver and library, and start a browser.
test.each([[['doctor']], [['mcp', '--sample', '--yes']]])('%j prints no warning', async (args) => {
  const { status, stderr } = await start(args, await folderWith(), ENV).done;
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringMatching(/Warning/) });
});
