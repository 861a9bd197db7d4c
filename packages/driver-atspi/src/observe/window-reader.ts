import { type ComputerUseElement, ComputerUseError, describeElement } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import type { Application } from '../bus/application.ts';
import { drawnWindows, type Scope, scopeOf, withoutForeignPopups } from '../windows/scope.ts';
import type { TopLevel, TopLevels } from '../windows/top-levels.ts';
import { enclose } from '../x11/geometry.ts';
import type { Point } from '../x11/types.ts';
import { actionsOf, isCheckable, isEditable, isSelectable } from './abilities.ts';
import { addContexts } from './context.ts';
import { Facts } from './facts.ts';
import { type Item, listItems } from './items.ts';
import { labelItems } from './labels.ts';
import { descendants, type Node } from './node.ts';
import { TreeReader } from './tree.ts';
import { MAX_TEXT_LENGTH, Values } from './values.ts';

/** An element, with the node behind it. */
export interface Entry {
  element: ComputerUseElement;
  item: Item;
}

/** The granted window at one moment. */
export interface View {
  scope: Scope;
  roots: Node[];
  /** By ref, in reading order. */
  entries: Map<string, Entry>;
  notices: string[];
}

/** Reads one window with its dialogs and menus. Between readings it keeps the refs, and which fields are secure. */
export class WindowReader {
  readonly application: Application;
  readonly #topLevels: TopLevels;
  readonly #path: string;
  readonly #facts: Facts;
  readonly #values: Values;
  /** Refs by path, which no toolkit reuses for another object. */
  readonly #refs = new Map<string, string>();
  #foreign: ReadonlySet<string> = new Set();

  constructor(application: Application, topLevels: TopLevels, path: string) {
    this.application = application;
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

  async read(signal: AbortSignal): Promise<View> {
    const [candidate] = await Promise.all([this.scope(), this.#facts.refresh()]);
    const { main, dialogs, popups, blocked } = candidate;
    const reader = new TreeReader(this.application, this.#facts, candidate, signal);
    const readAll = (surfaces: TopLevel[]) => Promise.all(surfaces.map((surface) => reader.readSurface(surface)));
    // Windows blocked by a modal dialog are listed after it. Popups are read last, as most are also inside a window.
    const windows = [main, ...dialogs].sort((a, b) => Number(blocked.has(a)) - Number(blocked.has(b)));
    const roots = [...(await readAll(windows)), ...(await readAll(popups))].filter((root) => !!root);

    const popovers = roots
      .flatMap((root) => descendants(root))
      .filter(({ inPopup, parent }) => inPopup && !parent?.inPopup);
    const scope = withoutForeignPopups(
      candidate,
      popovers.flatMap(({ bounds, positionUnknown }) => (positionUnknown ? [] : (bounds ?? []))),
    );
    const notices = noticesOf(scope);
    const cut: Item[] = [];
    const items = (await Promise.all(roots.map((root) => this.#itemsOf(root, scope, cut)))).flat();
    const drawn = drawnWindows(scope);
    const origin = drawn.length > 0 ? enclose(drawn.map(({ body }) => body)) : { x: 0, y: 0 };
    const entries = new Map<string, Entry>();
    for (const item of items) {
      const element = this.#elementOf(item, scope, origin);
      entries.set(element.ref, { element, item });
      if (cut.includes(item)) {
        notices.push(`The value of the ${describeElement(element)} is only its first ${MAX_TEXT_LENGTH} characters.`);
      }
    }
    return { scope, roots, entries, notices };
  }

  async #itemsOf(root: Node, scope: Scope, cut: Item[]): Promise<Item[]> {
    const { application } = this;
    const { surface } = root;
    const role = surface === scope.main ? 'window' : surface.popup ? undefined : 'dialog';
    const listed = listItems(root, role, application.toolkit);
    const fill = async (item: Item) => (await this.#values.fill(item)) && cut.push(item);
    const choices = new Set(listed.filter(({ role, value }) => role === 'combobox' && value === undefined));
    await Promise.all([...choices].map(fill));
    // GTK 3 names a combo box after its choice, unless the application has named it.
    for (const item of choices) if (item.label === item.value) item.label = '';
    const items = await labelItems(application, listed);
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

  #elementOf(item: Item, scope: Scope, origin: Point): ComputerUseElement {
    const { node, role, label, value, context, expanded, secure = false } = item;
    const { states, bounds } = node;
    const enabled = item.sensitive && !scope.blocked.has(node.surface);
    const actions = enabled && !secure ? actionsOf(item, this.application.toolkit) : [];
    const element: ComputerUseElement = { ref: this.#refOf(item), role, enabled, secure, actions };
    if (label) element.label = label;
    if (value !== undefined) element.value = value;
    if (item.parent) element.parent = this.#refOf(item.parent);
    if (context) element.context = context;
    if (expanded !== undefined) element.expanded = expanded;
    const checked = checkedOf(item);
    if (checked !== undefined) element.checked = checked;
    if (isSelectable(item)) element.selected = isSelected(item, this.application.toolkit);
    if (isFocused(item)) element.focused = true;
    if (role === 'textbox' && !secure && !isEditable(item)) element.readOnly = true;
    if (states.invalidEntry && !secure) element.invalid = node.description || 'invalid';
    if (!node.visible && node.parent) element.offscreen = true;
    if (bounds && !node.positionUnknown) element.bounds = { ...bounds, x: bounds.x - origin.x, y: bounds.y - origin.y };
    return element;
  }
}

const isInsideSecure = (item: Item | undefined): boolean =>
  item !== undefined && (item.secure || isInsideSecure(item.parent));

/** A GTK 4 toggle button is recognisable only while pressed. One that opens a menu reports `expanded` instead. */
function checkedOf(item: Item): ComputerUseElement['checked'] {
  const { checked, pressed, indeterminate } = item.node.states;
  if (item.expanded !== undefined && item.role !== 'cell') return undefined;
  if (isCheckable(item)) return indeterminate ? 'mixed' : checked;
  return checked || (pressed && !item.node.actions.includes('showmenu')) || undefined;
}

/** Qt marks the current tab as focused and not as selected. */
const isSelected = ({ node, role }: Item, toolkit: string) =>
  node.states.selected || (toolkit === 'qt' && role === 'tab' && node.states.focused);

function isFocused({ node, actor, role }: Item): boolean {
  if (role === 'tab' || role === 'row') return false;
  return (
    node.states.focused ||
    actor.states.focused ||
    (role === 'spinbutton' && descendants(node).some(({ states }) => states.focused))
  );
}

function noticesOf({ main, modal, foreignModal }: Scope): string[] {
  const notices = [
    modal &&
      `The dialog${modal.title ? ` ${quote(modal.title)}` : ''} must be answered first. What waits for it is listed as disabled.`,
    foreignModal &&
      'The application shows a dialog that is not known to be this window’s. Nothing can be done until a person answers it.',
    !main.x &&
      'This window was not found on an X server, as under Wayland, so it takes no keys or pointer and gives no screenshot.',
    main.x?.viewable === false && 'The window is minimised or on another workspace.',
  ];
  return notices.filter((notice) => typeof notice === 'string');
}
