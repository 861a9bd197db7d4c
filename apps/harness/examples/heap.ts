import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = ({ logger }) => {
  const hoard: Uint8Array[] = [];
  for (;;) {
    hoard.push(new Uint8Array(4 * 1024 * 1024));
    logger.info(`Holding ${hoard.length * 4} MiB.`);
  }
};
