import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = async ({ context: { program } }) => {
  await program.observe({ includeScreenshot: true });
};
