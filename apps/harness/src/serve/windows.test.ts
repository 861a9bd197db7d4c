import { declaredFind, declareFind } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { expect, test, vi } from 'vitest';
import { PAGE_TITLE } from '../../shared/protocol.ts';
import { withoutOwnPage } from '../own-page.ts';
import { openWindow } from '../target.ts';
import { LazyWindow } from './windows.ts';

vi.mock('../target.ts');

const { signal } = new AbortController();

/** The driver inside both of the harness's wrappers. */
async function wrapped(app) {
  vi.mocked(openWindow).mockResolvedValue(withoutOwnPage(app));
  const window = new LazyWindow({ sample: true });
  await window.describe(signal);
  return window;
}

test("a driver's find is passed on, and never reads the harness's own page", async () => {
  const app = new MemoryApp({ elements: [{ role: 'button', label: 'Go' }] });
  const whole = app.observe.bind(app);
  app.observe = declareFind(async ({ label }) => ({ ...(await whole()), notices: [`found ${label}`] }), whole);
  const find = declaredFind(await wrapped(app));
  expect(await find?.({ label: 'Go' }, signal)).toMatchObject({ notices: ['found Go'] });
  app.title = PAGE_TITLE;
  await expect(find({ label: 'Go' }, signal)).rejects.toMatchObject({ code: 'outside_grant' });
});

test('no find is offered for a driver that has none', async () => {
  expect(declaredFind(await wrapped(new MemoryApp()))).toBeUndefined();
});
