import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { missingDisplay } from '@computer-exec/confirmers';
import { ScriptFiles } from '@computer-exec/loader';
import { getRequestListener } from '@hono/node-server';
import { STOP_SIGNALS } from '../desktop.ts';
import { type LimitOptions, splitLimits } from '../limit-options.ts';
import { recordingIn } from '../record-option.ts';
import { closeKeptBrowser } from '../running-browser.ts';
import { whereToConfirm } from '../serve/granting.ts';
import { createHarness } from '../serve/harness.ts';
import { createApp } from '../serve/routes.ts';
import { findsBrowser } from '../serve/windows.ts';
import { assertOneTarget, describeTarget, type TargetOptions } from '../target.ts';
import { assertRoot, UsageError } from '../usage.ts';

const CONFIRMED = {
  dialog: 'Grants are confirmed in a dialog.',
  terminal: 'Grants are confirmed here, in this terminal.',
  none: 'There is no terminal or desktop on which to confirm a grant.',
};

export async function serve(
  options: TargetOptions & LimitOptions & { port?: number; root?: string; record?: string },
): Promise<void> {
  const { limits, rest } = splitLimits(options);
  const { port = 0, root = '.', files: filesDir, secret: secrets, record: recordDir, ...target } = rest;
  assertRoot(root);
  const commandLine = Object.keys(target).length > 0 ? target : undefined;
  if (commandLine) assertOneTarget(commandLine);
  const record = recordingIn(recordDir);
  const [files, confirmsIn, browser] = await Promise.all([ScriptFiles.open(root), whereToConfirm(), findsBrowser()]);

  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new UsageError(`Port ${port} cannot be used (${code}). Give another, or leave --port out.`);
  });
  const bound = (server.address() as AddressInfo).port;
  const origin = `http://127.0.0.1:${bound}`;
  const harness = createHarness({
    files,
    commandLine,
    limits,
    record,
    holdings: { filesDir, secrets },
    host: {
      ...{ root: files.root, browserUrl: `${origin}/`, mcpUrl: `${origin}/mcp`, confirmsIn, hasBrowser: browser },
      hasDisplay: !missingDisplay(process.env),
      commandLine: commandLine && { description: describeTarget(commandLine), minutes: commandLine.minutes },
    },
  });
  server.on('request', getRequestListener(createApp(harness, bound).fetch));

  // Once only: a second Ctrl-C ends the process at once.
  const stopped = new Promise((resolve) => {
    for (const name of STOP_SIGNALS) process.once(name, resolve);
  });
  console.error('Open the harness at this address. Keep it to yourself, since it holds a secret:');
  console.log(`${origin}/#secret=${harness.renderer.secret}`);
  console.error(`${CONFIRMED[confirmsIn]} Ctrl-C stops the harness.`);
  await stopped;
  server.close();
  server.closeAllConnections();
  closeKeptBrowser();
  await harness.close();
}
