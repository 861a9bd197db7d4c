import type { Toolkit } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { isRich, isTextDocument } from './documents/editors.ts';
import { descendants, type Node } from './node.ts';
import { ariaRoleOf, clickOf, isText, isToolItem, LAYOUT_ROLES } from './roles.ts';
import { scrollBarsOf } from './scrollers.ts';
import { captionOf, givenName, textsOn, tidy } from './wording.ts';

/** A node that is listed as an element. */
export interface Item {
  node: Node;
  /** The node that receives its actions: usually `node`, but for a GTK 4 drop-down the button inside it. */
  actor: Node;
  role: string;
  label: string;
  parent: Item | undefined;
  /** False if the node or anything around it is insensitive. */
  sensitive: boolean;
  expanded?: boolean;
  context?: string;
  value?: string;
  /** Whether `value` is only a part of what it holds. */
  isPartial?: boolean;
  secure?: boolean;
}

const CAPTIONED = new Set([
  ...['button', 'checkbox', 'radio', 'switch', 'link', 'tab', 'option', 'treeitem', 'generic', 'heading'],
  ...['menuitem', 'menuitemcheckbox', 'menuitemradio', 'cell', 'columnheader', 'rowheader'],
]);
/** Listed only when there is something in them. */
const CONTAINERS = new Set(['group', 'toolbar', 'tablist', 'status', 'menubar', 'alert', 'tooltip']);
/** Their parts, such as a spin button's arrows, are not listed. */
const LEAF_ROLES = new Set(['spinbutton', 'slider', 'scrollbar', 'progressbar', 'meter']);
const SCROLLED_CONTENT = new Set(['table', 'listbox', 'tree', 'textbox']);

const DRAWN_ROLES = new Set<number>([Role.calendar, Role.canvas, Role.drawingArea]);
const MIN_DRAWN_SIZE = 100;

/** Whether it can be used, and has nothing in the tree to show for what it draws. */
export function drawsItself({ role, states, children, visible, page }: Node): boolean {
  if (!states.focusable || children.length > 0) return false;
  const isLarge = visible !== undefined && Math.min(visible.width, visible.height) >= MIN_DRAWN_SIZE;
  return DRAWN_ROLES.has(role) || (isLarge && !page && (role === Role.panel || role === Role.unknown));
}

const isButton = ({ role }: Node) => role === Role.pushButton || role === Role.toggleButton;

/** Chooses which nodes to list, and gives each its role and the label that it carries itself. */
class Lister {
  readonly items: Item[] = [];
  readonly #toolkit: Toolkit;
  /** Texts and parts that are already accounted for by the element around them. */
  readonly #absorbed = new Set<Node>();

  constructor(toolkit: Toolkit) {
    this.#toolkit = toolkit;
  }

  visit(node: Node, parent: Item | undefined, around: boolean, role = this.#roleOf(node)): void {
    // Only GTK 4 leaves the inside of a disabled container sensitive. GTK 3 leaves some containers insensitive.
    const inherited = this.#toolkit === 'gtk4' ? around && node.states.sensitive : true;
    const item = role && !this.#absorbed.has(node) ? this.#itemOf(node, role, parent, inherited) : undefined;
    const count = item ? this.items.push(item) : 0;
    if (item && (LEAF_ROLES.has(item.role) || (isRich(node) && !isTextDocument(node)))) return;
    // A GTK 3 page is inside its tab, and follows the tabs here.
    const pages =
      this.#toolkit !== 'gtk4' && role === 'tablist' ? node.children.flatMap(({ children }) => children) : [];
    if (!(this.#toolkit === 'gtk3' && node.role === Role.pageTab)) {
      for (const child of node.children) this.visit(child, item ?? parent, inherited);
    }
    if (item && this.items.length === count && CONTAINERS.has(item.role) && this.#isEmpty(item)) this.items.pop();
    if (this.#toolkit === 'gtk3') for (const page of pages) this.visit(page, parent, inherited);
  }

  #isEmpty({ role, label }: Item): boolean {
    return label === '' || role === 'group' || role === 'toolbar' || role === 'tablist';
  }

  #roleOf(node: Node): string | undefined {
    const toolkit = this.#toolkit;
    const role = ariaRoleOf(node, toolkit);
    if (!node.bounds && role === 'tab') return undefined;
    // A GTK 4 menu button is a button around the real one.
    if (role === 'button' && !clickOf(node, toolkit) && node.children.some(isButton)) return undefined;
    if (role === 'text') return tidy(node.name) ? role : undefined;
    if (role || isToolItem(node)) return role;
    const named = givenName(node, toolkit) !== '';
    if (node.role === Role.image || node.role === Role.icon) return named && toolkit !== 'gtk3' ? 'img' : undefined;
    if (scrollBarsOf(node, toolkit).length > 0) {
      const content = descendants(node, (inner) => !ariaRoleOf(inner, toolkit)).flatMap(
        (inner) => ariaRoleOf(inner, toolkit) ?? [],
      );
      const [only, ...more] = content.filter((name) => name !== 'scrollbar');
      return named || more.length > 0 || !SCROLLED_CONTENT.has(only ?? '') ? 'group' : undefined;
    }
    if (drawsItself(node)) return 'generic';
    return named && (LAYOUT_ROLES.has(node.role) || node.role === Role.scrollPane) ? 'group' : undefined;
  }

  #itemOf(node: Node, role: string, parent: Item | undefined, inherited: boolean): Item {
    const toolkit = this.#toolkit;
    const item: Item = { node, actor: node, role, label: '', parent, sensitive: inherited && node.states.sensitive };
    if (role === 'generic' && drawsItself(node) && node.parent)
      item.label = givenName(node, toolkit) || givenName(node.parent, toolkit);
    else if (CAPTIONED.has(role)) item.label = captionOf(node, toolkit);
    else if (role === 'text') item.label = node.page ? tidy(node.name) : node.name.trim();
    // Qt names a tab bar after its current tab.
    else if (role !== 'tablist' && role !== 'row' && role !== 'listitem') item.label = givenName(node, toolkit);

    const ownText = toolkit === 'gtk4' || role !== 'tab';
    if (CAPTIONED.has(role) && ownText) {
      for (const text of textsOn(node))
        if (item.label.includes(tidy(text.name)) || node.inPopup) this.#absorbed.add(text);
      for (const inner of descendants(node)) if (inner.role === Role.image && item.label) this.#absorbed.add(inner);
    }
    const title = role === 'group' && textsOn(node).find(({ name }) => tidy(name) === item.label);
    if (title) this.#absorbed.add(title);
    if (role === 'combobox') this.#takeComboParts(item);

    const wrapper = role === 'button' && node.parent && isButton(node.parent) ? node.parent : undefined;
    const opens =
      role === 'combobox' ||
      wrapper ||
      node.actions.includes('showmenu') ||
      (role === 'menuitem' && node.role === Role.menu);
    if (opens && (role !== 'button' || wrapper) && !node.page && !node.standsFor)
      item.expanded = descendants(wrapper ?? node).some((inner) => inner.inPopup);
    else if (node.states.expandable || node.standsFor) item.expanded = node.states.expanded;
    return item;
  }

  /** A combo box is listed as one element. If it is editable, its text field is that element's node. */
  #takeComboParts(item: Item): void {
    const { node } = item;
    if (node.page) return;
    const parts = descendants(node, ({ inPopup }) => inPopup === node.inPopup).filter(
      ({ inPopup }) => inPopup === node.inPopup,
    );
    for (const part of parts) this.#absorbed.add(part);
    item.actor = clickOf(node, this.#toolkit) ? node : (parts.find(isButton) ?? node);
    const field = parts.find(({ interfaces }) => interfaces.has('EditableText'));
    if (field) item.node = field;
    const texts = parts.filter((part) => isText(part) && tidy(part.name)).map(({ name }) => tidy(name));
    // A libadwaita row has no button. It shows its title and then its choice.
    if (this.#toolkit === 'gtk4' && item.actor === node && texts.length > 1)
      [item.label, item.value] = [texts[0] ?? '', texts.at(-1)];
    else if (this.#toolkit === 'gtk4') item.value = captionOf(item.actor, this.#toolkit);
    else if (this.#toolkit === 'qt' || (field && !node.standsFor)) [item.value, item.label] = [item.label, ''];
    if (item.label === item.value) item.label = '';
  }
}

/** The elements of one window, dialog or popup, in reading order. */
export function listItems(root: Node, role: string | undefined, toolkit: Toolkit): Item[] {
  const lister = new Lister(toolkit);
  lister.visit(root, undefined, true, role);
  const [first] = lister.items;
  if (first && (role === 'window' || role === 'dialog'))
    first.label = role === 'dialog' ? tidy(root.surface.title) : '';
  return lister.items;
}
