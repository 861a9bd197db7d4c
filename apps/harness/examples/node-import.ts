import { hostname } from 'node:os';
import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = () => hostname();
