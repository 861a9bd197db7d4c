import type { ComputerScriptRun } from '@computer-exec/program-api';

export const run: ComputerScriptRun = async ({ context: { program } }) => {
  const { elements } = await program.observe({ query: { label: 'No such label' } });
  if (elements.length === 0) throw new Error('Nothing has that label.');
};
