import { type Application, method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Scope } from '../windows/scope.ts';
import type { TopLevel } from '../windows/top-levels.ts';
import { ComposedNames } from './composed-names.ts';
import { isTextDocument, recogniseEditor } from './documents/editors.ts';
import { isField, withTexts } from './documents/hypertext.ts';
import { finishWebNode, isSelect, prepareWebNode } from './documents/web.ts';
import { markDrift } from './drift.ts';
import { recogniseDropDown } from './drop-downs.ts';
import type { Facts } from './facts.ts';
import type { Inherited } from './inherited.ts';
import { closest, isPage, type Node } from './node.ts';
import {
  centreOf,
  fromScreen,
  overlapOf,
  type Placement,
  placeOnlyChild,
  placePage,
  placeSurface,
  toScreen,
} from './placement.ts';
import { Popups } from './popups.ts';
import { inReadingOrder } from './reading-order.ts';
import { isText, LAYOUT_ROLES } from './roles.ts';
import { isSheet } from './sheets/sheets.ts';
import { readVisibleRows } from './table.ts';

const CLIPPING_ROLES = new Set<number>([Role.scrollPane, Role.viewport]);
const MAX_DEPTH = 200;

/** The only part of a GTK 4 tree that is no widget, and so has no actions. */
const isStackPage = ({ role, interfaces }: Node) => role === Role.panel && !interfaces.has('Action');

/** How much of a window's large parts to read. */
export interface TreeExtent {
  /** The only children to read, for each of these objects. */
  branch?: ReadonlyMap<string, string>;
  /** How many objects that are out of view may be read, of the page at this path. */
  allowanceOf(page: string): number;
}

/** One reading of what a window shows. */
export class TreeReader {
  readonly application: Application;
  readonly #facts: Facts;
  readonly #composed: ComposedNames | undefined;
  readonly #popups: Popups;
  readonly #extent: TreeExtent;
  readonly #signal: AbortSignal;
  /** GTK 3 lists an open menu twice: under its item, and as a window. */
  readonly #listed = new Set<string>();

  constructor(application: Application, facts: Facts, scope: Scope, extent: TreeExtent, signal: AbortSignal) {
    this.application = application;
    this.#facts = facts;
    this.#composed = application.isGtk410OrLater ? new ComposedNames(application, facts) : undefined;
    this.#popups = new Popups(application, facts, scope.xPopups);
    this.#extent = extent;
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

  async read(path: string, given: Inherited, isOnlyChild = false): Promise<Node | undefined> {
    this.#signal.throwIfAborted();
    const facts = this.#facts;
    const { toolkit } = this.application;
    if (this.#listed.has(path) || given.depth > MAX_DEPTH) return undefined;
    const found = await this.#ifShown(path, given);
    if (!found) return undefined;
    const { states, extents, typeInfo, name } = found;
    if (!typeInfo || this.#listed.has(path)) return undefined;
    const { role, roleName, interfaces } = typeInfo;
    const inherited = await this.#popups.enter({ path, role, name, extents }, given);
    const { surface, parent, clip, inPopup, positionUnknown, page } = inherited;
    const mayBeShifted = isOnlyChild && toolkit === 'gtk3' && !CLIPPING_ROLES.has(parent?.role ?? 0);
    const placement =
      mayBeShifted && extents && parent?.bounds
        ? placeOnlyChild(extents, parent.bounds, inherited.placement)
        : inherited.placement;
    const bounds = extents && toScreen(extents, placement);
    const visible = page && !states.showing ? undefined : overlapOf(bounds, clip);
    // A GTK 3 notebook that shows no tabs still has them, around its pages.
    const inView = visible || !parent || given.keepOffscreen || page || (role === Role.pageTab && toolkit !== 'gtk4');
    // A browser hangs its popups on objects that have no place themselves.
    if (!inView && !(this.application.isWeb && !bounds)) return undefined;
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
      placement,
      page: page?.node,
      parent,
      children: [],
    };
    const { isWeb } = this.application;
    if (isWeb) prepareWebNode(node);
    const passive = isText(node) || (LAYOUT_ROLES.has(role) && !states.focusable);
    [node.description, node.actions, node.children] = await Promise.all([
      passive ? '' : facts.description(path),
      !passive && interfaces.has('Action') ? facts.actions(path, role, states) : [],
      this.#readChildren(node, inherited),
    ]);
    if (!inView && node.children.length === 0) return undefined;
    if (isWeb) await finishWebNode(this.application, node);
    else recogniseEditor(node);
    if (toolkit === 'gtk3') await recogniseDropDown(facts, node);
    // An item of a GTK 3 icon view has its caption as its text.
    if (role === Role.icon && !name && interfaces.has('Text')) node.name = await this.application.textOf(path);
    if (this.#composed && parent && !isText(node)) {
      // A hidden page of a stack has no children, and its position is uninitialised memory.
      if (isStackPage(node) && node.children.length === 0) return undefined;
      [node.name, node.description] = await Promise.all([
        this.#composed.name(path, role, name),
        this.#composed.description(path, node.description),
      ]);
    }
    return toolkit === 'qt' && parent?.role === Role.comboBox && inPopup && !this.#popups.isDroppedDown(node)
      ? undefined
      : node;
  }

  /**
   * Tests visibility first, as that rules out most nodes. GTK 4 marks only windows as showing, so its bounds are used.
   */
  async #ifShown(path: string, { parent, keepOffscreen, placement, clip, page }: Inherited) {
    const facts = this.#facts;
    // A GTK 3 icon view does not set `showing` on items that it lays out after they were first queried.
    const isIcon = parent?.role === Role.layeredPane && parent.interfaces.has('Selection');
    // Nor does Writer on a paragraph that was first asked for while it was out of view.
    const byPlace = this.application.toolkit === 'gtk4' || isIcon || closest(parent, isTextDocument) !== undefined;
    const place = byPlace ? await this.application.extentsOf(path) : undefined;
    const state = byPlace ? undefined : await facts.states(path);
    const shown = byPlace ? place && overlapOf(toScreen(place, placement), clip) : state?.showing;
    // LibreOffice calls its formula line defunct, and nothing else, though that is drawn and answers.
    const isMisreported = state?.defunct === true && parent?.role === Role.filler;
    // Once scrolled far, a GTK 3 viewport takes its place to be off the screen.
    const isViewport =
      !shown &&
      state?.visible &&
      parent?.role === Role.scrollPane &&
      (await facts.typeInfo(path))?.role === Role.viewport;
    if (parent && !shown && !keepOffscreen && !isMisreported && !isViewport) {
      if (!page || !state?.visible) return undefined;
      page.node.isCut ||= --page.allowance.left < 0;
      if (page.node.isCut) return undefined;
    }
    const [states, extents, typeInfo, name] = await Promise.all([
      state ?? facts.states(path),
      place ?? this.application.extentsOf(isViewport ? parent.path : path),
      facts.typeInfo(path),
      facts.name(path),
    ]);
    const isThere = isMisreported || (!states?.defunct && (states?.visible || keepOffscreen));
    return states && isThere ? { states, extents, typeInfo, name } : undefined;
  }

  async #readChildren(node: Node, inherited: Inherited): Promise<Node[]> {
    const { application } = this;
    const { toolkit, isWeb } = application;
    const { role, states, interfaces, path } = node;
    if (role === Role.passwordText || (toolkit !== 'gtk3' && !isWeb && role === Role.label)) return [];
    // A browser says that a select's options are showing whenever the select is.
    if (!states.expanded && (await isSelect(application, node))) return [];
    if (this.#popups.isClosedMenu(node)) return [];
    // Its cells are read once all its panes are known.
    if (isSheet(node)) return [];
    const isTable = interfaces.has('Table') && states.managesDescendants;
    const clips =
      toolkit === 'qt' ||
      isTable ||
      isPage(node) ||
      CLIPPING_ROLES.has(role) ||
      (toolkit === 'gtk4' && role === Role.list);
    const hasParts = role === Role.tableCell || role === Role.panel;
    const allowance = inherited.page?.allowance;
    const inside: Inherited = {
      surface: inherited.surface,
      inPopup: inherited.inPopup,
      positionUnknown: inherited.positionUnknown,
      parent: node,
      placement:
        application.isGtk410OrLater && isStackPage(node)
          ? placePage(node.bounds, node.parent?.bounds, node.placement)
          : node.placement,
      clip: clips ? (node.visible ?? inherited.clip) : inherited.clip,
      // The editor of a cell that was out of view keeps that cell's old position.
      keepOffscreen: role === Role.documentSpreadsheet || (inherited.keepOffscreen && hasParts && !node.visible),
      page: isPage(node) ? { node, allowance: allowance ?? { left: this.#extent.allowanceOf(path) } } : inherited.page,
      depth: inherited.depth + 1,
    };
    if (isTable) return readVisibleRows(this, node, inside);
    const all = await this.#facts.children(path);
    const paths = all.filter((child) => child === (this.#extent.branch?.get(path) ?? child));
    // A field with no children is read later, once it is known not to be secure.
    const isHypertext = isWeb
      ? !isField(node) || (states.multiLine && all.length > 0)
      : !node.name && (isText(node) || role === Role.heading);
    const [text, ...read] = await Promise.all([
      isHypertext && interfaces.has('Text') ? application.textOf(path) : undefined,
      ...paths.map((child) => this.read(child, inside, all.length === 1)),
    ]);
    if (text !== undefined) return withTexts(application, node, text, read);
    const children = read.filter((child) => !!child);
    for (const [index, child] of children.entries()) child.index = index;
    if (inherited.page || role === Role.documentText) return children;
    const listsHiddenPages = toolkit === 'gtk4' && !application.isGtk410OrLater;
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
