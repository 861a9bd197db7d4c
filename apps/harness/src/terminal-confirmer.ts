import { createInterface } from 'node:readline/promises';
import {
  type ComputerUseConfirmer,
  type ConfirmationRequest,
  oneLine,
  quote,
  unlessAborted,
} from '@computer-exec/program-api';

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

export function describeRequest({ target, durationMs }: ConfirmationRequest): string {
  const [amount, unit] = durationMs % 60_000 === 0 ? [durationMs / 60_000, 'minute'] : [durationMs / 1000, 'second'];
  const scope = target.origins ? ` on ${oneLine(target.origins.join(', '))}` : '';
  return `${quote(target.windowTitle)} of ${quote(target.applicationName)}${scope} for ${amount} ${unit}${amount === 1 ? '' : 's'}`;
}

/** Anything but "y" or "yes" is a no: Enter, Ctrl-C and Ctrl-D too. */
export const askAtTerminal: ComputerUseConfirmer = async (request, signal) => {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new AbortController();
  terminal.once('close', () => closed.abort());
  try {
    const answer = await unlessAborted(
      terminal.question(`Allow control of ${describeRequest(request)}? [y/N] `, { signal }),
      closed.signal,
    );
    return /^y(es)?$/i.test(answer.trim());
  } catch {
    process.stderr.write('\n');
    return false;
  } finally {
    terminal.close();
  }
};
