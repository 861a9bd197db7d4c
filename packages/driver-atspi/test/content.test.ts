import { declaredGrantUse, declaredRead } from '@computer-exec/program-api';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { openSample, signal, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const ROWS = Array.from({ length: 40 }, (_, at) => `Row ${at + 1}`);
const SECRET = 'sécret-of-the-grant';
const checks = { generation: '1', beforePrepare() {}, beforeSend() {} };

const read = async (app, query, wanted) =>
  declaredRead(app.driver)({ ...checks, ...wanted, element: await app.find(query) }, signal);
const readTable = (app, label, options = {}) => read(app, { label }, { what: 'table', ...options });
const readText = (app, query) => read(app, query, { what: 'text' });

describe.skipIf(!hasDesktop)('texts, tables and secrets', () => {
  const desktop = useDesktop();

  describe.each(TOOLKITS)('%s', (...toolkit) => {
    test('type goes to the end of a field, or over what select_text chose', async () => {
      const app = await openSample(desktop.env, toolkit);
      await app.act('Name', { kind: 'type', text: ' Zoë\n' });
      expect(await app.ask('state')).toMatchObject({ name: 'old Zoë', submitted: true });

      await app.set('Notes', '😀 one two\nthree two');
      const select = (text) => app.act('Notes', { kind: 'select_text', text });
      await expect(select('two')).rejects.toMatchObject({ code: 'ambiguous' });
      await select('one');
      await app.act('Notes', { kind: 'type', text: '1\n2' });
      expect((await app.ask('widgets')).notes).toBe('😀 1\n2 two\nthree two');
      await expect(app.act('Serial', { kind: 'type', text: 'x' })).rejects.toMatchObject({ code: 'not_actionable' });
    });

    test('a long text is a partialValue, and readText gives all of it', async () => {
      const app = await openSample(desktop.env, toolkit);
      const text = `${`${'x'.repeat(99)}\n`.repeat(700)}end`;
      await app.set('Notes', text);
      const { value, partialValue } = await app.find('Notes');
      expect([value, partialValue]).toEqual([undefined, text.slice(0, 65_536)]);
      expect(await readText(app, 'Notes')).toBe(text);
      await expect(readText(app, { role: 'window' })).rejects.toMatchObject({ code: 'invalid_action' });
    });

    test('readTable gives the rows that are out of view, under their headers', async () => {
      const app = await openSample(desktop.env, toolkit);
      const orders = await readTable(app, 'Orders');
      expect([orders.headers[0], orders.complete]).toEqual(['Order', true]);
      expect(orders.rows.map(([order]) => order)).toEqual(ROWS.map((row) => `Order ${row}`));
      expect(await readTable(app, 'Orders', { offset: 20, limit: 2 })).toEqual({
        ...{ headers: orders.headers, rows: orders.rows.slice(20, 22), complete: false },
      });
      expect((await readTable(app, 'Items')).rows.flat()).toEqual(ROWS);
      expect((await app.ask('state')).scrolled).toBe(false);
    });

    test('a held secret goes only into a password field, and is masked where it is echoed', async () => {
      const app = await openSample(desktop.env, toolkit, { widgets: false });
      declaredGrantUse(app.driver)({ hidden: [SECRET], signal });
      const fill = async (label) => {
        const request = { action: { kind: 'set_value', secret: 'NAME' }, secret: { value: SECRET }, mayBeSecure: true };
        return app.driver.act({ ...checks, ...request, element: await app.find(label) }, signal);
      };
      await fill('Password');
      expect(await app.ask('password')).toBe(SECRET);

      await app.ask('relabel', 'Name', 'PIN');
      await expect.poll(() => app.all({ label: 'PIN' })).toMatchObject([{ secure: true }]);
      await expect(fill('PIN')).rejects.toMatchObject({ code: 'secure_element' });

      await app.set('Code', SECRET.toUpperCase());
      declaredGrantUse(app.driver)({ hidden: [SECRET.toUpperCase()], signal });
      const { secure, value, bounds } = await app.find('Code');
      expect([secure, value]).toEqual([true, undefined]);
      const { data, width } = PNG.sync.read(Buffer.from((await app.driver.screenshot(signal)).data, 'base64'));
      const line = (bounds.y + (bounds.height >> 1)) * width + bounds.x;
      expect(new Set(data.subarray(line * 4, (line + bounds.width) * 4))).toEqual(new Set([0, 255]));
    });
  });

  test("Qt's hidden column is left out, so that cells stay under their headers", async () => {
    const app = await openSample(desktop.env, TOOLKITS[2]);
    await app.ask('hide first column');
    const within = { role: 'row', has: { label: 'Order Row 1' } };
    expect((await app.all({ role: 'cell', within })).map(({ label = '' }) => label)).toEqual(['Order Row 1', '']);
    expect(await readTable(app, 'Orders', { limit: 1 })).toMatchObject({
      headers: ['Order', 'Note'],
      rows: [['Order Row 1', '']],
    });
    await app.press({ role: 'columnheader', label: 'Note' });
  });

  test("set_value edits a Qt table's cell in place, or says that it cannot be edited", async () => {
    const app = await openSample(desktop.env, TOOLKITS[2]);
    const cell = { role: 'cell', label: 'Order Row 2' };
    await expect(app.set(cell, 'Changed')).rejects.toMatchObject({ code: 'value_mismatch', actual: cell.label });
    await app.ask('allow edits');
    await app.set(cell, 'Changed');
    expect(await app.ask('cell', 1)).toBe('Changed');
  });

  test('a widget that only draws its content is named in a notice', async () => {
    const app = await openSample(desktop.env, TOOLKITS[0], { widgets: false });
    await app.ask('add drawing');
    await expect.poll(async () => (await app.observe()).notices).toEqual([expect.stringMatching(/"Chart" only draws/)]);
    await expect(readText(app, 'Chart')).rejects.toMatchObject({ code: 'invalid_action' });
  });
});
