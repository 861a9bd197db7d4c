import path from 'node:path';
import { Formatter } from '@computer-exec/formatter';
import type { LocalSession } from '@computer-exec/grants';
import { ScriptFiles } from '@computer-exec/loader';
import { ComputerUseError } from '@computer-exec/program-api';
import { type ComputerToolsOptions, checkFilesDir, createComputerTools } from '@computer-exec/tool';
import { quote } from '@computer-exec/utils';
import { fromJsonSchema, type jsonSchemaValidator, McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { Calls } from './calls.ts';
import { Consent, type ConsentOptions } from './consent.ts';
import { canElicit } from './elicitation.ts';
import { Progress } from './progress.ts';
import { CONTRACT_URI, EXAMPLE_URI, offerResources } from './resources.ts';
import { textLimits } from './text-limits.ts';
import { NamedWindow, type OpenedWindow } from './window.ts';
import { createWriteTool, type Tool } from './write-tool.ts';

declare const PACKAGE_VERSION: string;

export interface ComputerMcpOptions extends Omit<ComputerToolsOptions, 'client'>, ConsentOptions {
  /** Opens the one window that the person named. It is called at once, and again if that window has gone. */
  open(signal: AbortSignal): Promise<OpenedWindow> | OpenedWindow;
  /** Adds a tool that saves scripts under the root. It cannot be combined with a trusted allowlist. */
  allowWrite?: boolean;
  /** Standard input and output by default. Its one client is treated as the session's own agent. */
  transport?: Transport;
}

export interface ComputerMcpServer {
  /** Resolves once the client has left, or `close` was called, and everything that was started has ended. */
  closed: Promise<void>;
  close(): Promise<void>;
}

export interface RunningMcpServer extends ComputerMcpServer {
  /** For a host that shows the person the grant, and a way to stop it. */
  session: Pick<LocalSession, 'view' | 'subscribe' | 'stop'>;
}

/** The tools check their own arguments, after parsing those that a client sent as JSON text. */
const skipValidation: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

function assertNoAllowlist({ allowedScriptPaths }: ComputerMcpOptions): void {
  const entries = allowedScriptPaths ?? (process.env.DOOMPI_COMPUTER_USE_SCRIPT_PATHS ?? '').split(path.delimiter);
  if (entries.every((entry) => entry.trim() === '')) return;
  throw new ComputerUseError(
    'invalid_input',
    'Writing scripts cannot be combined with a trusted allowlist (DOOMPI_COMPUTER_USE_SCRIPT_PATHS), since a model could then write code that runs with no sandbox.',
  );
}

/** Serves the tools to one MCP client. The model never chooses the window. */
export async function serveComputerMcp(options: ComputerMcpOptions): Promise<RunningMcpServer> {
  const { open, allowWrite, transport = new StdioServerTransport(), ...rest } = options;
  if (allowWrite) assertNoAllowlist(options);
  checkFilesDir(options);
  const formatter = new Formatter({ ...options, ...textLimits(options) });
  const files = await ScriptFiles.open(options.scriptRoot, options.maxFileBytes);
  const window = new NamedWindow(open);
  const consent = new Consent(window, options, () => calls.activeCount > 0);
  const computer = createComputerTools({
    ...rest,
    ...textLimits(options),
    client: consent.session.client,
    ...(allowWrite && { allowedScriptPaths: [] }),
  });
  const calls: Calls = new Calls(consent, new Progress(computer.runner), formatter);
  const tools: Tool[] = [...computer.tools, ...(allowWrite ? [createWriteTool(files, formatter, options.format)] : [])];
  const instructions = [
    'These tools control the one window that the person named. Start with computer_state.',
    `The script root is ${quote(files.root, 1000)}. Save scripts there${allowWrite ? ' with computer_write_script' : ''}.`,
    `The resources ${CONTRACT_URI} and ${EXAMPLE_URI} show how to write one.`,
  ].join(' ');

  const connection = serveStdio(
    ({ era }) => {
      const server = new McpServer({ name: 'computer-exec', version: PACKAGE_VERSION }, { instructions });
      for (const tool of tools) {
        const { name, description } = tool;
        const inputSchema = fromJsonSchema(tool.inputSchema, skipValidation);
        server.registerTool(
          name,
          { description, inputSchema, annotations: { readOnlyHint: name === 'computer_state' } },
          (args, context) => {
            const elicits =
              canElicit(context, server.server.getClientCapabilities()) && (era === 'legacy' ? 'within' : 'round-trip');
            return calls.answer(tool, args, { context, elicits });
          },
        );
      }
      offerResources(server);
      return server;
    },
    { transport },
  );

  const { onmessage } = transport;
  transport.onmessage = (message, extra) => {
    if ('method' in message && message.method === 'notifications/cancelled') {
      calls.cancelled(message.params?.requestId);
      computer.forget();
    }
    onmessage?.(message, extra);
  };
  const closed = new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  }).then(async () => {
    consent.withdraw();
    consent.session.close();
    await Promise.all([computer.close(), window.close()]);
  });
  const { view, subscribe, stop } = consent.session;
  return { session: { view, subscribe, stop }, closed, close: () => connection.close().then(() => closed) };
}
