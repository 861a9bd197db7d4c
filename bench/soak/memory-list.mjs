import { setTimeout as sleep } from 'node:timers/promises';
import { MemoryApp } from '@computer-exec/testing';

/** It acknowledges late, so that a cancellation or a kill can find an action on its way. */
class SlowApp extends MemoryApp {
  async act(request, signal) {
    await super.act(request, signal);
    await sleep(10, undefined, { signal });
  }
}

/** The list of `page.html`, in memory. */
export function createMemoryList() {
  const field = { role: 'textbox', label: 'Item' };
  const rows = { role: 'list', children: [] };
  let drawn;

  function add() {
    const remove = { role: 'button', label: `Remove ${field.value}`, onPress: () => driver.remove(row) };
    const row = { role: 'listitem', label: field.value, children: [remove] };
    drawn = sleep(10).then(() => rows.children.push(row));
  }

  const driver = new SlowApp({
    elements: [
      field,
      { role: 'button', label: 'Add', onPress: add },
      { role: 'button', label: 'Locked', enabled: false },
      rows,
      ...Array.from({ length: 50 }, (_, index) => ({ role: 'text', label: `Note ${index}` })),
    ],
  });

  return {
    driver,
    async takeState() {
      await drawn;
      const inputs = driver.applied.splice(0).map(({ kind, label }) => `${kind} ${label}`);
      return { inputs, items: rows.children.map(({ label }) => label) };
    },
    clear() {
      rows.children = [];
    },
  };
}
