import { canShowDialog, createDialogConfirmer } from '@computer-exec/confirmers';
import { serveComputerMcp } from '@computer-exec/hosts/mcp';
import { type ComputerUseConfirmer, ComputerUseError, isComputerUseError } from '@computer-exec/program-api';
import { STOP_SIGNALS } from '../desktop.ts';
import { grantOptions } from '../grant-options.ts';
import { type LimitOptions, splitLimits } from '../limit-options.ts';
import { assertOneTarget, openWindow, type TargetOptions } from '../target.ts';
import { assertRoot, UsageError } from '../usage.ts';

/** Standard input carries MCP messages, so the terminal cannot be used for the question. */
const askInDialog: ComputerUseConfirmer = async (request, signal) => {
  if (await canShowDialog()) return createDialogConfirmer()(request, signal);
  throw new ComputerUseError(
    'no_grant',
    "There is no grant, and the person cannot be asked: this client cannot elicit, and no zenity dialog can be shown. They can add --yes to the server's arguments.",
  );
};

export async function mcp(
  options: TargetOptions & LimitOptions & { root?: string; allowWrite?: boolean; maxTextBytes?: number },
): Promise<void> {
  const { limits, rest } = splitLimits(options);
  const { root = '.', allowWrite, maxTextBytes, ...target } = rest;
  const { timeoutMs = 0, maxTimeoutMs = timeoutMs } = limits;
  if (timeoutMs > maxTimeoutMs) throw new UsageError('--timeout-ms cannot be more than --max-timeout-ms.');
  assertRoot(root);
  assertOneTarget(target);
  const server = await serveComputerMcp({
    open: (signal) => openWindow(target, signal),
    scriptRoot: root,
    allowWrite,
    ...limits,
    maxTextBytes,
    ...grantOptions(target),
    allowedInAdvance: target.yes,
    confirm: askInDialog,
  }).catch((error) => {
    throw isComputerUseError(error) ? new UsageError(error.message) : error;
  });
  for (const name of STOP_SIGNALS) process.once(name, server.close);
  await server.closed;
}
