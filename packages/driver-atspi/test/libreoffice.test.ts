import { execFileSync } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { declaredRead, matchElements, parseDriverSnapshot, withHints } from '@computer-exec/program-api';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { launchAtspi } from '../src/index.ts';
import { Sheet } from '../src/observe/sheets/sheet.ts';
import { missingLibreOfficePackages } from './desktop-packages.mjs';
import { handle, signal, useDesktop } from './fixture.ts';
import { hasDesktop } from './has-desktop.ts';

const isMissing = !hasDesktop || missingLibreOfficePackages().length > 0;

const setting = (group, name, value) =>
  `<item oor:path="/org.openoffice.${group}"><prop oor:name="${name}" oor:op="fuse"><value>${value}</value></prop></item>`;
const SETTINGS = `<?xml version="1.0"?><oor:items xmlns:oor="http://openoffice.org/2001/registry">
${setting('Office.Common/Misc', 'FirstRun', false)}${setting('Office.Common/Misc', 'ShowTipOfTheDay', false)}
${setting('Setup/Product', 'ooSetupLastVersion', '99.0')}</oor:items>`;
const NAMESPACES = ['office', 'table', 'text']
  .map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

const paragraph = (text) => `<text:p>${text}</text:p>`;
const cellXml = (text, more = '') =>
  `<table:table-cell office:value-type="string" ${more}>${paragraph(text)}</table:table-cell>`;
const rowXml = (cells) => `<table:table-row>${cells}</table:table-row>`;
const rowsXml = (rows) => rows.map((row) => rowXml(row.map((text) => cellXml(text)).join(''))).join('');
const tableXml = (name, rows) =>
  `<table:table table:name="${name}"><table:table-column table:number-columns-repeated="2"/>${rows}</table:table>`;
const pairs = (count) => Array.from({ length: count }, (_, at) => [`a${at + 1}`, `b${at + 1}`]);

/** One window for the enclosing suite, on a flat OpenDocument file. */
function useDocument(name, kind, body) {
  const desktop = useDesktop();
  const file = () => path.join(desktop.env.HOME, name);
  let app: ReturnType<typeof handle>;
  beforeAll(async () => {
    const profile = path.join(desktop.env.HOME, '.config/libreoffice/4/user');
    await mkdir(profile, { recursive: true });
    await writeFile(path.join(profile, 'registrymodifications.xcu'), SETTINGS);
    await writeFile(
      file(),
      `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${NAMESPACES} office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.${kind}">
<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`,
    );
    app = handle(await launchAtspi({ env: desktop.env, command: ['soffice', '--nologo', file()] }));
  });
  afterAll(() => app?.driver.close());

  /** The hint lets a query name a cell that is empty or out of view. */
  const find = async (query) => {
    const options = withHints({}, { ifTooLarge: query, forAction: true });
    const found = matchElements(parseDriverSnapshot(await app.driver.observe(signal, options)).elements, query);
    expect(found, JSON.stringify(query)).toHaveLength(1);
    return found[0];
  };
  const act = async (query, kind, how = {}) => app.actOn(await find(query), { kind, ...how });
  const read = async (query, what, how = {}) =>
    declaredRead(app.driver)({ what, element: await find(query), generation: '1', beforePrepare() {}, ...how }, signal);
  const menu = async (...labels) => {
    for (const label of labels) await act({ label, within: { role: 'menubar' } }, 'press');
  };
  const byHand = (...args) => execFileSync('xdotool', args, { env: desktop.env });
  return { byHand, find, act, read, menu, all: (query) => app.all(query), saved: () => readFile(file(), 'utf8') };
}

const TEXT_BOX = `<table:shapes><draw:frame xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"
xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0" svg:x="9cm" svg:y="2cm" svg:width="4cm" svg:height="2cm">
<draw:text-box>${paragraph('No editor')}</draw:text-box></draw:frame></table:shapes>`;
const TABLE = { role: 'table' };
const cell = (label) => ({ role: 'cell', label });

describe.skipIf(isMissing)('LibreOffice Calc', () => {
  const title = rowXml(cellXml('Title', 'table:number-columns-spanned="2" table:number-rows-spanned="2"'));
  const banner = rowXml(cellXml('Banner', 'table:number-columns-spanned="30"'));
  const { byHand, find, act, read, menu, all, saved } = useDocument(
    'book.fods',
    'spreadsheet',
    tableXml('First', TEXT_BOX + title + rowXml('<table:table-cell/>') + rowsXml(pairs(1))) +
      tableXml('Wide', banner + rowsXml(pairs(1))) +
      tableXml('Long', rowsXml(pairs(90))) +
      tableXml('Filtered', rowsXml([['1', 'x'], ...pairs(4)])),
  );
  const set = (label, value) => act(cell(label), 'set_value', { value });
  const rows = async (options) => (await read(TABLE, 'table', options)).rows;

  test('repeats a merged cell, and takes no value where it covers another', async () => {
    expect(await rows({ offset: 1 })).toEqual([['Title', 'Title'], ...pairs(1)]);
    await expect(set('B2', 'unseen')).rejects.toThrow('is merged into A1');
  });

  test('does not take a text box for a cell that is being edited', async () => {
    expect(await all({ role: 'textbox', value: 'No editor' })).toHaveLength(1);
    await set('A3', 'beside');
    expect(await read(cell('A3'), 'text')).toBe('beside');
  });

  test('tells a formula that fails from one that gives an empty text', async () => {
    await set('A3', '=1/0');
    await set('B3', '=""');
    expect(await rows({ offset: 2 })).toEqual([['#ERROR?']]);
  });

  test('takes an amount and a time, which it stores as numbers', async () => {
    await set('A4', '$1,200.50');
    await set('B4', '10:30');
    expect(await rows({ offset: 3 })).toEqual([['1200.5', expect.stringMatching(/^10:30/)]]);
  });

  test('shows the sheet whose tab is pressed, with the cells under a range that is wider than the view', async () => {
    await act({ role: 'tab', label: 'Wide' }, 'press');
    expect(await all(cell('B2'))).toMatchObject([{ value: 'b1' }]);
  });

  test('sends a key to its cell and not to a selection elsewhere, and then reads that cell as empty', async () => {
    await act({ role: 'tab', label: 'Long' }, 'press');
    await act(cell('B2'), 'press', { modifiers: ['Shift'] });
    await act(cell('A3'), 'press_key', { key: 'Delete' });
    expect(await rows({ limit: 3 })).toEqual([...pairs(2), ['', 'b3']]);
  });

  test('clears a selection by a key to one of its cells', async () => {
    await act(cell('B4'), 'press', { modifiers: ['Shift'] });
    await act(cell('B4'), 'press_key', { key: 'Delete' });
    expect(await read(cell('B3'), 'text')).toBe('');
  });

  test('leaves the cells of a still sheet alone, and reads them again once a person has emptied one', async () => {
    await act(cell('A7'), 'press');
    const now = performance.now.bind(performance);
    let skipped = 0;
    const spies = [
      vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped),
      vi.spyOn(Sheet.prototype, 'textAt'),
    ];
    onTestFinished(() => spies.forEach((spy) => void spy.mockRestore()));
    const cellsReadLater = async () => {
      skipped += 60_000;
      spies[1].mockClear();
      expect(await all(cell('A7'))).toMatchObject([{ value: 'a7' }]);
      return spies[1].mock.calls.length;
    };
    expect(await cellsReadLater()).toBeGreaterThan(0);
    await expect.poll(cellsReadLater, { timeout: 30_000 }).toBe(0);
    byHand('key', 'Delete', 'Down');
    await expect.poll(() => all(cell('A7'))).toMatchObject([{ value: '' }]);
  });

  test('stays one table once lines are frozen through the menu, and reaches the cells of each pane', async () => {
    await act(cell('B2'), 'press');
    await menu('View', 'Freeze Rows and Columns');
    await expect
      .poll(() => find({ role: 'button', label: 'Freeze Rows and Columns' }), { timeout: 15_000 })
      .toMatchObject({ checked: true });
    expect(await read(TABLE, 'table', { offset: 89 })).toMatchObject({ rows: [['a90', 'b90']], complete: true });
    await act(cell('B80'), 'press');
    await act(TABLE, 'type', { text: 'low\n' });
    await set('A1', 'corner');
    await act({ role: 'window' }, 'press_key', { key: 'Control+s' });
    await expect.poll(saved, { timeout: 15_000 }).toMatch(/>corner<.*>b1<.*>a80<.*>low<.*>a81</s);
  });

  test("takes text in a filter's search field, which lies under its placeholder", async () => {
    const search = { role: 'textbox', label: 'Search items...' };
    await act({ role: 'tab', label: 'Filtered' }, 'press');
    await act({ role: 'button', label: 'AutoFilter' }, 'press');
    await act({ role: 'button', label: 'Yes' }, 'press');
    await act(cell('A1'), 'press_key', { key: 'Alt+ArrowDown' });
    await expect.poll(() => all(search), { timeout: 15_000 }).toHaveLength(1);
    await act(search, 'set_value', { value: 'a3' });
    expect(await find(search)).toMatchObject({ value: 'a3' });
  });
});

describe.skipIf(isMissing)('LibreOffice Writer', () => {
  const { act, read, menu, saved } = useDocument(
    'letter.fodt',
    'text',
    paragraph('Smile 😀 at the target.') + paragraph('Milk') + tableXml('Stock', rowsXml(pairs(70))),
  );
  const DOCUMENT = { role: 'textbox', label: 'letter - LibreOffice Document' };
  const replace = async (old, text) => {
    await act(DOCUMENT, 'select_text', { text: old });
    await act(DOCUMENT, 'type', { text });
  };

  test('reads a table that goes on over the next page, and one of its cells', async () => {
    expect(await read(TABLE, 'table')).toEqual({ headers: [], rows: pairs(70), complete: true });
    expect(await read(cell('B2'), 'text')).toBe('b2');
  });

  test('types a long text of several paragraphs over a word that follows an emoji', async () => {
    const text = 'people who wait outside in the rain all day\nThen go home';
    await replace('target', text);
    expect(await read(DOCUMENT, 'text')).toContain(`Smile 😀 at the ${text}.\nMilk\n`);
  });

  test("selects a list's item without its number, and refuses a part of the number", async () => {
    await act(DOCUMENT, 'select_text', { text: 'Milk' });
    await menu('Format', 'Lists', 'Ordered List');
    await expect(act(DOCUMENT, 'select_text', { text: '. Milk' })).rejects.toThrow('cannot be selected in part');
    await replace('1. Milk', 'Bread');
    await act({ role: 'window' }, 'press_key', { key: 'Control+s' });
    await expect.poll(saved, { timeout: 15_000 }).toMatch(/<text:list-item>\s*<text:p[^>]*>Bread</);
  });
});
