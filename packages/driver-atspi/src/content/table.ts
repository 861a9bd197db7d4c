import { type Cells, tableOf } from '@computer-exec/driver-kit';
import type { Table, TableOptions } from '@computer-exec/program-api';
import type { Application } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { isTextDocument } from '../observe/documents/editors.ts';
import { wordsOf } from '../observe/documents/hypertext.ts';
import { readActions } from '../observe/facts.ts';
import { byPath, closest } from '../observe/node.ts';
import { isList } from '../observe/roles.ts';
import { isSheet } from '../observe/sheets/sheets.ts';
import { cellAt, range, shownColumns, tableSize } from '../observe/table.ts';
import { tidy } from '../observe/wording.ts';
import { readDocumentTable } from './document-table.ts';
import { entriesInside, type Reading } from './reading.ts';
import { readRows } from './rows.ts';
import { readByScrolling } from './scrolled-rows.ts';
import { readSheet } from './sheet.ts';

/** A GTK 3 cell with an icon and a text has a part for each, and one with a check box has only its state. */
async function textOfCell(application: Application, path: string): Promise<string> {
  const name = await application.nameOf(path);
  if (name || application.toolkit === 'qt') return name;
  const parts = await application.childrenOf(path);
  if (parts.length > 0) return tidy((await Promise.all(parts.map((part) => textOfCell(application, part)))).join(' '));
  if (!(await readActions(application, path)).includes('toggle')) return '';
  return String((await application.statesOf(path))?.checked === true);
}

/** A toolkit's table gives any cell on request, in view or not. */
async function readModel({ reader: { application }, entry, signal }: Reading, options: TableOptions): Promise<Table> {
  const { path } = entry.item.node;
  const [rowCount, columnCount] = await tableSize(application, path);
  const columns = await shownColumns(application, path, range(0, columnCount));
  const names = await Promise.all(columns.map(({ header }) => (header ? application.nameOf(header) : '')));
  const readCell = async (row: number, column: number) => {
    const cell = await cellAt(application, path, row, column);
    if (!cell) throw new Error('The table changed while it was read.');
    return textOfCell(application, cell);
  };
  const readRow = (row: number) => Promise.all(columns.map(({ index }) => readCell(row, index)));
  const { rows, more } = await readRows(rowCount, columns.length, options, readRow, signal);
  const hasHeaders = entry.item.node.children.some(({ children: [first] }) => first?.role === Role.tableColumnHeader);
  return tableOf(hasHeaders && names.some(Boolean) ? [names.map(tidy)] : [], rows, more, options);
}

/** A page's table has all of its cells in the tree, and says which one covers each place. */
async function readInPage({ reader: { application }, entry, signal, refusal }: Reading, options: TableOptions) {
  const { node } = entry.item;
  const nodes = byPath(node);
  const [[rowCount, columnCount], attributes] = await Promise.all([
    tableSize(application, node.path),
    application.attributesOf(node.path),
  ]);
  const claimed = Number(attributes.rowcount ?? rowCount);
  if (node.page?.isCut || claimed < 0 || claimed > rowCount) throw refusal('has more rows than its page draws');
  const cellsOf = (row: number) =>
    Promise.all(
      range(0, columnCount).map(async (at) => nodes.get((await cellAt(application, node.path, row, at)) ?? '')),
    );
  const { rows: all } = await readRows(rowCount, columnCount, {}, cellsOf, signal);
  const isHeader = (row: (typeof all)[number]) =>
    row.some((cell) => cell?.role === Role.columnHeader) &&
    row.every((cell) => !cell || cell.role === Role.columnHeader || wordsOf(cell) === '');
  const texts = all.map((row): Cells => row.map((cell) => cell && tidy(wordsOf(cell))));
  const body = all.every(isHeader) ? all.length : all.findIndex((row) => !isHeader(row));
  return tableOf(texts.slice(0, body), texts.slice(body + (options.offset ?? 0)), false, options);
}

export function readTable(reading: Reading, options: TableOptions): Promise<Table> {
  const { node, role } = reading.entry.item;
  if (isSheet(node)) return readSheet(reading, options);
  if (role === 'table' && closest(node, isTextDocument)) return readDocumentTable(reading, options);
  if (node.interfaces.has('Table') && node.page) return readInPage(reading, options);
  if (node.interfaces.has('Table') && node.states.managesDescendants) return readModel(reading, options);
  if (isList({ role })) return readByScrolling(reading, options);
  // The name is often on the pane around it.
  const [entry, ...others] = entriesInside(reading.view, reading.entry.item).filter(({ item }) => isList(item));
  if (!entry || others.length > 0) throw reading.refusal('is not a table or a list');
  return readTable({ ...reading, entry }, options);
}
