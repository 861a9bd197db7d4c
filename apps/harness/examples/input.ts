import type { ComputerScriptRun } from '@computer-exec/program-api';

/** It is given 300 KiB of input, and so never starts. */
export const run: ComputerScriptRun = ({ input }) => String(input).length;
