import { ComputerUseError, Echoes } from '@computer-exec/program-api';
import { Stopwatch } from '@computer-exec/utils';
import type { Application } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { drawnWindows, type Scope, scopeOf, withoutForeignPopups } from '../windows/scope.ts';
import type { TopLevel, TopLevels } from '../windows/top-levels.ts';
import { enclose } from '../x11/geometry.ts';
import type { Display } from '../x11/types.ts';
import { addContexts } from './context.ts';
import { correctFocus } from './documents/editors.ts';
import { hideSplitEchoes } from './documents/split-echoes.ts';
import { relabel } from './documents/web.ts';
import { type Entry, elementOf } from './elements.ts';
import { Facts } from './facts.ts';
import { type Item, listItems } from './items.ts';
import { labelItems } from './labels.ts';
import { descendants, isPage, type Node } from './node.ts';
import { noticesOf } from './notices.ts';
import type { CellsWanted } from './sheets/address.ts';
import { isSheet, Sheets } from './sheets/sheets.ts';
import { TreeReader } from './tree.ts';
import { Values } from './values.ts';

export type { Entry };

/** How much to read, where that is not the usual amount. */
export interface Extent {
  /** By default those in view. */
  cells?: CellsWanted;
  /** Only the sheet, unless a dialog or a menu is open. */
  sheetOnly?: boolean;
  /** All of a web page, however large. */
  wholePages?: boolean;
}

/** The granted window at one moment. */
export interface View {
  scope: Scope;
  extent: Extent;
  roots: Node[];
  /** By ref, in reading order. */
  entries: Map<string, Entry>;
  notices: string[];
  /** The sheet that is shown, if any. */
  sheet: Node | undefined;
  /** Whether a web page is still loading. */
  busy: boolean;
}

/** Each costs a few calls in every reading. */
const MAX_OUT_OF_VIEW = 1500;
const MAX_OUT_OF_VIEW_WHOLE = 50_000;

const isLoading = (node: Node) =>
  isPage(node)
    ? node.states.busy || (!node.page && !node.bounds)
    : node.role === Role.internalFrame && !node.page && node.children.length === 0;

/** Reads one window with its dialogs and menus. Between readings it keeps the refs, and which fields are secure. */
export class WindowReader {
  readonly application: Application;
  readonly sheets: Sheets;
  /** Finds the grant's secrets in what the application shows. */
  echoes = new Echoes();
  /** Runs while the window is read again and again, until it stands still. */
  readonly waiting = new Stopwatch();
  readonly #topLevels: TopLevels;
  readonly #path: string;
  readonly #display: Display | undefined;
  readonly #facts: Facts;
  readonly #values: Values;
  /** Refs by path, which no toolkit reuses for another object. */
  readonly #refs = new Map<string, string>();
  readonly #largePages = new Set<string>();
  #foreign: ReadonlySet<string> = new Set();
  /** The way from the window to its sheet's document, when that was last seen. */
  #branch: Map<string, string> | undefined;

  constructor(application: Application, topLevels: TopLevels, path: string, display: Display | undefined) {
    this.#display = display;
    this.application = application;
    this.sheets = new Sheets(application);
    this.#topLevels = topLevels;
    this.#path = path;
    this.#facts = new Facts(application);
    this.#values = new Values(application, this.#facts);
  }

  /** Every secure field that has been seen, in view or not. */
  get securePaths(): ReadonlySet<string> {
    return this.#values.secure;
  }

  async scope(): Promise<Scope> {
    const { topLevels, xWindows } = await this.#topLevels.read();
    const main = topLevels.find(({ path }) => path === this.#path);
    if (!main) throw new ComputerUseError('target_lost', 'The window has been closed.');
    const scope = scopeOf(main, topLevels, xWindows, this.application.toolkit, this.#foreign);
    this.#foreign = scope.foreign;
    return scope;
  }

  async read(signal: AbortSignal, extent: Extent = {}): Promise<View> {
    const { candidate, roots, nodes, sheet } = await this.#readTree(signal, extent);
    const popovers = nodes.filter(({ inPopup, parent }) => inPopup && !parent?.inPopup);
    const scope = withoutForeignPopups(
      candidate,
      popovers.flatMap(({ bounds, positionUnknown }) => (positionUnknown ? [] : (bounds ?? []))),
    );
    const items = (await Promise.all(roots.map((root) => this.#itemsOf(root, scope)))).flat();
    const drawn = drawnWindows(scope);
    const origin = drawn.length > 0 ? enclose(drawn.map(({ body }) => body)) : { x: 0, y: 0 };
    const setting = { scope, origin, toolkit: this.application.toolkit, refOf: (item: Item) => this.#refOf(item) };
    const entries = new Map<string, Entry>();
    for (const item of items) {
      const element = this.echoes.hideIn(elementOf(item, setting));
      entries.set(element.ref, { element, item });
    }
    const notices = noticesOf(scope, entries.values());
    return { scope, extent, roots, entries, notices, sheet, busy: nodes.some(isLoading) };
  }

  async #readTree(signal: AbortSignal, extent: Extent): Promise<Tree> {
    const branch = extent.sheetOnly ? this.#branch : undefined;
    const [candidate] = await Promise.all([this.scope(), this.#facts.refresh(!branch)]);
    const { main, dialogs, popups, xPopups, blocked } = candidate;
    const readAll = () => this.#readTree(signal, { ...extent, sheetOnly: false });
    if (branch && (dialogs.length > 0 || popups.length > 0 || xPopups.some(({ tooltip }) => !tooltip)))
      return readAll();
    const allowanceOf = (page: string) =>
      extent.wholePages ? MAX_OUT_OF_VIEW_WHOLE : this.#largePages.has(page) ? 0 : MAX_OUT_OF_VIEW;
    const treeExtent = { branch, allowanceOf };
    const reader = new TreeReader(this.application, this.#facts, candidate, treeExtent, signal);
    const readEach = (surfaces: TopLevel[]) => Promise.all(surfaces.map((surface) => reader.readSurface(surface)));
    // Windows blocked by a modal dialog are listed after it. Popups are read last, as most are also inside a window.
    const windows = [main, ...dialogs].sort((a, b) => Number(blocked.has(a)) - Number(blocked.has(b)));
    const roots = [...(await readEach(windows)), ...(await readEach(popups))].filter((root) => !!root);
    const look = async () => main.x && this.#display?.digest(main.x).catch(() => undefined);
    await this.sheets.fill(roots, extent.cells ?? { inView: true, named: [] }, !branch, look);
    const nodes = roots.flatMap((root) => descendants(root));
    const sheet = nodes.find(isSheet);
    if (branch && !sheet) return readAll();
    correctFocus(nodes, sheet);
    const holder = sheet?.panes?.length === 1 ? sheet.parent : sheet?.parent?.parent;
    this.#branch = holder && branchTo(holder);
    if (!branch) this.#facts.noteUse(nodes.filter((node) => !node.identity).length);
    // Which objects fell within the allowance is chance, so such a page is read again with none.
    const large = nodes.flatMap((node) => (node.isCut ? topPageOf(node).path : []));
    if (extent.wholePages || large.every((page) => this.#largePages.has(page)))
      return { candidate, roots, nodes, sheet };
    for (const page of large) this.#largePages.add(page);
    return readAll();
  }

  async #itemsOf(root: Node, scope: Scope): Promise<Item[]> {
    const { application } = this;
    const { surface } = root;
    const role = surface === scope.main ? 'window' : surface.popup ? undefined : 'dialog';
    if (application.isWeb) hideSplitEchoes(root, this.echoes);
    const listed = listItems(root, role, application.toolkit);
    const fill = (item: Item) => this.#values.fill(item, this.echoes);
    const isChoice = ({ role, value, node }: Item) =>
      role === 'combobox' && value === undefined && !node.interfaces.has('EditableText');
    const choices = new Set(listed.filter(isChoice));
    await Promise.all([...choices].map(fill));
    // GTK 3 names a combo box after its choice, unless the application has named it.
    for (const item of choices) if (item.label === item.value && !item.node.page) item.label = '';
    const captions = new Set(application.isWeb ? await relabel(application, root, listed) : []);
    const items = (await labelItems(application, listed)).filter((item) => !captions.has(item));
    await Promise.all([
      addContexts(application, items),
      ...items.filter((item) => item.secure || !choices.has(item)).map(fill),
    ]);
    return items.filter(({ parent }) => !isInsideSecure(parent));
  }

  #refOf({ node }: Item): string {
    const { path, identity = path } = node;
    const ref = this.#refs.get(identity) ?? `e${this.#refs.size + 1}`;
    this.#refs.set(identity, ref);
    return ref;
  }
}

interface Tree {
  candidate: Scope;
  roots: Node[];
  nodes: Node[];
  sheet: Node | undefined;
}

const topPageOf = (page: Node): Node => (page.page ? topPageOf(page.page) : page);

const branchTo = ({ path, parent }: Node): Map<string, string> =>
  parent ? branchTo(parent).set(parent.path, path) : new Map();

const isInsideSecure = (item: Item | undefined): boolean =>
  item !== undefined && (item.secure || isInsideSecure(item.parent));
