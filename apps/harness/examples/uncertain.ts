import type { ComputerScriptRun } from '@computer-exec/program-api';

/** The sample app takes 3 s to answer this press, and the deadline comes first. It did happen, but nobody can know. */
export const run: ComputerScriptRun = async ({ context: { program }, logger }) => {
  logger.info('Sending, with a deadline of 2 s.');
  await program.act({ kind: 'press', target: { role: 'button', label: 'Send to supplier' } });
  logger.info('This line is never reached.');
};
