// Both contenders as a model meets them: MCP servers on stdio, each with a headless Chromium of the same build.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const OURS = fileURLToPath(new URL('../../apps/harness/dist/cli.js', import.meta.url));
const THEIRS = fileURLToPath(new URL('../peers/node_modules/@playwright/mcp/cli.js', import.meta.url));

async function connect(args, env = {}) {
  const root = await mkdtemp(path.join(tmpdir(), 'computer-exec-bench-'));
  const client = new Client({ name: 'bench', version: '1' });
  const transport = new StdioClientTransport({ command: process.execPath, args, env, cwd: root, stderr: 'ignore' });
  await client.connect(transport);
  const server = {
    root,
    pid: transport.pid,
    /** The bytes of text that have passed between the model and the server, in both directions. */
    textBytes: 0,
    count(text) {
      server.textBytes += Buffer.byteLength(text);
      return text;
    },
    async call(name, args = {}) {
      server.count(JSON.stringify(args));
      const { content, isError } = await client.callTool({ name, arguments: args });
      assert(!isError, content[0].text);
      return server.count(content[0].text);
    },
    async close() {
      await client.close();
      await rm(root, { recursive: true, force: true });
    },
  };
  return server;
}

export async function startOurs(url, executable) {
  const server = await connect([OURS, 'mcp', '--url', url, '--yes', '--minutes', '30'], { CHROME_PATH: executable });
  await server.call('computer_state');
  return Object.assign(server, {
    /** Saves a function, whose source counts as text, and runs it. */
    async exec(source, input) {
      await writeFile(path.join(server.root, 'job.ts'), server.count(source));
      return server.call('computer_exec', { scriptPath: 'job.ts', input });
    },
  });
}

export async function startPlaywright(url, executable) {
  const flags = ['--headless', '--isolated', '--executable-path', executable, '--viewport-size', '1280x900'];
  const server = await connect([THEIRS, ...flags, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]);
  await server.call('browser_navigate', { url });
  return Object.assign(server, {
    /** The snapshot that goes with a result, which the server may have put in a file. */
    async snapshotOf(text) {
      const [, file] = /\[Snapshot\]\((.+?)\)/.exec(text) ?? [];
      return file ? server.count(await readFile(path.resolve(server.root, file), 'utf8')) : text;
    },
  });
}
