import { createSampleApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { executablePath, readFromRoot, useBrowser } from './browser.ts';
import { host } from './fixture.ts';

const files = {
  'press-by-label.ts': await readFromRoot('e2e/scripts/press-by-label.ts'),
  'order-supplies.ts': await readFromRoot('apps/harness/sample/order-supplies.ts'),
};

describe.skipIf(!executablePath)('computer_exec in Chromium', () => {
  const { grant } = useBrowser();

  test('a function written for @agimon-ai/doompi-computer-use presses a button, unchanged', async () => {
    const { page, call } = await grant('/sample/', { files });
    await page.getByLabel('Item').fill('Stapler');
    const { details, text, isError } = await call('computer_exec', {
      scriptPath: 'press-by-label.ts',
      input: { label: 'Add order' },
    });

    expect(isError).toBeUndefined();
    expect(await page.evaluate('orders')).toEqual([
      { item: 'Stapler', quantity: 1, team: 'Design', urgent: false, approved: false },
    ]);
    expect(details).toMatchObject({
      result: { pressed: 'Add order' },
      logs: ['[info] Pressed the requested element.'],
      metrics: { actions: 1, observations: 2 },
    });
    expect(text).toContain('text "1 order, 0 approved"');
  });

  test("that function's own error points at its line, and nothing is pressed", async () => {
    const { page, call } = await grant('/sample/', { files });
    const { details } = await call('computer_exec', { scriptPath: 'press-by-label.ts', input: { label: 'Delete' } });
    const line = files['press-by-label.ts'].split('\n').findIndex((text) => text.includes('Expected one')) + 1;
    expect(details).toMatchObject({
      code: 'script_error',
      completedActions: 0,
      location: { file: 'press-by-label.ts', line },
    });
    expect(await page.evaluate('orders')).toEqual([]);
  });

  test('the sample function fills the sample app, and gives the same result in memory', async () => {
    const { page, call } = await grant('/sample/', { files });
    const { details, text } = await call('computer_exec', { scriptPath: 'order-supplies.ts' });

    expect(await page.evaluate('orders.map((order) => Object.values(order).join())')).toEqual([
      'Whiteboard markers,12,Design,false,false',
      'Headsets,3,Support,true,true',
      'Ledger paper,5,Finance,false,false',
      'Laptop chargers,2,Support,true,true',
    ]);
    expect(text + JSON.stringify(details)).not.toMatch(/"4821"/);
    const inMemory = await (await host({ app: createSampleApp(), files })).runner.execute('order-supplies.ts');
    expect([inMemory.result, inMemory.metrics.actions]).toEqual([details.result, details.metrics.actions]);
  });

  test('snapshot ids and refs are enough to drive TodoMVC', async () => {
    const { page, exec } = await grant('/todomvc/examples/vanillajs/');
    const { details } = await exec(`
      async function act(find, action) {
        const { snapshotId, elements } = await program.observe();
        await program.act({ ...action, snapshotId, elementRef: elements.find(find).ref });
      }
      const field = (element) => element.role === 'textbox';
      for (const value of ['Milk', 'Eggs', 'Tea']) {
        await act(field, { kind: 'set_value', value });
        await act(field, { kind: 'press_key', key: 'Enter' });
      }
      await act((element) => element.role === 'checkbox' && element.context === 'Eggs', { kind: 'press' });`);

    expect(details.metrics.actions).toBe(7);
    const { todos } = JSON.parse(await page.evaluate("localStorage['todos-vanillajs']"));
    expect(todos.map(({ title, completed }) => [title, completed])).toEqual([
      ['Milk', false],
      ['Eggs', true],
      ['Tea', false],
    ]);
  });

  test('a snapshot from before a press that changed the page is refused', async () => {
    const { page, exec } = await grant(
      "<button onclick=\"document.querySelector('p').append('x')\">More</button><p></p>",
    );
    const { details } = await exec(`
      const { snapshotId, elements } = await program.observe();
      const action = { kind: 'press', snapshotId, elementRef: elements.find(({ role }) => role === 'button').ref };
      await Promise.all([program.act(action), program.act(action), program.act(action)]);`);

    expect(details).toMatchObject({ code: 'stale_snapshot', completedActions: 1, outcomeUncertain: false });
    expect(details.actions.map(({ outcome }) => outcome)).toEqual(['applied', 'refused', 'skipped']);
    expect(await page.textContent('p')).toBe('x');
  });

  test('a covered button that had to be scrolled to is refused, not left in doubt', async () => {
    const { page, exec } =
      await grant(`<div style="height:3000px"></div><button onclick="document.title='pressed'">Pay</button>
      <div style="position:fixed;inset:0">Cookie notice</div>`);
    const { details } = await exec("await press('Pay')");
    expect(details).toMatchObject({
      code: 'not_actionable',
      outcomeUncertain: false,
      message: expect.stringContaining('Cookie notice'),
    });
    expect(await page.title()).toBe('');
  });

  test('the screenshot is an image block, and is not in the text', async () => {
    const { exec } = await grant('/sample/');
    const { content, text } = await exec('', { includeScreenshot: true });
    expect(content[1]).toMatchObject({ type: 'image', mimeType: 'image/png' });
    expect(Buffer.from(content[1].data, 'base64').toString('latin1', 1, 4)).toBe('PNG');
    expect(text).not.toContain(content[1].data.slice(0, 24));
  });

  test('nothing reaches the page once the grant has been stopped', async () => {
    const { page, exec, session } = await grant('/sample/');
    await page.getByLabel('Item').fill('Stapler');
    session.stop();
    expect((await exec("await press('Add order')")).details).toMatchObject({ code: 'no_grant', completedActions: 0 });
    expect(await page.evaluate('orders')).toEqual([]);
  });
});
