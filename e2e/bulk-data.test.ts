import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, start } from './cli.ts';
import { folderWith, script } from './fixture.ts';

const csv = (row) => `\ufeff${Array.from({ length: 10_000 }, (_, id) => `${row(id)}\r\n`).join('')}`;
const FILES = {
  'files/in.csv': csv(
    (id) => `${id};Émile Müller;emile${id}@example.org;"12 Rue Haute\nLyon";2024-03-04;${id},50;open`,
  ),
  'a.ts': script(`return input.map((row) => row.with(5, Number(row[5].replace(',', '.'))));`),
};
const EXPECTED = csv((id) => `${id},Émile Müller,emile${id}@example.org,"12 Rue Haute\nLyon",2024-03-04,${id}.5,open`);
const RAISED = ['--max-input-bytes', '4m', '--max-output-bytes', '4MiB', '--max-heap-bytes', '67108864'];
const RUN = ['run', 'a.ts', '--sample', '--yes', '--input-file', 'files/in.csv', '--result-file', 'files/out.csv'];

test('10,000 rows go in and out through an MCP client, once the host has raised the limits', async () => {
  const cwd = await folderWith(FILES);
  const client = new Client({ name: 'test', version: '1' });
  const args = [CLI, 'mcp', '--sample', '--yes', '--files', 'files', '--max-timeout-ms', '600000', ...RAISED];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  onTestFinished(() => client.close());
  const { content } = await client.callTool({
    name: 'computer_exec',
    arguments: { scriptPath: 'a.ts', inputPath: 'in.csv', resultPath: 'out.csv', timeoutMs: 600_000 },
  });
  expect(content[0].text).toContain('saved as "out.csv" (10000 rows');
  expect(await readFile(path.join(cwd, 'files/out.csv'), 'utf8')).toBe(EXPECTED);
});

test('10,000 rows go in and out through run, which then refuses to replace its result', async () => {
  const cwd = await folderWith(FILES);
  const { json } = await start([...RUN, ...RAISED, '--json'], cwd).done;
  expect(json).toMatchObject({ result: null, resultFile: { name: 'files/out.csv', rows: 10_000 } });
  expect(await start(RUN, cwd).done).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(await readFile(path.join(cwd, 'files/out.csv'), 'utf8')).toBe(EXPECTED);
});

test.each([
  ['maxInputBytes (--max-input-bytes)', []],
  ['maxOutputBytes (--max-output-bytes)', RAISED.slice(0, 2)],
  ['maxHeapBytes (--max-heap-bytes)', [...RAISED.slice(0, 5), '2m']],
])('a refusal says that the host can raise %s', async (option, flags) => {
  const { status, stdout } = await start([...RUN, ...flags], await folderWith(FILES)).done;
  expect([status, stdout]).toEqual([1, expect.stringContaining(`Only the host can raise the limit, with ${option}.`)]);
});

test.each([
  [['run', 'a.ts', '--max-heap-bytes', '64'], 'from 1m to 1024m'],
  [['serve', '--max-heap-bytes', '1023k'], 'from 1m to 1024m'],
  [['mcp', '--max-output-bytes', '4'], 'from 1k to 32m'],
  [['mcp', '--max-input-bytes', '33m'], 'from 1k to 32m'],
])('%j is wrong usage', async (args, range) => {
  const done = await start([...args, '--sample', '--yes'], await folderWith(FILES)).done;
  expect(done).toMatchObject({ status: 2, stderr: expect.stringContaining(range) });
});
