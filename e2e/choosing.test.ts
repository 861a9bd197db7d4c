import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { pageWith } from './libraries.ts';

const set = (label, value) =>
  `await program.act({ kind: 'set_value', target: { label: '${label}' }, value: '${value}', timeoutMs: 0 });`;

describe.skipIf(!executablePath)('choosing', () => {
  const browser = useBrowser();
  const openSelects = async () => browser.grant(await pageWith(browser.site, 'selects.jsx'));

  test('set_value chooses in antd, react-select and Choices, also an option that is not drawn', async () => {
    const { page, run, fail } = await openSelects();
    const wanted = { Plain: 'Pear', Long: 'Item 40', Fixed: 'Cherry', Searching: 'Peach', Listing: 'Banana' };
    await run(
      Object.entries(wanted)
        .map(([label, value]) => set(label, value))
        .join(''),
    );
    const chosen = { Plain: 'pear', Long: 'item 40', Fixed: 'cherry', Searching: 'peach', Listing: 'banana' };
    expect(await page.evaluate('chosen')).toEqual(chosen);
    expect(await page.locator('.choices__list--single').allTextContents()).toEqual(['Peach', 'Banana']);
    expect(await fail(set('Long', 'Item 0'))).toMatchObject({
      code: 'value_mismatch',
      actual: 'Item 40',
      message: expect.stringMatching(/It has "Item 1", .* and 280 more/),
    });
    expect(await page.evaluate('chosen')).toEqual(chosen);
  });

  test('an option that is already chosen stays so, also among several', async () => {
    const { page, run } = await openSelects();
    await run(set('Searching', 'Apple') + set('Several', 'Apple') + set('Several', 'Pear'));
    expect(await page.evaluate('chosen')).toEqual({});
    await run(set('Several', 'Peach'));
    expect(await page.evaluate('chosen')).toEqual({ Several: ['apple', 'pear', 'peach'] });
  });

  test('in a combo box that takes text it types, and says that nothing was chosen and what is offered', async () => {
    const { page, exec } = await openSelects();
    for (const label of ['Search', 'Typed']) {
      const { text } = await exec(
        `${set(label, 'Pea')} await program.act({ kind: 'press', target: { role: 'option', label: 'Pear' } });`,
      );
      expect(text).toContain('no option was chosen. To choose, press one of: "Peach", "Pear".');
    }
    expect((await exec(set('Free', 'Kiwi'))).text).toContain('no option was chosen');
    expect(await page.evaluate('chosen')).toEqual({ Search: 'pear', Typed: 'pear', Free: 'Kiwi' });
  });

  test('set_value chooses in a list of links, and through the widget that stands for a hidden select', async () => {
    const { page, run } = await browser.grant(`
      <button role="combobox" aria-label="Sort" aria-controls="menu" onclick="menu.hidden = false">Name</button>
      <ul id="menu" hidden onclick="this.previousElementSibling.textContent = event.target.textContent; this.hidden = true; return false">
        <li><a href="#">Name</a><li><a href="#">Date</a></ul>
      <label for="real">Size</label>
      <select id="real" style="position: absolute; width: 1px; height: 1px; clip: rect(0 0 0 0)"><option>S<option>L</select>
      <div><div id="shown" style="cursor: pointer" onclick="list.hidden = false">S</div>
        <div id="list" hidden onclick="shown.textContent = real.value = event.target.textContent; this.hidden = true"><p>S<p>L</div></div>`);
    await run(set('Sort', 'Date') + set('Size', 'L'));
    expect(
      await page.evaluate('[document.querySelector("button").textContent, shown.textContent, real.value]'),
    ).toEqual(['Date', 'L', 'L']);
  });

  test('set_value ticks an item of a menu that only its class marks, and leaves one that is ticked', async () => {
    const { page, run, fail } = await browser.grant(`
      <div role="combobox" aria-label="Tags" tabindex="0" onclick="menu.hidden = false; this.ariaExpanded = true">Tags
        <div role="listbox" id="menu" hidden onclick="event.target.matches('.free') && event.target.classList.toggle('checked'); return false">
          <a href="#" class="free">bug</a> <a href="#" class="free selected">idea</a> <a href="#">locked</a></div></div>`);
    await run(set('Tags', 'bug') + set('Tags', 'idea') + set('Tags', 'bug'));
    expect(await fail(set('Tags', 'locked'))).toMatchObject({ code: 'value_mismatch' });
    expect(await page.locator('.checked').allTextContents()).toEqual(['bug', 'idea']);
  });

  test('set_value works fields that open on a key, unlock on focus, or lie under their placeholder', async () => {
    const { page, run, fail } = await browser.grant(`
      <input aria-label="Town" onkeyup="if (event.key.length === 1) offered.textContent = this.value + 'ton'"><p id="offered"></p>
      <input aria-label="Name" id="locked" readonly onfocus="this.readOnly = false">
      <input aria-label="Serial" readonly onfocus="this.select()" value="1">
      <div style="position: relative; width: 200px"><input aria-label="Note" id="under" style="width: 100%">
        <div style="position: absolute; inset: 0" onclick="under.focus()">Write here</div></div>`);
    await run(set('Town', 'Bos') + set('Name', 'Ada') + set('Note', 'Hi'));
    expect(await page.evaluate('[offered.textContent, locked.value, under.value]')).toEqual(['Boston', 'Ada', 'Hi']);
    expect(await fail(set('Serial', '2'))).toMatchObject({
      code: 'not_actionable',
      message: expect.stringContaining('read-only'),
    });
  });
});
