import { type Application, method, property } from '../../bus/application.ts';
import { Role, statesOf } from '../../bus/constants.ts';
import { enclose } from '../../x11/geometry.ts';
import type { Rectangle } from '../../x11/types.ts';
import { isRich } from '../documents/editors.ts';
import { closest, descendants, type Node } from '../node.ts';
import { overlapOf, toScreen } from '../placement.ts';
import { tableSize } from '../table.ts';
import { addressOf, type CellPlace, type CellsWanted, parseAddress } from './address.ts';
import { type Line, Sheet } from './sheet.ts';
import { type Look, StillView } from './still-view.ts';

export const isSheet = ({ role, parent }: Node): boolean =>
  role === Role.table && parent?.role === Role.documentSpreadsheet;

export const isInSheet = ({ parent, cell }: Node): boolean => cell !== undefined || (!!parent && isSheet(parent));

/** It lies beside the sheet, like a text box or a comment, but its name ends in its cell's address. */
export const isCellEditor = (node: Node): boolean =>
  isRich(node) && parseAddress(/\w+$/.exec(node.name)?.[0]) !== undefined;

function formulaLineIn(nodes: readonly Node[]) {
  for (const line of nodes.filter(isRich)) {
    const bar = closest(line, ({ role }) => role === Role.toolBar);
    if (bar) return { path: line.path, bar: bar.path };
  }
  return undefined;
}

interface Cell extends CellPlace {
  text: string;
  extents: Rectangle | undefined;
}

const NO_STATES = statesOf([]);
const NO_INTERFACES: ReadonlySet<string> = new Set();

function partOf(table: Node, role: number, name: string, bounds: Rectangle | undefined, selected: boolean): Node {
  const { path, surface, placement, positionUnknown } = table;
  return {
    path,
    identity: `${path} ${name}`,
    role,
    name,
    description: '',
    interfaces: NO_INTERFACES,
    actions: [],
    states: { ...NO_STATES, sensitive: table.states.sensitive, selected },
    bounds,
    visible: overlapOf(bounds, table.visible),
    surface,
    placement,
    positionUnknown,
    inPopup: false,
    parent: table,
    children: [],
  };
}

/** Up to the last row and column that have any text. */
export const usedSize = (rows: readonly string[][]): [height: number, width: number] => [
  rows.findLastIndex((row) => row.some(Boolean)) + 1,
  rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0),
];

const inOrder = (lines: Line[]): Line[] =>
  [...new Map(lines.map((line) => [line.index, line])).values()].sort((a, b) => a.index - b.index);

/** Each pane is a document with a table of its own. The first takes the place of them all, and their cell editor. */
function joinPanes(holder: Node): Node | undefined {
  const panes = holder.children.flatMap(({ children }) => children.filter(isSheet));
  const [table] = panes;
  const document = table?.parent;
  if (!document) return undefined;
  table.panes = panes.map((pane) => ({ ...pane }));
  const others = panes.slice(1).flatMap(({ parent }) => parent ?? []);
  holder.children = holder.children.filter((child) => !others.includes(child));
  for (const child of others.flatMap(({ children }) => children.filter((child) => !isSheet(child))))
    document.children.push(Object.assign(child, { parent: document }));
  const isShown = (child: Node) => child === table || isCellEditor(child) || (child.visible && child.states.showing);
  document.children = document.children.filter(isShown);
  const drawn = panes.flatMap(({ visible }) => visible ?? []);
  if (drawn.length > 1) for (const node of [table, document]) node.bounds = node.visible = enclose(drawn);
  table.states = { ...table.states, focused: panes.some(({ states }) => states.focused) };
  return table;
}

/** Reads the sheets of one window. */
export class Sheets {
  readonly #application: Application;
  readonly #panes = new Map<string, Sheet>();
  readonly #stillView = new StillView<Cell[]>();
  #formulaLine: { path: string; bar: string } | undefined;

  constructor(application: Application) {
    this.#application = application;
  }

  /** A sheet gets a new path each time that it is shown. */
  of({ path }: Node): Sheet {
    const sheet = this.#panes.get(path) ?? new Sheet(this.#application, path);
    this.#panes.set(path, sheet);
    return sheet;
  }

  /** After an action, which may have emptied any cell. */
  noteChange(): void {
    for (const pane of this.#panes.values()) pane.dropFilled();
    this.#stillView.forget();
  }

  /** Makes one table of the sheet's panes, and gives that its rows. `isWhole` if the window was read with its tool bars. */
  async fill(roots: readonly Node[], wanted: CellsWanted, isWhole: boolean, look: Look): Promise<void> {
    const nodes = roots.flatMap((root) => descendants(root));
    const holder = nodes.find(isSheet)?.parent?.parent;
    const table = holder && joinPanes(holder);
    if (!table) return;
    for (const known of this.#panes.keys())
      if (!table.panes?.some(({ path }) => path === known)) this.#panes.delete(known);
    if (isWhole) this.#formulaLine = formulaLineIn(nodes);
    this.of(table).isEmptyAtCursor = await this.#isFormulaLineEmpty();
    table.children = await this.#rowsOf(table, wanted, look);
  }

  async #isFormulaLineEmpty(): Promise<boolean> {
    const application = this.#application;
    if (!this.#formulaLine) return false;
    const { path, bar } = this.#formulaLine;
    const [[only, ...more], states] = await Promise.all([application.childrenOf(path), application.statesOf(bar)]);
    // It is emptied and disabled while another document's window is active.
    if (!states?.sensitive) return false;
    return !!only && more.length === 0 && (await application.ask(property(only, 'Text', 'CharacterCount'))) === 0;
  }

  /** The rows that have the wanted cells. Those in view end with the last row and column that have any content. */
  async #rowsOf(table: Node, { inView, named }: CellsWanted, look: Look): Promise<Node[]> {
    const sheet = this.of(table);
    const panes = (table.panes ?? []).map((pane) => this.of(pane));
    const read = (sure: boolean) => {
      if (sure) sheet.dropFilled();
      return this.#inView(sheet, panes);
    };
    const [shown, asked] = await Promise.all([
      inView ? this.#stillView.cells(look, read) : [],
      this.#named(sheet, panes, named),
    ]);
    const cells = [...new Map([...shown, ...asked].map((cell) => [addressOf(cell), cell])).values()];
    cells.sort((a, b) => a.row - b.row || a.column - b.column);
    const selected = await this.#selectedOf(table, cells);
    const rows = new Map<number, Node[]>();
    for (const [at, { extents: box, ...cell }] of cells.entries()) {
      const bounds = box && toScreen(box, table.placement);
      const node = Object.assign(partOf(table, Role.tableCell, addressOf(cell), bounds, selected[at] === true), {
        cell,
      });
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

  async #inView(sheet: Sheet, panes: Sheet[]): Promise<Cell[]> {
    const lines = await Promise.all(panes.map((pane) => pane.lines()));
    const [rows, columns] = [
      inOrder(lines.flatMap(({ rows }) => rows)),
      inOrder(lines.flatMap(({ columns }) => columns)),
    ];
    const textsOf = ({ index: row }: Line) => columns.map(({ index: column }) => sheet.textAt({ row, column }));
    const texts = await Promise.all(rows.map((row) => Promise.all(textsOf(row))));
    // To look for an error takes a call, so that is done only among and beside the cells that have a text.
    const [textHeight, textWidth] = usedSize(texts);
    const findErrors = async ({ index: row }: Line, down: number) => {
      const near = columns.slice(0, textWidth + 1);
      const values = near.map(({ index: column }, across) => texts[down]?.[across] || sheet.errorAt({ row, column }));
      return Promise.all(values);
    };
    const values = await Promise.all(rows.slice(0, textHeight + 1).map(findErrors));
    const [height, width] = usedSize(values);
    return rows.slice(0, height).flatMap((row, down) =>
      columns.slice(0, width).map((column, across) => ({
        ...{ row: row.index, column: column.index, text: values[down]?.[across] ?? '' },
        extents: { x: column.start, y: row.start, width: column.size, height: row.size },
      })),
    );
  }

  async #named(sheet: Sheet, panes: Sheet[], places: CellPlace[]): Promise<Cell[]> {
    if (places.length === 0) return [];
    const [rows, columns] = await tableSize(this.#application, sheet.path);
    const read = async (place: CellPlace) => {
      const [text, ...boxes] = await Promise.all([sheet.valueAt(place), ...panes.map((pane) => pane.extentsAt(place))]);
      return { ...place, text, extents: boxes.find(Boolean) };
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
