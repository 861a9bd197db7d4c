// The harness's live view reads the window at any moment, also in the middle of a run.
import { declaredFind } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { Inspector } from '../apps/harness/src/serve/inspector.ts';
import { useBrowser } from './browser.ts';

const browser = useBrowser();
const { signal } = new AbortController();

async function watched(html) {
  const { page, session } = await browser.grant(html);
  const { client } = session;
  /** Finds the element as an action's query does, and gives the function that presses it. */
  async function aimAt(label) {
    const { snapshotId, elements } = await declaredFind(client)({ label }, signal);
    const { ref } = elements.find((element) => element.label === label && element.role === 'button');
    return () => client.act({ kind: 'press', snapshotId, elementRef: ref });
  }
  return { page, client, aimAt, look: () => new Inspector(client).look(undefined, signal) };
}

test('a notice that the live view has shown is still told to the script', async () => {
  const { client, aimAt, look } = await watched('<button onclick="print()">Print</button><button>Next</button>');
  const notices = [expect.stringContaining('print')];
  await (await aimAt('Print'))();
  await expect.poll(async () => (await look()).observation.notices).toEqual(notices);
  await (await aimAt('Next'))();
  expect((await client.observe()).notices).toEqual(notices);
});

test('an action still notices that its row has changed, if the live view looked since its query', async () => {
  const { page, aimAt, look } = await watched(`<ul><li>Order <span id=number hidden>17</span>
    <button onclick="deleted = true">Delete</button><li>Other <button>Keep</button></ul><script>deleted = false</script>`);
  const press = await aimAt('Delete');
  await page.evaluate("number.textContent = '18'");
  await look();
  await expect(press()).rejects.toMatchObject({ code: 'stale_snapshot', message: expect.stringContaining('row') });
  expect(await page.evaluate('deleted')).toBe(false);
});
