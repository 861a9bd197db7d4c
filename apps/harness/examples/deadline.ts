import type { ComputerScriptRun } from '@computer-exec/program-api';

/** It never yields, so its process is killed from outside. */
export const run: ComputerScriptRun = ({ logger }) => {
  logger.info('Looping.');
  for (;;);
};
