import {
  assertStillActionable,
  ComputerUseError,
  type DriverContentRequest,
  describeElement,
  type Table,
} from '@computer-exec/program-api';
import { isRich, isTextDocument } from '../observe/documents/editors.ts';
import { wordsOf } from '../observe/documents/hypertext.ts';
import { extentOf } from '../observe/extent.ts';
import { drawsItself, type Item } from '../observe/items.ts';
import { closest, descendants, isPage } from '../observe/node.ts';
import { isList } from '../observe/roles.ts';
import { plainText } from '../observe/values.ts';
import type { WindowReader } from '../observe/window-reader.ts';
import { readDocumentCell } from './document-table.ts';
import { joinPassages, passagesOf } from './passages.ts';
import { entriesInside, type Reading } from './reading.ts';
import { readTable } from './table.ts';

async function readText(reading: Reading): Promise<string> {
  const { reader, entry, view, signal, refusal } = reading;
  const { item } = entry;
  const { node } = item;
  if (node.cell) return node.cell.text;
  if (item.role === 'cell' && closest(node, isTextDocument)) return readDocumentCell(reading);
  if (isTextDocument(node) || (item.isPartial && !isRich(node)))
    return plainText(joinPassages(await passagesOf(reader.application, item, signal)).whole);
  if (item.value !== undefined && !item.isPartial) return item.value;
  if (item.role === 'combobox')
    throw refusal('does not tell which option is chosen. Press it, and see which is selected');
  if (node.page || isPage(node)) {
    if ([node, ...descendants(node)].some(({ isCut, page }) => isCut || page?.isCut))
      throw refusal('is too large to read');
    return (node.range ? node.name.trim() : wordsOf(node)) || item.label;
  }
  if (isList(item)) {
    const { headers, rows } = await readTable(reading, {});
    return [headers, ...rows].flatMap((row) => (row.length > 0 ? row.join('\t') : [])).join('\n');
  }
  const parts = [entry, ...entriesInside(view, item)];
  const hidden = parts.find(({ item: part, element }) => {
    const scrolls = element.actions.includes('scroll') && (part.value === undefined || part.isPartial);
    return scrolls || part.isPartial || drawsItself(part.node);
  });
  if (hidden) throw refusal(`has text that is not listed, in the ${describeElement(hidden.element)}. Read its parts`);
  const isSaid = ({ label, parent }: Item) => parent?.label.includes(label) && parts.some((one) => one.item === parent);
  return parts
    .flatMap(({ item: part }) => [isSaid(part) ? '' : part.label, part.role === 'scrollbar' ? '' : part.value])
    .filter(Boolean)
    .join('\n');
}

/** `readText` and `readTable`. They may scroll, and send no input. */
export async function readContent(
  reader: WindowReader,
  request: DriverContentRequest,
  signal: AbortSignal,
): Promise<string | Table> {
  const { element, beforePrepare } = request;
  const view = await reader.read(signal, { ...extentOf(element), wholePages: true });
  const entry = view.entries.get(element.ref);
  // A whole page has other neighbours than its part in view, so the context may differ.
  assertStillActionable(element, entry && { ...entry.element, context: element.context }, true);
  const refusal = (why: string) => new ComputerUseError('invalid_action', `The ${describeElement(element)} ${why}.`);
  const reading = { reader, view, entry: entry as Reading['entry'], signal, beforePrepare, refusal };
  return request.what === 'text' ? readText(reading) : readTable(reading, request);
}
