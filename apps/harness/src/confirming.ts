import { type ComputerUseConfirmer, describeRequest } from '@computer-exec/program-api';

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** The confirmer for `--yes`. It prints what it allowed. */
export const answeredInAdvance: ComputerUseConfirmer = (request) => {
  console.error(`Allowed by --yes: ${describeRequest(request)}.`);
  return true;
};
