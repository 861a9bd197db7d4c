import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const CLI = fileURLToPath(new URL('../apps/harness/dist/cli.js', import.meta.url));
const EXAMPLES = fileURLToPath(new URL('../examples', import.meta.url));
/** Only stops a hung job. */
const DEADLINE_MS = 600_000;

/** Starts `computer-exec mcp` on a page (`url`) or a program (`app`), and connects to it as an agent's host would. */
export async function connectClient({ url, app, env = process.env, filesDir, profile, secrets = {} }, flags) {
  const client = new Client({ name: 'jobs', version: '1' });
  const grant = [...(app ? ['--app', app] : ['--url', url]), '--yes', '--minutes', '30', '--files', filesDir];
  if (profile) grant.push('--profile', profile);
  for (const name of Object.keys(secrets)) grant.push('--secret', name);
  const args = [CLI, 'mcp', ...flags, ...grant];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: { ...env, ...secrets } }));
  return client;
}

/** The same, for running the examples. */
export async function connectAgent(target) {
  const client = await connectClient(target, ['--root', EXAMPLES, '--timeout-ms', String(DEADLINE_MS)]);
  const agent = {
    actions: 0,
    close: () => client.close(),

    /** Runs an example and returns its result. If it fails, throws what a model would have read. */
    async exec(scriptPath, input = undefined) {
      const { content, isError } = await client.callTool(
        { name: 'computer_exec', arguments: { scriptPath, input } },
        { timeout: 2 * DEADLINE_MS },
      );
      const [{ text }] = content;
      const [, actions] = text.match(/^Done: (\d+) action/m) ?? [];
      if (isError || actions === undefined) throw new Error(text);
      agent.actions += Number(actions);
      return JSON.parse(text.match(/^Result: (.*)$/m)?.[1] ?? 'null');
    },
  };
  return agent;
}
