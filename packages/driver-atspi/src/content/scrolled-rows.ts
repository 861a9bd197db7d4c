import { tableOf } from '@computer-exec/driver-kit';
import type { Table, TableOptions } from '@computer-exec/program-api';
import { setNumber } from '../bus/application.ts';
import { settle } from '../input/settle.ts';
import type { Item } from '../observe/items.ts';
import type { Node } from '../observe/node.ts';
import { isVertical, rangeOf, scrollBarsOf, scrollerOf } from '../observe/scrollers.ts';
import { readRange } from '../observe/values.ts';
import type { View } from '../observe/window-reader.ts';
import { entriesInside, type Reading } from './reading.ts';

const ROWS = /^(row|option|listitem|treeitem)$/;

interface Row {
  /** A toolkit reuses a row's widget once that is out of view, so only its ref and its text together name it. */
  key: string;
  cells: string[];
  top: number;
  height: number;
}

/** Two views in a row must have a whole row in common. */
function stepPast(shown: Row[], bar: Node | undefined): number {
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return (bar?.bounds?.height ?? 0) / 2;
  return Math.max(last.top - first.top - last.height, last.height / 2);
}

function rowsIn(view: View, ref: string): { headers: string[]; rows: Row[] } {
  const list = view.entries.get(ref)?.item;
  if (!list) throw new Error('The list went away while it was read.');
  const inside = entriesInside(view, list);
  const textOf = (item: Item): string =>
    (item.secure ? '' : (item.value ?? item.label)) ||
    inside.flatMap(({ item: part }) => (part.parent === item ? textOf(part) || [] : [])).join(' ');
  const partsOf = (row: Item) => inside.flatMap(({ item }) => (item.parent === row ? item : []));
  // The parts of a row at the edge may not be listed.
  const isWhole = ({ node }: Item) => node.page || node.visible?.height === node.bounds?.height;
  const rows = inside
    .filter(({ item }) => isWhole(item))
    .filter(({ item }) => ROWS.test(item.role) && !partsOf(item).some(({ role }) => role === 'columnheader'))
    .map(({ item, element }) => {
      const cells = partsOf(item).filter(({ role }) => role === 'cell');
      const texts = (cells.length > 0 ? cells : [item]).map(textOf);
      return {
        key: JSON.stringify([element.ref, texts]),
        cells: texts,
        top: item.node.bounds?.y ?? 0,
        height: item.node.bounds?.height ?? 0,
      };
    });
  return { headers: inside.flatMap(({ item }) => (item.role === 'columnheader' ? item.label : [])), rows };
}

/** For a list whose tree has only the rows in view. It is scrolled through, and then back. */
export async function readByScrolling(reading: Reading, options: TableOptions): Promise<Table> {
  const { reader, entry, signal, beforePrepare, refusal } = reading;
  const { application } = reader;
  const { node } = entry.item;
  const scroller = node.page ? undefined : scrollerOf(node, application.toolkit, isVertical);
  const bar = scroller && scrollBarsOf(scroller, application.toolkit).find(isVertical);
  const path = bar && rangeOf(bar)?.path;
  const positionOf = async () => (bar ? readRange(application, bar) : undefined);
  let { view } = reading;
  const scrollTo = async (position: number) => {
    beforePrepare();
    await application.ask(setNumber(path ?? '', position));
    view = await settle(reader, view, true, signal);
  };

  const start = await positionOf();
  if (start && start.current > start.minimum) await scrollTo(start.minimum);
  const { headers, rows } = rowsIn(view, entry.element.ref);
  const { offset = 0, limit = Number.POSITIVE_INFINITY } = options;
  let shown = [...rows];
  for (let at = await positionOf(); at && rows.length <= offset + limit; ) {
    await scrollTo(Math.min(at.maximum, at.current + stepPast(shown, bar) / node.placement.scale));
    const [before, now] = [at.current, await positionOf()];
    if (!now || now.current <= before) break;
    at = now;
    shown = rowsIn(view, entry.element.ref).rows;
    const known = shown.findIndex(({ key }) => key === rows.at(-1)?.key);
    // Where the list is only a part of what scrolls, its rows begin and end somewhere on the way.
    if (known === -1 && rows.length > 0 && shown.length > 0)
      throw refusal('changed as it was scrolled, so rows could be missed');
    rows.push(...shown.slice(known + 1));
  }
  if (
    rows.length === 0 &&
    entriesInside(reading.view, entry.item).some(({ item }) => ROWS.test(item.role) && headers.length === 0)
  )
    throw refusal('is too small to show a whole row');
  if (start) await scrollTo(start.current);
  const cells = rows.slice(offset).map((row) => row.cells);
  if (cells.some(({ length }) => headers.length > 0 && length !== headers.length))
    throw refusal('has columns out of view, so its cells cannot be put under their headers. Widen it');
  return tableOf(headers.length > 0 ? [headers] : [], cells, false, options);
}
