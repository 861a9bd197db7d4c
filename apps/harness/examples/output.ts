import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = () => 'x'.repeat(300 * 1024);
