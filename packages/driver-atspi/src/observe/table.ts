import { type Application, method, property } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { enclose } from '../x11/geometry.ts';
import type { Rectangle } from '../x11/types.ts';
import type { Inherited } from './inherited.ts';
import type { Node } from './node.ts';
import { fromScreen, overlapOf } from './placement.ts';

/** What reads a table's cells. */
interface CellReader {
  application: Application;
  read(path: string, inherited: Inherited): Promise<Node | undefined>;
}

/** Of a wider table, this many columns are read, starting just before the first in view. */
const MAX_COLUMNS = 40;

export const range = (start: number, end: number) =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);

export async function tableSize(application: Application, path: string): Promise<[rows: number, columns: number]> {
  const ask = async (name: string) => (await application.ask<number>(property(path, 'Table', name))) ?? 0;
  return Promise.all([ask('NRows'), ask('NColumns')]);
}

export const cellAt = (application: Application, path: string, row: number, column: number) =>
  application.pathFrom(method(path, 'Table', 'GetAccessibleAt', 'ii', row, column));

interface Column {
  index: number;
  header: string | undefined;
}

/** Qt counts a hidden column, and gives it cells. Neither those nor its header have a size. */
export async function shownColumns(application: Application, path: string, indices: number[]): Promise<Column[]> {
  const read = async (index: number) => {
    const header = await application.pathFrom(method(path, 'Table', 'GetColumnHeader', 'i', index));
    if (application.toolkit !== 'qt') return { index, header };
    const parts = [header, await cellAt(application, path, 0, index)].filter((part) => part !== undefined);
    const sizes = await Promise.all(parts.map((part) => application.extentsOf(part)));
    return parts.length === 0 || sizes.some(Boolean) ? { index, header } : undefined;
  };
  return (await Promise.all(indices.map(read))).filter((column) => !!column);
}

/** The row and column of some cell near the top left of the view. */
async function findAnchor(application: Application, table: Node, view: Rectangle, { placement }: Inherited) {
  for (const down of [4, 16, 32, 64]) {
    for (const across of [4, 24, 64, view.width / 2]) {
      const point = fromScreen({ x: view.x + Math.min(across, view.width - 1), y: view.y + down }, placement);
      const path = await application.childAt(table.path, point);
      const index = path && (await application.ask<number>(method(path, 'Accessible', 'GetIndexInParent')));
      if (typeof index !== 'number') continue;
      const ask = async (member: string) =>
        (await application.ask<number>(method(table.path, 'Table', member, 'i', index))) ?? -1;
      const [row, column] = await Promise.all([ask('GetRowAtIndex'), ask('GetColumnAtIndex')]);
      if (row >= 0) return { row, column: Math.max(column, 0) };
    }
  }
  return { row: 0, column: 0 };
}

/** These tables have cells and no rows. A row takes its identity from its first cell. */
function rowOf(cells: Node[], table: Node): Node[] {
  const [first] = cells;
  const drawn = cells.flatMap(({ bounds }) => bounds ?? []);
  if (!first || !cells.some(({ visible }) => visible)) return [];
  if (first.role === Role.listItem && cells.length === 1) return cells;
  const bounds = enclose(drawn);
  const row: Node = {
    ...first,
    ...{ path: `${first.path}#row`, role: Role.tableRow, name: '', description: '', actions: [], children: cells },
    identity: first.identity && `${first.identity}#row`,
    interfaces: new Set(),
    states: { ...first.states, focused: false, checked: false, expandable: false, expanded: false },
    bounds,
    visible: overlapOf(bounds, enclose(cells.flatMap(({ visible }) => visible ?? []))),
    parent: table,
  };
  for (const cell of cells) cell.parent = row;
  return [row];
}

/**
 * The headers of a table or list, and the rows that are in view. Listing its children would create an object for every
 * cell, and GTK 3 marks them all as showing. So this finds one visible cell by hit test, and reads up and down from it.
 */
export async function readVisibleRows(reader: CellReader, table: Node, inherited: Inherited): Promise<Node[]> {
  const { application } = reader;
  if (!table.visible) return [];
  const [rowCount, columnCount] = await tableSize(application, table.path);
  const readCells = async (paths: Promise<string | undefined>[], inside: Inherited, row = -1) => {
    const read = paths.map(async (asked, index) => {
      const path = await asked;
      const cell = path === undefined ? undefined : await reader.read(path, inside);
      // Qt makes a new object each time that it is asked for a header, or for a tree's cell.
      const isNew = table.role === Role.tree || (row < 0 && application.toolkit === 'qt');
      if (cell && isNew) cell.identity = JSON.stringify([table.path, row, index, cell.name]);
      return cell;
    });
    return rowOf(
      (await Promise.all(read)).filter((cell) => !!cell),
      table,
    );
  };
  const readHeaders = (columns: Column[]) =>
    readCells(
      columns.map(async ({ header }) => header),
      { ...inherited, keepOffscreen: true },
    );
  const columnsFrom = (first: number) =>
    shownColumns(application, table.path, range(first, Math.min(columnCount, first + MAX_COLUMNS)));
  const below = ([header]: Node[], view: Rectangle) => {
    const y = header?.bounds ? Math.max(view.y, header.bounds.y + header.bounds.height) : view.y;
    return { ...view, y, height: view.y + view.height - y };
  };

  let columns = await columnsFrom(0);
  let headers = await readHeaders(columns);
  const anchor = await findAnchor(application, table, below(headers, table.visible), inherited);
  if (columnCount > MAX_COLUMNS && anchor.column > 1) {
    columns = await columnsFrom(anchor.column - 1);
    headers = await readHeaders(columns);
  }
  const view = below(headers, table.visible);
  const readRow = (row: number) => {
    const cells = columns.map(({ index }) => cellAt(application, table.path, row, index));
    return readCells(cells, { ...inherited, clip: view, keepOffscreen: true }, row);
  };

  const rows = rowCount > 0 ? await readRow(anchor.row) : [];
  const perView = Math.ceil(view.height / Math.max(rows[0]?.bounds?.height ?? 24, 8));
  for (let end = anchor.row, more = true; more && end > 0; end -= 2) {
    const batch = await Promise.all(range(Math.max(0, end - 2), end).map(readRow));
    rows.unshift(...batch.flat());
    more = batch[0]?.length === 1;
  }
  for (let start = anchor.row + 1, size = perView, more = true; more && start < rowCount; start += size, size = 4) {
    const batch = await Promise.all(range(start, Math.min(rowCount, start + size)).map(readRow));
    rows.push(...batch.flat());
    more = batch.at(-1)?.length === 1;
  }
  return [...headers, ...rows];
}
