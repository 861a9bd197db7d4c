import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = ({ context: { program } }) => program.sleep(20_000);
