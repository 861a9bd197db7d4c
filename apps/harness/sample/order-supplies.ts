import type { ComputerScriptRun } from '@computer-exec/program-api';

const ORDERS = [
  { item: 'Whiteboard markers', quantity: 12, team: 'Design', urgent: false },
  { item: 'Headsets', quantity: 3, team: 'Support', urgent: true },
  { item: 'Ledger paper', quantity: 5, team: 'Finance', urgent: false },
  { item: 'Laptop chargers', quantity: 2, team: 'Support', urgent: true },
];

/** Enters four orders in the sample app, approves the urgent ones, and reads back what the page says. */
export const run: ComputerScriptRun = async ({ context: { program }, logger }) => {
  const fill = (role: string, label: string, value: unknown) =>
    program.act({ kind: 'set_value', target: { role, label }, value: String(value) });

  for (const { item, quantity, team, urgent } of ORDERS) {
    await fill('textbox', 'Item', item);
    await fill('spinbutton', 'Quantity', quantity);
    await fill('combobox', 'Team', team);
    await fill('checkbox', 'Urgent', urgent);
    await program.act({ kind: 'press', target: { role: 'button', label: 'Add order' } });
  }
  logger.info(`Entered ${ORDERS.length} orders.`);

  // An approved row's button is disabled, also in the rows of an earlier run.
  const waiting = {
    role: 'button',
    label: 'Approve',
    enabled: true,
    within: { role: 'row', has: { label: 'Urgent' } },
  };
  const { elements: buttons } = await program.observe({ query: waiting });
  for (const _ of buttons) await program.act({ kind: 'press', target: { ...waiting, nth: 0 } });

  const { elements } = await program.observe({ query: { text: ' orders, ' } });
  return { summary: elements[0]?.label };
};
