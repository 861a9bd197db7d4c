import { MemoryApp } from './memory-app.ts';
import type { MemoryElement } from './memory-element.ts';

/** "Supply orders": a form and a table, with the same roles and labels as the harness's sample web app. */
export function createSampleApp(): MemoryApp {
  const item: MemoryElement = { role: 'textbox', label: 'Item', value: '', onKey: (key) => key === 'Enter' && add() };
  const quantity: MemoryElement = { role: 'spinbutton', label: 'Quantity', value: '1' };
  const team: MemoryElement = {
    role: 'combobox',
    label: 'Team',
    value: 'Design',
    options: ['Design', 'Finance', 'Support'],
  };
  const urgent: MemoryElement = { role: 'checkbox', label: 'Urgent' };
  const summary: MemoryElement = { role: 'text', label: '0 orders, 0 approved' };
  const headers = ['Item', 'Quantity', 'Team', 'Priority', 'Status', 'Decision'];
  const rows: MemoryElement[] = [{ role: 'row', children: headers.map((label) => ({ role: 'columnheader', label })) }];
  let approved = 0;

  function count(): void {
    const orders = rows.length - 1;
    summary.label = `${orders} ${orders === 1 ? 'order' : 'orders'}, ${approved} approved`;
  }

  function add(): void {
    if (!item.value) return;
    const texts = [item.value, quantity.value, team.value, urgent.checked ? 'Urgent' : 'Normal'];
    const status: MemoryElement = { role: 'cell', label: 'Waiting' };
    const approve: MemoryElement = {
      role: 'button',
      label: 'Approve',
      context: item.value,
      onPress() {
        status.label = 'Approved';
        approve.enabled = false;
        approved += 1;
        count();
      },
    };
    const decision: MemoryElement = { role: 'cell', label: 'Approve', children: [approve] };
    rows.push({ role: 'row', children: [...texts.map((label) => ({ role: 'cell', label })), status, decision] });
    item.value = '';
    quantity.value = '1';
    urgent.checked = false;
    count();
  }

  /** Slow to answer, so that a short deadline leaves the press in doubt. */
  function send(): void {
    summary.label = 'Sent to the supplier';
    app.inject({ at: 'afterAction', delayMs: 3000 });
  }

  const app = new MemoryApp({
    title: 'Supply orders',
    elements: [
      { role: 'heading', label: 'Supply orders' },
      {
        role: 'form',
        label: 'New order',
        children: [
          ...[item, quantity, team, urgent],
          { role: 'textbox', label: 'Budget PIN', value: '4821', secure: true },
          { role: 'button', label: 'Add order', onPress: add },
        ],
      },
      { role: 'table', label: 'Orders', children: rows },
      { role: 'status', children: [summary] },
      { role: 'button', label: 'Send to supplier', onPress: send },
    ],
  });
  return app;
}
