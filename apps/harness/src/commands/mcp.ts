import { createBrowserConfirmer } from '@computer-exec/confirmers';
import { serveComputerMcp } from '@computer-exec/hosts/mcp';
import { ComputerUseError, isComputerUseError } from '@computer-exec/program-api';
import { askFirstWay, inBrowser, inZenity } from '../confirming.ts';
import { STOP_SIGNALS } from '../desktop.ts';
import { findDesktopEnvironment } from '../desktop-environment.ts';
import { grantOptions } from '../grant-options.ts';
import { type LimitOptions, splitLimits } from '../limit-options.ts';
import { recordingIn } from '../record-option.ts';
import { provideScriptFolder } from '../script-folder.ts';
import { assertOneTarget, openWindow, type TargetOptions } from '../target.ts';
import { UsageError } from '../usage.ts';

const cannotAsk = (reason: string) =>
  new ComputerUseError(
    'no_grant',
    `There is no grant, and the person cannot be asked: this client cannot elicit, and no window can be shown. ${reason} They can also add --yes to the server's arguments.`,
  );

interface McpOptions extends TargetOptions, LimitOptions {
  root?: string;
  allowWrite?: boolean;
  maxTextBytes?: number;
  stopWindow?: boolean;
  record?: string;
}

export async function mcp(options: McpOptions): Promise<void> {
  const { limits, rest } = splitLimits(options);
  const { root, allowWrite, maxTextBytes, record, stopWindow = !options.yes, ...target } = rest;
  const { timeoutMs = 0, maxTimeoutMs = timeoutMs } = limits;
  if (timeoutMs > maxTimeoutMs) throw new UsageError('--timeout-ms cannot be more than --max-timeout-ms.');
  assertOneTarget(target);
  const scriptRoot = provideScriptFolder(root, allowWrite);
  Object.assign(process.env, await findDesktopEnvironment());
  const browser = createBrowserConfirmer();
  const server = await serveComputerMcp({
    open: (signal) => openWindow(target, signal),
    scriptRoot,
    allowWrite,
    ...limits,
    ...recordingIn(record),
    maxTextBytes,
    ...grantOptions(target),
    allowedInAdvance: target.yes,
    // Standard input carries MCP messages, so the terminal cannot be used for the question.
    confirm: askFirstWay([inZenity, inBrowser(browser)], cannotAsk),
  }).catch((error) => {
    throw isComputerUseError(error) ? new UsageError(error.message) : error;
  });
  for (const name of STOP_SIGNALS) process.once(name, server.close);
  const closeStopWindow = stopWindow
    ? browser.offerStop(server.session, ({ message }) => console.error(message))
    : undefined;
  await server.closed;
  await closeStopWindow?.();
}
