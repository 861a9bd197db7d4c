import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { pageWith } from './libraries.ts';

const rowsOf = (from, to, columns) =>
  Array.from({ length: to - from }, (_, row) => Array.from({ length: columns }, (_, at) => `c${at}r${from + row}`));
const headersOf = (columns) => Array.from({ length: columns }, (_, at) => `c${at}`);

describe.skipIf(!executablePath)('readTable', () => {
  const browser = useBrowser();

  async function openGrid(grid) {
    const { page, run } = await browser.grant(await pageWith(browser.site, 'ag-grid.js', { grid }), {
      timeoutMs: 55_000,
    });
    const read = async (options) =>
      (await run(`return program.readTable({ role: 'grid' }, input)`, { input: options })).result;
    return { page, read };
  }

  test('pages through a virtualised grid of 10,000 rows, and leaves it where it was', async () => {
    const { page, read } = await openGrid({ rows: 10_000, columns: 3 });
    const headers = headersOf(3);
    expect(await read({ limit: 150 })).toEqual({ headers, rows: rowsOf(0, 150, 3), complete: false });
    expect(await read({ offset: 5000, limit: 50 })).toEqual({ headers, rows: rowsOf(5000, 5050, 3), complete: false });
    expect(await read({ offset: 9900 })).toEqual({ headers, rows: rowsOf(9900, 10_000, 3), complete: true });
    expect(await read({ offset: 10_000 })).toEqual({ headers, rows: [], complete: true });
    expect(await page.getByText('c1r0', { exact: true }).count()).toBe(1);
  });

  test.for([
    ['columns that are not drawn', { rows: 60, columns: 16 }, 60, true],
    ['rows that are loaded late', { rows: 130, columns: 2, rowModelType: 'infinite', cacheBlockSize: 50 }, 130, true],
    [
      'one page of several, as incomplete',
      { rows: 100, columns: 2, pagination: true, paginationPageSize: 50 },
      50,
      false,
    ],
  ])('gives %s', async ([, grid, count, complete]) => {
    const { read } = await openGrid(grid);
    expect(await read()).toEqual({ headers: headersOf(grid.columns), rows: rowsOf(0, count, grid.columns), complete });
  });

  test('gives a virtualised table that numbers nothing, with its repeated rows', async () => {
    const { run } = await browser.grant(`<div id="box" style="height: 200px; overflow: auto">
      <table style="border-spacing: 0"><thead><tr><th>N</thead><tbody id="rows"></tbody></table></div>
      <script>(box.onscroll = () => {
        const first = Math.max(0, Math.min(Math.floor(box.scrollTop / 25) - 2, 108));
        const space = (count) => '<tr><td style="padding: 0; height: ' + count * 25 + 'px">';
        const drawn = Array.from({ length: 12 }, (_, at) => '<tr style="height: 25px"><td>' + ((first + at) >> 1));
        rows.innerHTML = space(first) + drawn.join('') + space(108 - first);
      })()</script>`);
    const { result } = await run(`const table = { role: 'table' };
      return [await program.readTable(table), await program.readTable(table, { offset: 50, limit: 3 })];`);
    expect(result).toEqual([
      { headers: ['N'], rows: Array.from({ length: 120 }, (_, at) => [String(at >> 1)]), complete: true },
      { headers: ['N'], rows: [['25'], ['25'], ['26']], complete: false },
    ]);
  });

  test.for([24, 150])('gives all %d rows of a table whose guess of their places keeps changing', async (count) => {
    const { run, fail } = await browser.grant(`<div role="table"><div role="row"><b role="columnheader">N</b></div>
      <div id="box" style="height: 200px; overflow: auto; overflow-anchor: none"><div id="rows"></div></div></div>
      <script>(box.onscroll = () => {
        const first = Math.max(0, Math.min(Math.floor(box.scrollTop / 25) - 4, ${count} - 20));
        rows.style.padding = first * 25 + (first % 3) * 13 + 'px 0 ' + (${count} - 20 - first) * 25 + 'px';
        const row = (_, at) => '<div role="row" style="height: 25px"><i role="cell">' + (first + at) + '</i></div>';
        rows.innerHTML = Array.from({ length: 20 }, row).join('');
      })()</script>`);
    const { result } = await run(`return program.readTable({ role: 'table' })`);
    expect(result).toEqual({
      headers: ['N'],
      rows: Array.from({ length: count }, (_, at) => [`${at}`]),
      complete: true,
    });
    expect((await fail(`await program.readText({ role: 'table' })`)).code).toBe('observation_failed');
  });

  test('gives a table with numbered columns that lies far down the page', async () => {
    const { run } = await browser.grant(`<p style="height: 9000px">Intro</p>
      <div role="table"><div role="row"><b role="cell" aria-colindex="1">One</b></div></div>`);
    expect((await run(`return program.readTable({ role: 'table' })`)).result.rows).toEqual([['One']]);
  });

  test('keeps sections and rows of fields, joins no unrelated table, and throws for rows with no role', async () => {
    const { run, fail } = await browser.grant(`
      <table aria-label="A"><thead><tr><th>Item<th>Qty<tbody><tr><th colspan="2">Fruit<tr><td>Fig<td>1</table>
      <table aria-label="B"><tr><th>Tag<tr><td style="padding: 4px"><input value="one"></table>
      <table aria-label="C"><tr><th>Job</table><table><tr><td>Total<td>5</table>
      <table aria-label="D"><tr><th>Name</table><div style="height: 30px; overflow: auto"><p style="height: 99px">Ada</div>`);
    const { result } = await run(
      `return Promise.all(['A', 'B', 'C'].map(async (label) => (await program.readTable({ label })).rows))`,
    );
    expect(result).toEqual([
      [
        ['Fruit', 'Fruit'],
        ['Fig', '1'],
      ],
      [['one']],
      [],
    ]);
    expect((await fail(`await program.readTable({ label: 'D' })`)).message).toContain('does not mark its rows');
  });

  test('lines cells up under merged, hidden and separate headers, with values and without secrets', async () => {
    const { run } = await browser.grant(`<h2>Sales</h2><table aria-label="Sales">
      <thead><tr><td rowspan="2"><th colspan="2">Q1<th hidden>Id<tr><th>In<th>Out<th hidden>Id</thead>
      <tr><th rowspan="2">North<td colspan="2">1<td hidden>9
      <tr><td><input value="2"><td><input type="password" value="hunter2"><input type="checkbox" checked>
      <tr><th>South<td><table><tr><td>a<td>b</table></table>
      <section aria-label="Split"><table><tr><th>Name<th>Age</table><div><table><tr><td>Ada<td>36</table></div></section>`);
    const { result } = await run(
      `return [await program.readTable({ label: 'Sales' }), await program.readTable({ label: 'Split' })]`,
    );
    expect(result).toEqual([
      {
        headers: ['', 'Q1 / In', 'Q1 / Out'],
        rows: [
          ['North', '1', '1'],
          ['North', '2', 'true'],
          ['South', 'a b', ''],
        ],
        complete: true,
      },
      { headers: ['Name', 'Age'], rows: [['Ada', '36']], complete: true },
    ]);
  });
});

describe.skipIf(!executablePath)('readText', () => {
  const browser = useBrowser();

  test('gives the lines of any element, without secrets', async () => {
    const { run, fail } = await browser.grant(`<article><h1>Title</h1><p>One <b>two</b><br>three</p><p hidden>No</p>
      <pre>a  b\n c</pre><label>Password <input type="password" value="hunter2"></label>
      <p style="-webkit-text-security: disc">hunter2</p></article><textarea aria-label="Off" disabled>x\n y</textarea>`);
    const { result } = await run(
      `return [await program.readText({ role: 'article' }), await program.readText({ label: 'Off' })]`,
    );
    expect(result).toEqual(['Title\nOne two\nthree\na  b\n c\nPassword', 'x\n y']);
    expect((await fail(`await program.readText({ label: 'Password' })`)).code).toBe('secure_element');
  });

  test('throws for an element that holds more than it draws', async () => {
    const { fail } = await browser.grant(
      `<main><ul style="height: 100px; overflow: auto"><li>One<li>Two</li><div style="height: 9000px"></div></ul></main>`,
    );
    expect((await fail(`await program.readText({ role: 'main' })`)).message).toContain('only some of its rows');
  });
});
