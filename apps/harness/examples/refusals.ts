import type { ComputerScriptRun } from '@computer-exec/program-api';

/** A refusal means that nothing was sent, so a function may catch it and go on. */
export const run: ComputerScriptRun = async ({ context: { program }, logger }) => {
  for (const target of [{ label: 'Budget PIN' }, { label: 'Add ordr' }, { role: 'columnheader' }]) {
    await program
      .act({ kind: 'press', target, timeoutMs: 0 })
      .catch((error) => logger.warn(`${error.code}: ${error.message}`));
  }
};
