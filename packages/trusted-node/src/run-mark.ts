import { randomUUID } from 'node:crypto';
import { killMarked, reapWithHost } from '@computer-exec/processes';

/**
 * A variable for a script's environment. Processes that the script takes out of its group, as `detached` and daemons
 * do, inherit it, and are found by it when the run or the host ends. Only Linux shows other processes' environments.
 */
export function markRun(): { env: Record<string, string>; killAll(): Promise<void> } {
  if (process.platform !== 'linux') return { env: {}, killAll: async () => {} };
  const run = randomUUID();
  const mark = `COMPUTER_EXEC_RUN=${run}`;
  const stopReaping = reapWithHost({ mark });
  return { env: { COMPUTER_EXEC_RUN: run }, killAll: () => killMarked(mark).finally(stopReaping) };
}
