import type { ComputerScriptRun } from '@computer-exec/program-api';

/** The sample takes 3 s to answer the first press. A shorter deadline leaves it in doubt, and skips the second. */
export const run: ComputerScriptRun = ({ context: { program } }) =>
  Promise.all(['Send to supplier', 'Add order'].map((label) => program.act({ kind: 'press', target: { label } })));
