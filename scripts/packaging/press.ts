import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  await program.act({ kind: 'press', target: { role: 'button', label: String(input) } });
  return { hasNode: 'process' in globalThis };
};
