import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

const ORDER = `export async function run({ context: { program }, input }) {
  await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'Item' }, value: input.item });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Add order' } });
  if (input.fail) throw new Error('Out of budget');
  return { ordered: input.item };
}
`;

/** A folder for one test, whose `order.ts` adds `input.item` to the sample application in two actions. */
export async function createScriptRoot(): Promise<string> {
  const root = await mkdtemp(path.join(tmpdir(), 'computer-exec-host-'));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  await writeFile(path.join(root, 'order.ts'), ORDER);
  return root;
}
