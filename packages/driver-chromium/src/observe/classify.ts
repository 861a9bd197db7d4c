import type { ComputerUseActionKind } from '@computer-exec/program-api';
import type { Steps } from '@computer-exec/utils';
import { type AxNode, FIELDS, isControl, nameOf, PRESSABLE, property, roleOf, TOGGLES } from './accessibility.ts';
import { delegatesOf } from './delegation.ts';
import { type DomDocument, type DomNode, isInside, isPausePoint } from './dom.ts';
import { findLabels } from './labels.ts';

export const FRAME_TAGS = new Set(['iframe', 'frame', 'object', 'embed']);
/** A listener on one of these serves the whole page, or the control that a label names. */
const NEVER_GENERIC = new Set(['html', 'body', 'label', '#text', '#document']);

export interface Classification {
  /** The nodes that are elements. */
  roles: Map<DomNode, string>;
  /** Nodes that handle clicks although their role does not say so. */
  clickable: Set<DomNode>;
  /** Nodes with a control somewhere inside. */
  holdsControl: Set<DomNode>;
  /** Controls with the `<label>` that names them, where the browser makes no such link. */
  unlinkedLabels: Map<DomNode, DomNode>;
}

function addAncestors(set: Set<DomNode>, node: DomNode): void {
  for (let at = node.parent; at && !set.has(at); at = at.parent) set.add(at);
}

/** The browser drops the role of an item that is not directly in its list, though the page still uses it as one. */
export function droppedRole({ attributes }: DomNode, ax: AxNode | undefined): string | undefined {
  const declared = attributes.get('role');
  const dropped = ax?.ignored === false && ax.role?.value === 'generic';
  return dropped && (declared === 'option' || declared === 'treeitem') ? declared : undefined;
}

function holdsToggle(dom: DomDocument, roles: ReadonlyMap<DomNode, string>, label: DomNode): boolean {
  return dom.nodes.slice(label.index, label.end).some((node) => TOGGLES.has(roles.get(node) ?? ''));
}

/** Picks the nodes that are elements: those with a role, and those without one that can be clicked or scrolled. */
export function* classify(dom: DomDocument, tree: ReadonlyMap<number, AxNode>): Steps<Classification> {
  const roles = new Map<DomNode, string>();
  const clickable = new Set<DomNode>();
  const holdsControl = new Set<DomNode>();
  const modal = dom.nodes.findLast(({ tag, id }) => tag === 'dialog' && property(tree.get(id), 'modal'));
  const inaccessible = new Set<DomNode | undefined>();
  const inControl = new Set<DomNode | undefined>();

  for (const node of dom.nodes) {
    if (isPausePoint(node.index)) yield;
    const { attributes, parent } = node;
    const ax = tree.get(node.id);
    const role = FRAME_TAGS.has(node.tag) && ax?.ignored === false ? 'iframe' : (roleOf(ax) ?? droppedRole(node, ax));
    if (role) roles.set(node, role);
    if (role && isControl(role)) addAncestors(holdsControl, node);
    if (inControl.has(parent) || (role && isControl(role))) inControl.add(node);
    if (inaccessible.has(parent) || attributes.has('inert') || attributes.get('aria-hidden') === 'true')
      inaccessible.add(node);
  }

  const isInaccessible = (node: DomNode) => inaccessible.has(node) || (modal !== undefined && !isInside(node, modal));

  const unlinkedLabels = new Map<DomNode, DomNode>();
  const labels = findLabels(dom);
  for (const [node, label] of labels) {
    const type = node.tag === 'input' ? node.attributes.get('type')?.toLowerCase() : undefined;
    const undrawn = (type === 'checkbox' || type === 'radio') && !node.layout?.visible;
    if (undrawn && !isInaccessible(node) && !isInaccessible(label) && !holdsToggle(dom, roles, label)) {
      roles.set(node, type);
      addAncestors(holdsControl, node);
      unlinkedLabels.set(node, label);
    } else if (roles.get(node) === 'combobox' && (node.tag === 'span' || node.tag === 'div')) {
      if (!node.attributes.has('aria-label')) unlinkedLabels.set(node, label);
    }
  }
  // The nodes inside a label count as part of its control.
  for (const [node, label] of labels) {
    if (roles.has(node))
      for (const part of dom.nodes.slice(label.index, label.end)) if (!part.clickable) inControl.add(part);
  }

  // Nodes that contain text or an image outside any control.
  const hasOwnContent = new Set<DomNode>();
  for (const node of dom.nodes) {
    const content = node.tag === 'img' || (node.tag === '#text' && node.text.trim() !== '');
    if (content && node.layout?.visible && !inControl.has(node)) addAncestors(hasOwnContent, node);
  }
  const holdsWidget = new Set(holdsControl);

  function addClickable(node: DomNode): void {
    clickable.add(node);
    addAncestors(holdsControl, node);
    if (!roles.has(node)) roles.set(node, 'generic');
  }

  // Inner nodes first: a listener on a node that contains controls is usually event delegation for them.
  for (const node of dom.nodes.toReversed()) {
    if (isPausePoint(node.index)) yield;
    const { layout, tag } = node;
    if (!layout?.visible || NEVER_GENERIC.has(tag) || tag.startsWith('::')) continue;
    if (isInaccessible(node)) continue;
    const ax = tree.get(node.id);
    const wrapper = holdsWidget.has(node) && !hasOwnContent.has(node);
    const pointer = layout.pointer && !node.parent?.layout?.pointer && !wrapper;
    const handlesClicks = pointer || (node.clickable && !holdsControl.has(node));
    if (handlesClicks && !inControl.has(node) && layout.box.width > 0 && layout.box.height > 0) {
      const delegates = node.clickable && !holdsControl.has(node) && (!roles.has(node) || tag === 'svg');
      const parts = delegates ? delegatesOf(dom, node).filter((part) => !isInaccessible(part)) : [];
      for (const target of parts.length > 0 ? parts : [node]) addClickable(target);
    }
    const notable = layout.scrolls || (node.secure && !node.parent?.secure);
    if (!roles.has(node) && (notable || property(ax, 'focusable') || (nameOf(ax).trim() && tag === 'div'))) {
      roles.set(node, 'generic');
    }
  }
  return { roles, clickable, holdsControl, unlinkedLabels };
}

/** A combo box that takes no text. Libraries often build one from an input that blocks typing. */
export function isSelectOnly({ tag, attributes }: DomNode, role: string, ax: AxNode | undefined): boolean {
  if (role !== 'combobox' || tag === 'select') return false;
  const locked = attributes.get('aria-readonly') === 'true';
  if (tag !== 'input') return !locked && !property(ax, 'editable');
  if (attributes.get('inputmode') === 'none') return true;
  return !locked && attributes.has('readonly') && attributes.get('aria-haspopup') === 'listbox';
}

/** For an element that is enabled and not secure. */
export function actionsOf(
  node: DomNode,
  role: string,
  ax: AxNode | undefined,
  clickable: boolean,
  readOnly: boolean,
): ComputerUseActionKind[] {
  if (role === 'document') return ['scroll', 'press_key'];
  if (role === 'iframe' || role === 'text') return [];
  const focusable = Boolean(property(ax, 'focusable')) && node.tag !== 'option';
  const field = FIELDS.has(role) || role === 'listbox';
  const actions: ComputerUseActionKind[] = [];
  if (clickable || PRESSABLE.has(role)) actions.push('press');
  if (focusable) actions.push('focus');
  if (!readOnly && (field || TOGGLES.has(role) || node.tag === 'select')) actions.push('set_value');
  if (node.layout?.scrolls) actions.push('scroll');
  if (focusable) actions.push('press_key');
  return actions;
}
