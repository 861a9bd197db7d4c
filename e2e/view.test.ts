import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';

const times = (length, make) => Array.from({ length }, (_, at) => make(at)).join('');
const linesWith = (text, part) => text.split('\n').filter((line) => line.includes(part));

const PEOPLE = `<nav aria-label=Menu>${times(20, (at) => `<a href="/part/${at}">Part ${at}</a> `)}</nav>
<main><table aria-label=People><tr><th>Name<th>Mail<th>Paid<th></tr>${times(
  200,
  (at) => `<tr><td>Person ${at}.<td>p${at}@example.com<td><input type=checkbox aria-label=Paid>
    <td><button onclick="this.closest('tr').remove()">Delete</button></tr>`,
)}</table><label>Remark <input></label><button>Send all</button></main>`;

describe.skipIf(!executablePath)('what a model reads of a page', () => {
  const browser = useBrowser();

  test('names only the top of a large part that went, and no value that it had', async () => {
    const { call } = await browser.grant(`${times(20, (at) => `<p>Line ${at}</p>`)}<input aria-label=Code value=old>
      <form aria-label=Edit>${times(9, (at) => `<input aria-label="Field ${at}">`)}
      <button type=button onclick="form.previousElementSibling.remove(); form.remove()">Done</button></form>`);
    const { text } = await call('computer_action', { kind: 'press', target: { label: 'Done' } });
    expect(text.match(/^- .*/gm).map((line) => line.replace(/e\d+ /, ''))).toEqual([
      '- textbox "Code"',
      '- form "Edit"',
    ]);
  });

  test("has the notice of a step that was not a script's last, and a picture beside a cell's words", async () => {
    const { exec } = await browser.grant(`<button>Go</button>
      <table><tr><th>State<tr><td><img alt=Warning width=9 height=9> <a href="/a">Late</a></table>`);
    const { text } = await exec(`await program.act({ kind: 'press_key', target: { label: 'Go' }, key: 'F5' });
      await press('Go');`);
    expect(text).toContain('went to the page and not to the browser');
    expect(text).toContain('img "Warning"');
    expect((await exec("await press('Go')")).details.observation.notices).toBeUndefined();
  });

  test('is what is in view, with a row on one line, and a summary that leads to the rest', async () => {
    const { call, exec, page } = await browser.grant(PEOPLE);
    const { text, details } = await exec('');
    expect(Buffer.byteLength(text)).toBeLessThan(6144);
    expect(text).not.toContain('near=');
    expect(linesWith(text, 'Person 3.')).toEqual([
      expect.stringMatching(
        /^ +e\d+ row: cell "Person 3\." \| "p3@example\.com" \| e\d+ checkbox "Paid" unchecked \| e\d+ button "Delete"$/,
      ),
    ]);
    const controls = details.observation.elements.filter(
      ({ offscreen, actions }) => !offscreen && actions.includes('press'),
    );
    expect(controls.length).toBeGreaterThan(60);
    expect(controls.filter(({ ref, role }) => !text.includes(`${ref} ${role}`))).toEqual([]);
    expect(text).toMatch(/^ in main: 2 elements from offset \d+; textbox "Remark"; button "Send all"$/m);

    const [, rows, offset] = text.match(/^ in table "People": (\d+) rows, \d+ elements from offset (\d+)/m);
    const rest = await call('computer_state', { offset: Number(offset) });
    expect(rest.text.match(/Person \d+/)[0]).toBe(`Person ${200 - rows}`);

    const [, elementRef] = text.match(/Person 3\..*?(e\d+) button/);
    const [, snapshotId] = rest.text.match(/snapshotId (\S+)/);
    const pressed = await call('computer_action', { kind: 'press', snapshotId, elementRef });
    expect(pressed.text).toMatch(/^Applied: press on button "Delete" \(near "Person 3\./);
    expect(linesWith(pressed.text, '- e')).toEqual([expect.stringContaining('row: cell "Person 3."')]);
    expect(await page.getByText('Person 3.').count()).toBe(0);
  });

  test("is only a function's changes on request, though the page is over the output limit", async () => {
    const { exec } = await browser.grant(PEOPLE);
    const { text } = await exec(`await press('Paid', { target: { role: 'checkbox', nth: 2 } });`, { show: 'changes' });
    expect(linesWith(text, '~ e')).toEqual([expect.stringMatching(/checkbox "Paid" near="Person 2\..* checked/)]);
    expect(text).not.toContain('Person 3.');
  });

  test('can be paged through every row, each once', async () => {
    const { call } = await browser.grant(PEOPLE);
    const names = [];
    for (let offset = '0'; offset; ) {
      const { text } = await call('computer_state', { offset: Number(offset) });
      names.push(...text.match(/Person \d+\./g));
      offset = text.match(/with offset (\d+)\./)?.[1];
    }
    expect(names).toEqual(Array.from({ length: 200 }, (_, at) => `Person ${at}.`));
  });

  test('is narrowed by a query to its matches and what is in them, in every tool', async () => {
    const { call, exec } = await browser.grant(PEOPLE);
    const query = { role: 'row', has: { label: 'Person 190.' } };
    const tick = { kind: 'set_value', target: { role: 'checkbox', within: query }, value: 'true' };
    const state = await call('computer_state', { query });
    const results = [
      state,
      await exec('', { query }),
      await call('computer_action', { ...tick, query, show: 'window' }),
    ];
    expect(results.map(({ text }) => linesWith(text, ' row'))).toEqual(
      ['unchecked', 'unchecked', 'checked'].map((paid) => [
        expect.stringMatching(`row.*"Person 190.".*"Paid" ${paid}`),
      ]),
    );
    expect(state.details.elements.map(({ role }) => role)).toEqual(['row']);
    expect(state.details).not.toHaveProperty('forText');
  });

  test('has a hint only where it tells two controls apart, and a query takes that hint', async () => {
    const card = (name) => `<div><h3>${name}</h3>Lives by the river and keeps bees in the garden.
      <button class="btn btn-primary" onclick="document.title = '${name}'">Edit</button><a href="/help">Help</a></div>`;
    const names = ['Ada Lovelace of London', 'Ada Lovelace of Leeds', 'Bob'];
    const { call, page } = await browser.grant(`${names.map(card).join('')}<button>Save</button>`);
    const hinted = linesWith((await call('computer_state')).text, 'near=');
    expect(hinted.map((line) => line.match(/\w+ ".*"/)[0])).toEqual(
      [names[0], names[1], 'Bob Lives by'].map((hint) => `button "Edit" near="${hint}"`),
    );
    await call('computer_action', { kind: 'press', target: { label: 'Edit', text: names[1] } });
    expect(await page.title()).toBe(names[1]);
  });

  test('keeps every control of a crowded screen, and an alert that has scrolled away', async () => {
    const crowd = times(300, (at) => `<button style="font-size:6px">Seat in row ${at}</button>`);
    const { call } = await browser.grant(`${crowd}<div style="margin-top:3000px" role=alert>Sold out</div>`);
    const { text } = await call('computer_state');
    expect(linesWith(text, 'button "Seat')).toHaveLength(300);
    expect(text).toContain('Sold out');
  });

  const rowsIn = ({ text }) => linesWith(text, ' row').flatMap((line) => line.match(/e\d+ row.*?: (.*)/)?.[1] ?? []);

  test.each(['ltr', 'rtl'])('keeps cells under their headers past merged cells, %s', async (direction) => {
    const { call } = await browser.grant(`<table dir=${direction} border>
      <tr><th colspan=2>What<th colspan=2>Sold<tr><th>Region<th>Item<th>Q1<th>Q2
      <tr><td rowspan=2>North<td>Pens<td>1<td>2<tr><td>Ink<td>3<td>4<tr><td colspan=3>Total<td>6</table>`);
    expect(rowsIn(await call('computer_state'))).toEqual([
      'columnheader "What" | - | "Sold"',
      'columnheader "Region" | "Item" | "Q1" | "Q2"',
      'cell "North" | "Pens" | "1" | "2"',
      '- | cell "Ink" | "3" | "4"',
      'cell "Total" | - | - | "6"',
    ]);
    const query = { role: 'row', has: { label: 'Ink' } };
    expect(rowsIn(await call('computer_state', { query }))).toEqual(['- | cell "Ink" | "3" | "4"']);
    expect(rowsIn(await call('computer_state', { limit: 8 })).at(-1)).toBe('columnheader "Region" | "Item" | (2 more)');
  });

  test('does not place cells by headers that are only for screen readers', async () => {
    const hidden = 'style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)"';
    const { call } = await browser.grant(`<table width=400><tr><th ${hidden}>Name<th ${hidden}>Add
      <th ${hidden} id=last>Change<tr><th>Groups<td>New</table><style>#last { left: 100px }</style>`);
    expect(rowsIn(await call('computer_state')).at(-1)).toMatch(/^\w+ "Groups" \| cell "New"$/);
  });

  test('counts the columns that are out of view, and keeps the headers of those in view', async () => {
    const cells = (make) => times(6, make);
    const { call, page } = await browser.grant(`<div style="width:200px;height:30px;overflow:hidden">
      <table style="table-layout:fixed;width:1200px;border-spacing:0"><tr height=30>${cells((at) => `<th>C${at}`)}
      ${times(9, (row) => `<tr height=30>${cells((at) => (row === 4 && at === 0 ? '<td><input aria-label=Id>' : `<td>${row}.${at}`))}`)}
      </table></div>`);
    await page.evaluate(() => {
      document.querySelector('input').focus();
      document.querySelector('div').scrollTo(700, 135);
    });
    expect(rowsIn(await call('computer_state'))).toEqual([
      'columnheader "C0" | (2 more) | "C3" | "C4" | (1 more)',
      '(3 more) | cell "3.3" | "3.4" | (1 more)',
      expect.stringMatching(/^cell e\d+ textbox "Id" focused \| \(2 more\) \| "4\.3" \| "4\.4" \| \(1 more\)$/),
    ]);
  });

  test('does not take a closed list that has scrolled away for one in view', async () => {
    const { call } = await browser.grant(`<button>Top</button><div style="height:3000px"></div>
      <select aria-label=Size><option>Small<option>Large</select>`);
    expect(linesWith((await call('computer_state')).text, 'Size')).toEqual([
      expect.stringMatching(/^ elsewhere: .*combobox "Size"$/),
    ]);
  });

  test("keeps the signs around a cell's links and buttons", async () => {
    const { call } = await browser.grant(`<table><tr><th>Due<th>Job<th>Do<tr><td>-<a href=#>5</a>
      <td>✗ <button>Retry</button><td><a href=#>Edit</a> | <a href=#>Copy</a></table>`);
    expect(rowsIn(await call('computer_state'))[1].replace(/e\d+ /g, '')).toBe(
      'cell "-5" link "5" | "✗ Retry" button "Retry" | link "Edit", link "Copy"',
    );
  });

  test('has a changed cell with its row', async () => {
    const { call } = await browser.grant(`<button onclick="bob.firstChild.data = 'paid'">Pay</button>
      <table><tr><th>Name<th>State<tr><td>Ada<td>open<tr><td>Bob<td id=bob>open</table>`);
    const pressed = await call('computer_action', { kind: 'press', target: { label: 'Pay' } });
    expect(rowsIn(pressed)).toEqual(['cell "Bob" | "paid"']);
  });

  test("does not pass a query's matches off as the whole window", async () => {
    const { call } = await browser.grant(`<button onclick="this.textContent = 'Done'">Pay</button>
      <button onclick="late.innerHTML = '<li>Late 2<li>Late 3'">More</button>
      <ul id=late style="margin-top:3000px"><li>Late 1</ul>`);
    const press = (label) => call('computer_action', { kind: 'press', target: { label }, query: { text: 'Late' } });
    expect((await press('Pay')).text).toMatch(/^Nothing among the query's matches has changed so far\.$/m);
    expect((await press('More')).text).toMatch(/^What the query matches.*"Late 2".*"Late 3"/ms);
  });

  test('names a row that was pressed by its text', async () => {
    const { exec } = await browser.grant('<table><tr><th>Name<tr onclick="1"><td>Ada<tr onclick="1"><td>Bob</table>');
    const { text } = await exec(
      `await program.act({ kind: 'press', target: { role: 'row', has: { label: 'Bob' } } });`,
    );
    expect(text).toMatch(/^1\. press on row.*"Bob"/m);
  });

  test('gives a notice once, and the address each time', async () => {
    const { call, page } = await browser.grant('<input type=file aria-label=Photo>');
    const texts = [
      await call('computer_action', { kind: 'press', target: { label: 'Photo' } }),
      await call('computer_state'),
      await call('computer_state'),
    ].map(({ text }) => text);
    expect(linesWith(texts.join('\n'), 'asked for a file')).toHaveLength(1);
    for (const text of texts) expect(text).toContain(`\nAddress: "${page.url()}"\nGrant: 9 min left\n`);
  });
});
