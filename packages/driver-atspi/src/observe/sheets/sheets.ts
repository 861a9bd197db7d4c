import { type Application, method, property } from '../../bus/application.ts';
import { Role, statesOf } from '../../bus/constants.ts';
import { enclose } from '../../x11/geometry.ts';
import type { Rectangle } from '../../x11/types.ts';
import type { Node } from '../node.ts';
import { overlapOf, toScreen } from '../placement.ts';
import { tableSize } from '../table.ts';
import { addressOf, type CellPlace, type CellsWanted } from './address.ts';
import { Sheet } from './sheet.ts';

export const isSheet = ({ role, parent }: Node): boolean =>
  role === Role.table && parent?.role === Role.documentSpreadsheet;

export const isInSheet = ({ parent, cell }: Node): boolean => cell !== undefined || (!!parent && isSheet(parent));

interface Cell extends CellPlace {
  text: string;
  extents: Rectangle | undefined;
}

function partOf(table: Node, role: number, name: string, bounds: Rectangle | undefined, selected: boolean): Node {
  const { path, surface, placement, positionUnknown } = table;
  return {
    ...{ path, identity: `${path} ${name}`, role, name, description: '', interfaces: new Set(), actions: [] },
    states: { ...statesOf([]), sensitive: table.states.sensitive, selected },
    ...{ bounds, visible: overlapOf(bounds, table.visible), surface, placement, positionUnknown, inPopup: false },
    ...{ parent: table, children: [] },
  };
}

/** Reads the sheets of one window. */
export class Sheets {
  readonly #application: Application;
  #current: Sheet | undefined;

  constructor(application: Application) {
    this.#application = application;
  }

  /** A sheet gets a new path each time that it is shown. */
  of({ path }: Node): Sheet {
    if (this.#current?.path !== path) this.#current = new Sheet(this.#application, path);
    return this.#current;
  }

  /** The rows that have the wanted cells. Those in view end with the last row and column that have any content. */
  async rowsOf(table: Node, extents: Rectangle | undefined, { inView, named }: CellsWanted): Promise<Node[]> {
    const sheet = this.of(table);
    const [shown, asked] = await Promise.all([
      inView && extents ? this.#inView(sheet, extents) : [],
      this.#named(sheet, named),
    ]);
    const cells = [...new Map([...shown, ...asked].map((cell) => [addressOf(cell), cell])).values()];
    cells.sort((a, b) => a.row - b.row || a.column - b.column);
    const selected = await this.#selectedOf(table, cells);
    const rows = new Map<number, Node[]>();
    for (const [at, { extents: box, ...cell }] of cells.entries()) {
      const bounds = box && toScreen(box, table.placement);
      const node = { ...partOf(table, Role.tableCell, addressOf(cell), bounds, selected[at] === true), cell };
      if (!rows.get(cell.row)?.push(node)) rows.set(cell.row, [node]);
    }
    return [...rows].map(([row, children]) => {
      const drawn = children.flatMap(({ bounds }) => bounds ?? []);
      const isSelected = children.every(({ states }) => states.selected);
      const node = partOf(table, Role.tableRow, `${row}`, drawn.length > 0 ? enclose(drawn) : undefined, isSelected);
      for (const child of children) child.parent = node;
      return Object.assign(node, { children, name: '' });
    });
  }

  async #inView(sheet: Sheet, extents: Rectangle): Promise<Cell[]> {
    const { rows, columns, texts } = await sheet.inView(extents);
    const height = texts.findLastIndex((row) => row.some(Boolean)) + 1;
    const width = Math.max(0, ...texts.map((row) => row.findLastIndex(Boolean) + 1));
    return rows.slice(0, height).flatMap((row, down) =>
      columns.slice(0, width).map((column, across) => ({
        ...{ row: row.index, column: column.index, text: texts[down]?.[across] ?? '' },
        extents: { x: column.start, y: row.start, width: column.size, height: row.size },
      })),
    );
  }

  async #named(sheet: Sheet, places: CellPlace[]): Promise<Cell[]> {
    if (places.length === 0) return [];
    const [rows, columns] = await tableSize(this.#application, sheet.path);
    const read = async (place: CellPlace) => {
      const [text, extents] = await Promise.all([sheet.textAt(place), sheet.extentsAt(place)]);
      return { ...place, text, extents };
    };
    return Promise.all(places.filter(({ row, column }) => row < rows && column < columns).map(read));
  }

  async #selectedOf({ path }: Node, cells: Cell[]): Promise<(boolean | undefined)[]> {
    const application = this.#application;
    if (cells.length === 0 || (await application.ask(property(path, 'Selection', 'NSelectedChildren'))) === 0)
      return [];
    const ask = ({ row, column }: Cell) =>
      application.ask<boolean>(method(path, 'Table', 'IsSelected', 'ii', row, column));
    return Promise.all(cells.map(ask));
  }
}
