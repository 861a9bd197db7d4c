import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const CLI = fileURLToPath(new URL('../apps/harness/dist/cli.js', import.meta.url));
const EXAMPLES = fileURLToPath(new URL('../examples', import.meta.url));
/** The longest that a call may ask for. */
const DEADLINE_MS = 120_000;

/** Starts `computer-exec mcp` on a page, and connects to it as an agent's host would. */
export async function connectAgent({ url, filesDir, secrets = {} }) {
  const client = new Client({ name: 'jobs', version: '1' });
  const grant = ['--url', url, '--yes', '--minutes', '20', '--files', filesDir];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', '--root', EXAMPLES, ...grant, ...Object.keys(secrets).flatMap((name) => ['--secret', name])],
      env: { ...process.env, ...secrets },
    }),
  );
  const agent = {
    actions: 0,
    close: () => client.close(),

    /** Runs an example and returns its result. If it fails, throws what a model would have read. */
    async exec(scriptPath, input = undefined) {
      const { content, isError } = await client.callTool(
        { name: 'computer_exec', arguments: { scriptPath, input, timeoutMs: DEADLINE_MS } },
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
