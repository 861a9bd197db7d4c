import { createDialogConfirmer, whyNoBrowserWindow, whyNoDialog } from '@computer-exec/confirmers';
import { type ComputerUseConfirmer, type ComputerUseError, describeRequest } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** The confirmer for `--yes`. It prints what it allowed. */
export const answeredInAdvance: ComputerUseConfirmer = (request) => {
  console.error(`Allowed by --yes: ${describeRequest(request)}.`);
  return true;
};

export interface WayToAsk {
  /** Undefined if the person can be asked this way. */
  whyNot(): Promise<string | undefined> | string | undefined;
  confirm: ComputerUseConfirmer;
}

export const inZenity: WayToAsk = { whyNot: () => whyNoDialog(process.env), confirm: createDialogConfirmer() };

export const inBrowser = (confirm: ComputerUseConfirmer): WayToAsk => ({ whyNot: whyNoBrowserWindow, confirm });

/** Asks in the first way that can show the question. `noWay` is told what was wrong with the last. */
export function askFirstWay(ways: WayToAsk[], noWay: (reason: string) => ComputerUseError): ComputerUseConfirmer {
  return async (request, signal) => {
    let reason: string | undefined;
    for (const { whyNot, confirm } of ways) {
      reason = await whyNot();
      if (reason !== undefined) continue;
      try {
        return await confirm(request, signal);
      } catch (error) {
        reason = messageOf(error);
        console.error(reason);
      }
    }
    throw noWay(reason ?? '');
  };
}
