import type { ComputerScriptRun } from '@computer-exec/program-api';

const depth = (level: number): number => 1 + depth(level + 1);

export const run: ComputerScriptRun = () => depth(0);
