import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from '../../e2e/browser.ts';
import { host } from '../../e2e/fixture.ts';
import { lampDriver } from '../examples/embedding/driver.ts';
import { RELEASED } from './fixtures.ts';

const scriptRoot = path.join(RELEASED, 'examples');

test('the released driver example can be granted and pressed', async () => {
  const lamp = { id: '1', on: false, toggle: async () => void Object.assign(lamp, { on: !lamp.on }) };
  const { run } = await host({ app: lampDriver(lamp) });
  await run("await press('Power')");
  expect(lamp.on).toBe(true);
});

describe.skipIf(!executablePath)('the released scripts', () => {
  const browser = useBrowser();

  test('fill in an order, approve it and read it back', async () => {
    const { runner } = await browser.grant('/sample/', { scriptRoot });
    const fields = { Item: 'Stapler', Quantity: 2, Team: 'Support', Urgent: true };
    const filled = await runner.execute('fill-form.ts', { fields, submit: 'Add order', expect: '1 order' });
    expect(filled.result).toMatchObject({ sent: true });
    await runner.execute('press-in-row.ts', { row: 'Stapler', button: 'Approve' });
    expect((await runner.execute('read-table.ts')).result).toMatchObject([
      { Item: 'Stapler', Quantity: '2', Team: 'Support', Priority: 'Urgent', Status: 'Approved' },
    ]);
  });

  test('add, complete, edit and delete todos', async () => {
    const { runner } = await browser.grant('/todomvc/examples/vanillajs/', { scriptRoot, timeoutMs: 55_000 });
    expect((await runner.execute('todos.ts')).result).toEqual({ left: 9, completed: 10 });
  });
});
