// A word processor's table is one object for each page, and its cells list only the paragraphs in view. So the texts are
// found by following the paragraphs, and each is given to the cells around it.
import { tableOf } from '@computer-exec/driver-kit';
import type { Table, TableOptions } from '@computer-exec/program-api';
import { property } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { isTextDocument } from '../observe/documents/editors.ts';
import { closest } from '../observe/node.ts';
import { parseAddress } from '../observe/sheets/address.ts';
import { cellAt, range, tableSize } from '../observe/table.ts';
import { plainText } from '../observe/values.ts';
import { paragraphsOf } from './passages.ts';
import type { Reading } from './reading.ts';

/** A table's name ends in the number of its page. */
const withoutPage = (name: string) => name.replace(/-\d+$/, '');

/** The table's objects in order, and the lines within each of its cells, by their paths. */
async function partsOf({ reader: { application }, entry, signal }: Reading) {
  const table = closest(entry.item.node, ({ role }) => role === Role.table) ?? entry.item.node;
  const document = closest(table, isTextDocument);
  const places = new Map<string, { cell: string; page: string }>();
  const isInTable = async (paragraph: string) => {
    for (let cell = paragraph; ; ) {
      const page = await application.pathFrom(property(cell, 'Accessible', 'Parent'));
      if (!page || page === document?.path) return false;
      if (withoutPage(await application.nameOf(page)) === withoutPage(table.name))
        return !!places.set(paragraph, { cell, page });
      cell = page;
    }
  };
  const pages = new Set<string>();
  const lines = new Map<string, string[]>();
  for (const { path, text } of await paragraphsOf(application, table, signal, isInTable)) {
    if (!places.has(path)) await isInTable(path);
    const place = places.get(path);
    if (!place) throw new Error('The table changed while it was read.');
    pages.add(place.page);
    lines.set(place.cell, [...(lines.get(place.cell) ?? []), plainText(text)]);
  }
  return { pages, lines };
}

/** Every row, the first too: nothing marks a row as the headers. */
export async function readDocumentTable(reading: Reading, options: TableOptions): Promise<Table> {
  const { application } = reading.reader;
  const { pages, lines } = await partsOf(reading);
  const rows: string[][] = [];
  let last = -1;
  for (const page of pages) {
    const [rowCount, columnCount] = await tableSize(application, page);
    for (const row of range(0, rowCount)) {
      const cells = await Promise.all(range(0, columnCount).map((column) => cellAt(application, page, row, column)));
      const names = await Promise.all(cells.map((cell) => cell && application.nameOf(cell)));
      const number = Math.max(...names.map((name) => parseAddress(name)?.row ?? -1));
      const texts = cells.map((cell) => lines.get(cell ?? '')?.join('\n') ?? '');
      // A page may repeat the first rows, and go on with the last row of the page before.
      if (number > last || number < 0) rows.push(texts);
      else if (number === last)
        rows.push((rows.pop() ?? []).map((text, at) => [text, texts[at]].filter(Boolean).join('\n')));
      last = Math.max(last, number);
    }
  }
  return tableOf([], rows.slice(options.offset ?? 0), false, options);
}

export async function readDocumentCell(reading: Reading): Promise<string> {
  return (await partsOf(reading)).lines.get(reading.entry.item.node.path)?.join('\n') ?? '';
}
