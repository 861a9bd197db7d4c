import { type Application, method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Scope } from '../windows/scope.ts';
import type { TopLevel } from '../windows/top-levels.ts';
import type { Rectangle, XWindow } from '../x11/types.ts';
import { ComposedNames } from './composed-names.ts';
import { markDrift } from './drift.ts';
import { type Facts, readActions } from './facts.ts';
import type { Inherited } from './inherited.ts';
import type { Node } from './node.ts';
import {
  centreOf,
  fromScreen,
  overlapOf,
  type Placement,
  placePage,
  placePopover,
  placeSurface,
  toScreen,
} from './placement.ts';
import { inReadingOrder } from './reading-order.ts';
import { isText, LAYOUT_ROLES } from './roles.ts';
import { readVisibleRows } from './table.ts';

const CLIPPING_ROLES = new Set<number>([Role.scrollPane, Role.viewport]);
const MENU_ROLES = new Set<number>([Role.menu, Role.popupMenu]);
const MAX_DEPTH = 200;

/** The only part of a GTK 4 tree that is no widget, and so has no actions. */
const isStackPage = ({ role, interfaces }: Node) => role === Role.panel && !interfaces.has('Action');

/** One reading of what a window shows. */
export class TreeReader {
  readonly application: Application;
  readonly #facts: Facts;
  readonly #composed: ComposedNames | undefined;
  readonly #scope: Scope;
  readonly #signal: AbortSignal;
  /** GTK 3 lists an open menu twice: under its item, and as a window. */
  readonly #listed = new Set<string>();

  constructor(application: Application, facts: Facts, scope: Scope, signal: AbortSignal) {
    this.application = application;
    this.#facts = facts;
    this.#composed = application.isGtk410OrLater ? new ComposedNames(application, facts) : undefined;
    this.#scope = scope;
    this.#signal = signal;
  }

  async readSurface(surface: TopLevel): Promise<Node | undefined> {
    const placement = placeSurface(surface, this.application.toolkit);
    const atRoot = { inPopup: surface.popup, positionUnknown: !surface.x, keepOffscreen: false, depth: 0 };
    const root = await this.read(surface.path, {
      surface,
      parent: undefined,
      placement,
      clip: undefined,
      ...atRoot,
    });
    if (root && this.application.isGtk410OrLater) markDrift(root, placement.scale);
    return root;
  }

  async read(path: string, given: Inherited): Promise<Node | undefined> {
    this.#signal.throwIfAborted();
    const facts = this.#facts;
    const { toolkit } = this.application;
    if (this.#listed.has(path) || given.depth > MAX_DEPTH) return undefined;
    const found = await this.#ifShown(path, given);
    if (!found) return undefined;
    const { states, extents, typeInfo, name } = found;
    if (!typeInfo || this.#listed.has(path)) return undefined;
    const { role, roleName, interfaces } = typeInfo;
    const inherited = (await this.#isGtk410Popover(path, extents, given))
      ? { ...given, inPopup: true, clip: undefined }
      : this.#enterPopup(role, name, extents, given);
    const { surface, parent, placement, clip, inPopup, positionUnknown } = inherited;
    const bounds = extents && toScreen(extents, placement);
    const visible = overlapOf(bounds, clip);
    // A GTK 3 notebook that shows no tabs still has them, around its pages.
    const inView = visible || !parent || given.keepOffscreen || (role === Role.pageTab && toolkit !== 'gtk4');
    if (!inView) return undefined;
    this.#listed.add(path);

    const node: Node = {
      path,
      role,
      roleName,
      name,
      description: '',
      states,
      interfaces,
      actions: [],
      bounds,
      visible,
      surface,
      inPopup,
      positionUnknown,
      parent,
      children: [],
    };
    const passive = isText(node) || (LAYOUT_ROLES.has(role) && !states.focusable);
    [node.description, node.actions, node.children] = await Promise.all([
      passive ? '' : facts.description(path),
      !passive && interfaces.has('Action') ? facts.actions(path, role, states) : [],
      this.#readChildren(node, inherited),
    ]);
    // An item of a GTK 3 icon view has its caption as its text.
    if (role === Role.icon && !name && interfaces.has('Text')) node.name = await this.application.captionOf(path);
    if (this.#composed && parent && !isText(node)) {
      // A hidden page of a stack has no children, and its position is uninitialised memory.
      if (isStackPage(node) && node.children.length === 0) return undefined;
      [node.name, node.description] = await Promise.all([
        this.#composed.name(path, role, name),
        this.#composed.description(path, node.description),
      ]);
    }
    return toolkit === 'qt' && parent?.role === Role.comboBox && inPopup && !this.#isDroppedDown(node)
      ? undefined
      : node;
  }

  /**
   * Tests visibility first, as that rules out most nodes. GTK 4 marks only windows as showing, so its bounds are used.
   */
  async #ifShown(path: string, { parent, keepOffscreen, placement, clip }: Inherited) {
    const facts = this.#facts;
    // A GTK 3 icon view does not set `showing` on items that it lays out after they were first queried.
    const isIcon = parent?.role === Role.layeredPane && parent.interfaces.has('Selection');
    const byPlace = this.application.toolkit === 'gtk4' || isIcon;
    const place = byPlace ? await this.application.extentsOf(path) : undefined;
    const state = byPlace ? undefined : await facts.states(path);
    const shown = byPlace ? place && overlapOf(toScreen(place, placement), clip) : state?.showing;
    if (parent && !shown && !keepOffscreen) return undefined;
    const [states, extents, typeInfo, name] = await Promise.all([
      state ?? facts.states(path),
      place ?? this.application.extentsOf(path),
      facts.typeInfo(path),
      facts.name(path),
    ]);
    return states && !states.defunct && (states.visible || keepOffscreen)
      ? { states, extents, typeInfo, name }
      : undefined;
  }

  /** Qt says that a combo box's list is showing whenever the box is. */
  #isDroppedDown({ bounds, children, surface }: Node): boolean {
    if (!surface.x) return children.some(({ states }) => states.focused);
    const fits = ({ bounds: popup, tooltip }: XWindow) =>
      !tooltip && bounds && Math.abs(popup.x - bounds.x) < 16 && overlapOf(bounds, popup)?.height === bounds.height;
    return this.#scope.xPopups.some(fits);
  }

  /** From GTK 4.10 a popover has no role or name of its own. Only windows and popovers have `default.activate`. */
  async #isGtk410Popover(path: string, extents: Rectangle | undefined, { parent, placement }: Inherited) {
    if (!this.application.isGtk410OrLater || !parent || !extents) return false;
    if (!this.#scope.xPopups.some(({ bounds }) => overlapOf(toScreen(extents, placement), bounds))) return false;
    const [action] = await readActions(this.application, path);
    return action === 'default.activate' || (await this.#facts.typeInfo(path))?.role === Role.menu;
  }

  #enterPopup(role: number, name: string, extents: Rectangle | undefined, inherited: Inherited): Inherited {
    const { parent, placement } = inherited;
    if (!parent || !extents || this.application.isGtk410OrLater) return inherited;
    const popup = () => ({ ...inherited, inPopup: true, clip: undefined });
    if (this.application.toolkit === 'gtk4') {
      if (role !== Role.menu && !/^\w+Popover(Menu)?$/.test(name)) return inherited;
      const placed =
        parent.bounds && placePopover(toScreen(extents, placement), parent.bounds, placement, this.#scope.xPopups);
      return { ...popup(), placement: placed ?? placement, positionUnknown: !placed };
    }
    const dropsDown = parent.role === Role.comboBox && (role === Role.list || MENU_ROLES.has(role));
    return dropsDown || role === Role.popupMenu || MENU_ROLES.has(parent.role) ? popup() : inherited;
  }

  async #readChildren(node: Node, inherited: Inherited): Promise<Node[]> {
    const { toolkit } = this.application;
    if (node.role === Role.passwordText || (toolkit !== 'gtk3' && node.role === Role.label)) return [];
    const isTable = node.interfaces.has('Table') && node.states.managesDescendants;
    const clips =
      toolkit === 'qt' || isTable || CLIPPING_ROLES.has(node.role) || (toolkit === 'gtk4' && node.role === Role.list);
    const inside: Inherited = {
      surface: inherited.surface,
      inPopup: inherited.inPopup,
      positionUnknown: inherited.positionUnknown,
      parent: node,
      placement:
        this.application.isGtk410OrLater && isStackPage(node)
          ? placePage(node, inherited.placement)
          : inherited.placement,
      clip: clips ? node.visible : inherited.clip,
      keepOffscreen: inherited.keepOffscreen && node.role === Role.tableCell && !node.visible,
      depth: inherited.depth + 1,
    };
    if (isTable) return readVisibleRows(this, node, inside);
    const paths = await this.#facts.children(node.path);
    const children = (await Promise.all(paths.map((path) => this.read(path, inside)))).filter((child) => !!child);
    for (const [index, child] of children.entries()) child.index = index;
    const listsHiddenPages = toolkit === 'gtk4' && !this.application.isGtk410OrLater;
    return inReadingOrder(listsHiddenPages ? await this.#withoutHiddenPages(children, inherited.placement) : children);
  }

  /**
   * A GTK 4 page that was once shown keeps its bounds, over the current page. Only `Contains` shows that it is hidden.
   */
  async #withoutHiddenPages(siblings: Node[], placement: Placement): Promise<Node[]> {
    if (siblings.length > 100) return siblings;
    const drawn = siblings.map(async (node) => {
      const { bounds, path, role, inPopup } = node;
      if (!bounds || role === Role.scrollBar || inPopup !== node.parent?.inPopup) return true;
      const centre = { ...centreOf(bounds), width: 1, height: 1 };
      const stacked = siblings.some((other) => other !== node && other.bounds && overlapOf(centre, other.bounds));
      if (!stacked) return true;
      const { x, y } = fromScreen(centre, placement);
      const contains = method(path, 'Component', 'Contains', 'iiu', x, y, this.application.coordinates);
      return (await this.application.ask<boolean>(contains)) !== false;
    });
    const answers = await Promise.all(drawn);
    return siblings.filter((_, index) => answers[index]);
  }
}
