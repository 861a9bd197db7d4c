import { describe, expect, test } from 'vitest';
import { openSample, TOOLKITS, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

describe.skipIf(!hasDesktop)('widgets', () => {
  const desktop = useDesktop();

  test("GTK 3 shows a cell's new text, a stack's new page and its icons, and ticks a cell without opening its row", async () => {
    const app = await openSample(desktop.env, TOOLKITS[0]);
    await app.set({ role: 'checkbox', label: 'Paid', text: 'Order Row 2' }, 'true');
    expect(await app.ask('log')).toEqual([]);
    await app.ask('note', 0, 'Late');
    await app.find({ role: 'cell', label: 'Late' });
    await app.ask('add pages');
    await expect.poll(() => app.all({ label: 'Welcome' })).toHaveLength(1);
    await app.press('Folders');
    await app.find({ role: 'option', label: 'Letters' });
  });

  test('Qt takes a date in ISO form where its format is certain, and reports one that it did not take', async () => {
    const app = await openSample(desktop.env, TOOLKITS[2], { widgets: false });
    await app.ask('add dates');
    await expect.poll(() => app.all({ role: 'spinbutton' })).toHaveLength(2);
    await app.set('Due', '2026-03-04T13:45');
    await expect(app.set('Paid', '2026-03-04')).rejects.toMatchObject({ code: 'invalid_action' });
    await expect(app.set('Paid', '')).rejects.toMatchObject({ code: 'invalid_action' });
    await app.set('Paid', '03.04.2026');
    await expect(app.set('Paid', '03.04.202')).rejects.toMatchObject({ code: 'value_mismatch' });
    expect(await app.ask('dates')).toEqual(['2026-03-04T13:45:00', '2026-03-04']);
  });

  describe.each(TOOLKITS)('%s', (...toolkit) => {
    test('are listed with the labels that a person reads, in reading order', async () => {
      const app = await openSample(desktop.env, toolkit);
      const { elements } = await app.observe();
      const of = (...roles) => elements.filter(({ role }) => roles.includes(role)).map(({ label }) => label);
      expect(of('button').filter((label) => /^[CLRT]/.test(label) && label !== 'Tools')).toEqual([
        ...['Count', 'Locked', 'Changing', 'Rearrange', 'Temporary'],
      ]);
      expect(of('button')).toEqual(
        expect.arrayContaining(['Tools', 'Ask', toolkit[0] === 'GTK 3' ? 'Find' : 'Search']),
      );
      expect(of('textbox').sort()).toEqual(['Code', 'Name', 'Notes', 'PIN', 'Password', 'Serial']);
      expect(of('combobox', 'slider', 'spinbutton')).toEqual(['Size', 'Volume', 'Copies']);
      expect(of('tab')).toEqual(['General', 'Advanced']);
      expect(of('columnheader')[0]).toBe('Order');
      expect(await app.find('Size')).toMatchObject({ value: 'Small', expanded: false });
      expect(await app.find('Serial')).toMatchObject({ value: 'A-1', readOnly: true });
      expect(JSON.stringify(elements)).not.toMatch(/Gtk|Medium|Advanced settings|Archive/);
    });

    test('take values', async () => {
      const app = await openSample(desktop.env, toolkit);
      await app.set('Size', 'Large');
      await app.set('Volume', '42');
      await app.set('Copies', '7');
      await app.set('Coffee', 'true');
      await app.set('Wireless', 'true');
      await app.set('Notes', 'one\ntwo 😀');
      expect(await app.ask('widgets')).toMatchObject({
        ...{ size: 'Large', volume: 42, copies: 7, drink: 'Coffee', wireless: true, notes: 'one\ntwo 😀' },
      });
      expect(await app.find('Size')).toMatchObject({ value: 'Large', expanded: false });
    });

    test('report a value that they did not take', async () => {
      const app = await openSample(desktop.env, toolkit);
      await expect(app.set('Volume', '150')).rejects.toMatchObject({ code: 'value_mismatch', actual: '100' });
      await expect(app.set('Volume', 'loud')).rejects.toMatchObject({ code: 'invalid_action' });
      await expect(app.set('Wireless', 'on')).rejects.toMatchObject({ code: 'invalid_action' });
      await expect(app.set('Name', 'a\0b')).rejects.toMatchObject({ code: 'invalid_action' });
      // GTK 4 shows its options only in the open list.
      const code = toolkit[0] === 'GTK 4' ? 'value_mismatch' : 'not_actionable';
      await expect(app.set('Size', 'Huge')).rejects.toMatchObject({ code });
      expect(await app.ask('widgets')).toMatchObject({ size: 'Small', wireless: false });
      expect((await app.find('Size')).expanded).toBe(false);
    });

    test('show the page of the chosen tab, and no other', async () => {
      const app = await openSample(desktop.env, toolkit);
      await app.press({ role: 'tab', label: 'Advanced' });
      expect((await app.ask('widgets')).tab).toBe(1);
      expect((await app.all({ text: 'settings', role: 'text' })).map(({ label }) => label)).toEqual([
        'Advanced settings',
      ]);
      expect((await app.find({ role: 'tab', selected: true })).label).toBe('Advanced');
    });

    test('open a menu, which keeps the rest of the window waiting', async () => {
      const app = await openSample(desktop.env, toolkit);
      await app.press('Tools');
      await expect(app.press('Count')).rejects.toMatchObject({
        code: 'not_actionable',
        message: expect.stringMatching(/open menu/),
      });
      await app.key({ role: 'window' }, 'Escape');
      expect(await app.all({ label: 'Archive' })).toEqual([]);
      await app.press('Tools');
      await app.press('Archive');
      expect(await app.ask('log')).toEqual(['archive']);
      expect(await app.all({ label: 'Archive' })).toEqual([]);
      expect((await app.ask('state')).presses).toBe(0);
    });

    test('answer a modal dialog, and do nothing behind it', async () => {
      const app = await openSample(desktop.env, toolkit);
      const name = await app.find('Name');
      await app.press('Ask');
      const { elements, notices } = await app.observe();
      expect(elements[0].role).toBe('dialog');
      expect(notices[0]).toMatch(/must be answered first/);
      await app.find({ label: 'Really?', within: { role: 'dialog' } });
      await expect(app.actOn(name, { kind: 'set_value', value: 'x' })).rejects.toMatchObject({
        code: 'not_actionable',
        message: expect.stringMatching(/behind a dialog/),
      });
      await app.press('Yes');
      expect(await app.ask('log')).toEqual(['answer True']);
      expect((await app.ask('state')).name).toBe('old');
      expect(await app.find('Name')).toMatchObject({ ref: name.ref, enabled: true });
    });

    test('take a hover, a secondary press and keys', async () => {
      const app = await openSample(desktop.env, toolkit);
      await app.act('Pad', { kind: 'hover' });
      await app.press('Pad', { button: 'secondary' });
      expect([...new Set(await app.ask('log'))]).toEqual(['hover', 'secondary']);
      for (const key of ['Control+a', 'N', 'é', 'Backspace', '李']) await app.key('Name', key);
      expect((await app.ask('state')).name).toBe('N李');
    });

    test('give the visible rows of a long table, page by page with none passed over', async () => {
      const app = await openSample(desktop.env, toolkit);
      const visible = async () =>
        (await app.all({ role: 'cell', text: 'Order Row' })).flatMap(({ label }) => label ?? []);
      const first = await visible();
      expect(first.length).toBeLessThan(10);
      const seen = new Set(first);
      for (let page = 0; page < 3; page++) {
        await app.act('Orders', { kind: 'scroll', direction: 'down', amount: 'page' });
        for (const label of await visible()) seen.add(label);
      }
      expect(seen.size).toBeGreaterThan(first.length + 4);
      expect([...seen]).toEqual([...seen].map((_, index) => `Order Row ${index + 1}`));

      const label = (await visible())[1];
      await app.press({ role: 'cell', label }, { count: 2 });
      const row = Number(label.split(' ').at(-1));
      expect((await app.ask('widgets')).order).toBe(row);
      expect(await app.ask('log')).toContain(`open ${row}`);
    });
  });
});
