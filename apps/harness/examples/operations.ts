import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = async ({ context: { program } }) => {
  await Promise.all(Array.from({ length: 65 }, () => program.observe()));
};
