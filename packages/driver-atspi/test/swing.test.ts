import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchAtspi } from '../src/index.ts';
import { missingSwingPackages } from './desktop-packages.mjs';
import { handle, signal, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const SAMPLE = fileURLToPath(new URL('apps/Swing.java', import.meta.url));

describe.skipIf(!hasDesktop || missingSwingPackages().length > 0)('a launched Swing window', () => {
  const desktop = useDesktop();
  let app: ReturnType<typeof handle>;
  const logFile = () => path.join(desktop.env.HOME, 'log');
  const log = async () => (await readFile(logFile(), 'utf8')).split('\n').slice(0, -1);
  // Compiling the sample takes seconds, so the tests share one window.
  beforeAll(async () => {
    app = handle(await launchAtspi({ env: desktop.env, command: ['java', SAMPLE, logFile()] }));
  });
  beforeEach(() => writeFile(logFile(), ''));
  afterAll(() => app?.driver.close());

  test('lists its controls by their labels, and the rows of a table that are in view', async () => {
    expect(await app.find({ role: 'textbox', label: 'Name' })).toMatchObject({ value: 'old' });
    expect(await app.find({ role: 'combobox', label: 'Size' })).toMatchObject({ value: 'Small' });
    expect(await app.find({ role: 'slider', label: 'Volume' })).toMatchObject({ value: '0' });
    expect(JSON.stringify(await app.observe())).toContain('Room 2');
  });

  test('keeps a password out of observations and screenshots', async () => {
    const { secure, bounds } = await app.find({ role: 'textbox', label: 'Phrase' });
    expect(secure).toBe(true);
    expect(JSON.stringify(await app.observe())).not.toContain('correct-horse');
    const { data, width } = PNG.sync.read(Buffer.from((await app.driver.screenshot(signal)).data, 'base64'));
    const line = (bounds.y + (bounds.height >> 1)) * width + bounds.x;
    expect(new Set(data.subarray(line * 4, (line + bounds.width) * 4))).toEqual(new Set([0, 255]));
  });

  test('takes text, keys and presses', async () => {
    await app.set('Name', 'nëw');
    await app.key('Name', 'Enter');
    for (const label of ['Count', 'Subscribe', 'Coffee']) await app.press(label);
    await expect.poll(log).toEqual(['submit nëw', 'count nëw', 'subscribe true', 'coffee']);
  });

  test('takes the pointer', async () => {
    await app.press('Subscribe', { count: 2 });
    await expect.poll(log).toHaveLength(2);
  });

  test('lists the rows that keys bring into view', async () => {
    for (const key of ['PageDown', 'PageDown']) await app.key({ role: 'table' }, key);
    await expect.poll(async () => JSON.stringify(await app.observe())).toContain('Room 10');
  });

  test('takes keys in a slider and a combo box', async () => {
    await app.key('Volume', 'ArrowRight');
    await app.key('Size', 'L');
    await expect.poll(log).toEqual(['volume 1', 'size Large']);
  });

  test('scrolls, and chooses in a combo box', async () => {
    await app.act({ role: 'table' }, { kind: 'scroll', direction: 'down', amount: 'end' });
    expect(JSON.stringify(await app.observe())).toContain('Room 40');
    await app.set('Size', 'Medium');
    await expect.poll(log).toEqual(['size Medium']);
  });

  test('changes tabs', async () => {
    await app.press({ role: 'tab', label: 'Advanced' });
    await expect.poll(log).toEqual(['tab 1']);
  });

  test('is blocked by its dialog until that is answered', async () => {
    await app.press('Ask');
    await expect.poll(() => app.all({ label: 'Yes' })).toHaveLength(1);
    await expect(app.press('Count')).rejects.toMatchObject({ code: 'not_actionable' });
    await app.press('Yes');
    await expect.poll(log).toEqual(['answer 0']);
  });

  test("takes a menu's item", async () => {
    await app.press('Tools');
    await app.press('Archive');
    await expect.poll(log).toEqual(['archive']);
    await app.press('Count');
    await expect.poll(log).toEqual(['archive', expect.stringMatching(/^count/)]);
  });
});
