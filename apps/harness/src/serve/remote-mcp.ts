import { randomUUID } from 'node:crypto';
import { failureOf } from '@computer-exec/program-api';
import { CLIENT_INFO_META_KEY, createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { formatter } from '../output.ts';
import { VERSION } from '../version.ts';
import type { Client } from './clients.ts';
import { promptText } from './commands.ts';
import type { Harness } from './harness.ts';

const SESSION_HEADER = 'mcp-session-id';

/** A client names itself once in the handshake, or with every request from the 2026 protocol on. */
const info = z.object({ name: z.string() }).optional();
const requestWithClientInfo = z.object({
  method: z.string(),
  params: z.object({ clientInfo: info, _meta: z.object({ [CLIENT_INFO_META_KEY]: info }).optional() }).optional(),
});

function serverFor(client: Client, { agent, runs }: Harness): McpServer {
  const server = new McpServer({ name: 'computer-exec-harness', version: VERSION });
  const answer = (work: (signal: AbortSignal) => unknown) =>
    client.call(work).then(
      (said) => ({ content: [{ type: 'text' as const, text: String(said) }] }),
      (error) => ({ content: [formatter.failure(failureOf(error)).content[0]], isError: true }),
    );

  server.registerTool(
    'session_status',
    { description: 'Whether the agent is busy, and how many prompts are queued.' },
    () => answer(() => `The agent is ${agent.busy ? 'busy' : 'idle'}, with ${agent.prompts.length} queued.`),
  );
  server.registerTool(
    'send_prompt',
    { description: "Queue a prompt for the session's agent.", inputSchema: z.object({ text: promptText }) },
    ({ text }) =>
      answer(() => {
        agent.queue(text, client.name);
        return 'Queued.';
      }),
  );
  // A grant always comes with a claim, so this client is refused either way: no_grant before, session_claimed after.
  for (const { name, description, inputSchema } of runs.tools) {
    server.registerTool(name, { description, inputSchema: fromJsonSchema(inputSchema) }, () =>
      answer((signal) => client.connection.client.observe(signal)),
    );
  }
  return server;
}

/** Serves the session over MCP's HTTP transport. Requests are stateless; a session id only identifies the client. */
export async function answerMcp(request: Request, harness: Harness): Promise<Response> {
  const { clients } = harness;
  const given = request.headers.get(SESSION_HEADER)?.slice(0, 100);
  if (request.method === 'DELETE') {
    if (given) clients.detach('remote-mcp', given);
    return new Response(null, { status: 204 });
  }
  const { method, params } =
    requestWithClientInfo.safeParse(
      await request
        .clone()
        .json()
        .catch(() => undefined),
    ).data ?? {};
  const name = (params?.clientInfo ?? params?._meta?.[CLIENT_INFO_META_KEY])?.name.slice(0, 200) ?? 'MCP client';
  const key = method === 'initialize' ? randomUUID() : (given ?? name);
  const handler = createMcpHandler(() => serverFor(clients.attach('remote-mcp', key, name), harness), {
    maxSubscriptions: 0,
  });
  const response = await handler.fetch(request);
  if (method === 'initialize') response.headers.set(SESSION_HEADER, key);
  return response;
}
