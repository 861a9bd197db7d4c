import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Drags an inject node and a function node onto an empty flow, wires them, writes the function and deploys.
 *
 * @needs Node-RED's editor, on an empty flow.
 * @input { "code": "return msg;" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { code } = input as { code: string };
  const canvas = { text: 'workspace-chart' };
  // A port has no label. Its context is its node's caption, and then its look and its classes.
  const port = (node: string, side: string) => ({ text: node, anyOf: [{ text: `port-${side}` }] });

  // The editor may still be loading.
  await program.waitFor({ role: 'link', label: 'Flow 1' }, { timeoutMs: 60_000 });
  await program.act({ kind: 'drag', target: { label: 'inject' }, to: canvas, toAt: { x: 150, y: 100 } });
  // The first "function" is the heading of its part of the palette.
  await program.act({ kind: 'drag', target: { label: 'function', nth: 1 }, to: canvas, toAt: { x: 400, y: 100 } });
  await program.act({ kind: 'drag', target: port('timestamp', 'output'), to: port('function 1', 'input') });

  await program.act({ kind: 'press', count: 2, target: { label: 'function 1', within: canvas } });
  await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'Editor content' }, value: code });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Done' } });

  await program.act({ kind: 'press', target: { label: 'Deploy' } });
  await program.waitFor({ text: 'Successfully deployed' });
};
