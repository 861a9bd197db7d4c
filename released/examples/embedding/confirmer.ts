import { createInterface } from 'node:readline/promises';
import { type ComputerUseConfirmer, describeRequest } from '@computer-exec/program-api';

export const askAtTerminal: ComputerUseConfirmer = async (request, signal) => {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = terminal.question(`Allow control of ${describeRequest(request)}? [y/N] `, { signal });
  return (await answer.finally(() => terminal.close())) === 'y';
};
