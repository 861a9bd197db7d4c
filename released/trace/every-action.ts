import type { ComputerScriptRun } from '@computer-exec/program-api';

/** Makes every operation and every kind of action, and has some of them fail. */
export const run: ComputerScriptRun = async ({ context: { program } }) => {
  const item = { role: 'textbox', label: 'Item' };
  const add = { role: 'button', label: 'Add order' };
  await program.observe();
  await program.act({ kind: 'focus', target: item });
  await program.act({ kind: 'set_value', target: item, value: 'Stapler' });
  await program.act({ kind: 'press_key', target: item, key: 'x' });
  await program.act({ kind: 'press_key', target: item, key: 'Enter' });
  await program.act({ kind: 'hover', target: add });
  await program.act({ kind: 'press', target: add });
  await program.act({ kind: 'scroll', target: add, direction: 'down', amount: 'line', timeoutMs: 0 }).catch(() => {});
  await program.waitFor({ text: '1 order' });
  await program.waitFor({ text: '2 orders' }, { timeoutMs: 0 }).catch(() => {});
  await program.sleep(50);
  for (const label of ['Budget PIN', 'No such button']) {
    await program.act({ kind: 'press', target: { label }, timeoutMs: 0 }).catch(() => {});
  }
};
