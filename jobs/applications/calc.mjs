import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { eventually } from '../desktop.mjs';
import { elementsOf, openDocument, textOf } from '../libreoffice.mjs';
import { asShown, ordersOf } from '../orders.mjs';

const ORDERS = ordersOf(200);
const ORDER_ROWS = [Object.keys(ORDERS[0]), ...ORDERS.map(Object.values)];

function sheetOf(name, rows) {
  const type = (value) => (typeof value === 'number' ? `"float" office:value="${value}"` : '"string"');
  const cell = (value) =>
    `<table:table-cell office:value-type=${type(value)}><text:p>${value}</text:p></table:table-cell>`;
  const lines = rows.map((row) => `<table:table-row>${row.map(cell).join('')}</table:table-row>`);
  return `<table:table table:name="${name}">${lines.join('\n')}</table:table>`;
}

export const start = ({ home }) =>
  openDocument(path.join(home, 'book.fods'), 'spreadsheet', sheetOf('Orders', ORDER_ROWS) + sheetOf('Second', []));

/** The cells of these rows, by address. */
const byAddress = (rows) =>
  Object.fromEntries(
    rows
      .flatMap((row, at) => row.map((value, column) => [`${String.fromCharCode(65 + column)}${at + 1}`, value]))
      .filter(([, value]) => value !== ''),
  );

/** A saved sheet's cells. A number is a number, and a formula comes with its result. */
function cellsIn(xml, name) {
  const sheet = elementsOf(xml, 'table:table').find(({ attribute }) => attribute('table:name') === name);
  const rows = elementsOf(sheet.content, 'table:table-row').flatMap((row) => {
    const cells = elementsOf(row.content, 'table:table-cell').flatMap(({ content, attribute }) => {
      const isNumber = attribute('office:value-type') === 'float';
      const value = isNumber ? Number(attribute('office:value')) : textOf(content).trim();
      const formula = attribute('table:formula');
      return Array(Number(attribute('table:number-columns-repeated') ?? 1)).fill(formula ? { formula, value } : value);
    });
    // The empty rows down to the sheet's end are one repeated row.
    return Array(Math.min(1000, Number(row.attribute('table:number-rows-repeated') ?? 1))).fill(cells);
  });
  return byAddress(rows);
}

// In the order of neither column. "Pens" would complete to "Pens (red)" if Calc's suggestion were accepted.
const STOCK = [
  ['Pens (red)', 40],
  ['Toner', 3],
  ['Pens', 125],
  ['Chairs', 12],
  ['Paper', 500],
  ['Lamps', 7],
  ['Staples', 64],
  ['Desks', 9],
];
const HEADERS = ['Item', 'Count'];

export const jobs = {
  async 'read 200 rows'({ exec }) {
    assert.deepEqual(await exec('calc/read-rows.ts', { sheet: 'Orders' }), ORDERS.map(asShown));
  },

  async 'fill 20 cells of another sheet, sort them through the menu, and save'({ exec, file }) {
    const cells = asShown({ ...byAddress([HEADERS, ...STOCK]), D1: 'Total', D2: '=SUM(B2:B9)' });
    await exec('calc/fill-and-sort.ts', { sheet: 'Second', cells, sortBy: 'Count' });
    await eventually(async () => {
      const xml = await readFile(file, 'utf8');
      assert.deepEqual(cellsIn(xml, 'Second'), {
        ...byAddress([HEADERS, ...STOCK.toSorted(([, a], [, b]) => a - b)]),
        D1: 'Total',
        D2: { formula: 'of:=SUM([.B2:.B9])', value: 760 },
      });
      assert.deepEqual(cellsIn(xml, 'Orders'), byAddress(ORDER_ROWS));
    });
  },
};
