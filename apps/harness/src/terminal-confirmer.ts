import { createInterface } from 'node:readline/promises';
import { type ComputerUseConfirmer, describeRequest, unlessAborted } from '@computer-exec/program-api';

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** `--yes`. The person still sees what it allowed. */
export const answeredInAdvance: ComputerUseConfirmer = (request) => {
  console.error(`Allowed by --yes: ${describeRequest(request)}.`);
  return true;
};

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
