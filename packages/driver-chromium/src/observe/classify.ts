import type { ComputerUseActionKind } from '@computer-exec/program-api';
import { type AxNode, FIELDS, isControl, nameOf, PRESSABLE, property, roleOf, TOGGLES } from './accessibility.ts';
import { type DomDocument, type DomNode, isInside } from './dom.ts';

export const FRAME_TAGS = new Set(['iframe', 'frame', 'object', 'embed']);
/** Listeners on these stand for something else: the whole page, or the control that a label names. */
const NEVER_GENERIC = new Set(['html', 'body', 'label', '#text', '#document']);

export interface Classification {
  /** The nodes that are elements. */
  roles: Map<DomNode, string>;
  /** Nodes that answer a click although their role does not say so. */
  clickable: Set<DomNode>;
  /** Nodes with a control somewhere inside. */
  holdsControl: Set<DomNode>;
}

function addAncestors(set: Set<DomNode>, node: DomNode): void {
  for (let at = node.parent; at && !set.has(at); at = at.parent) set.add(at);
}

/** Picks the nodes that are elements: those with a role, and those without one that can be clicked or scrolled. */
export function classify(dom: DomDocument, tree: ReadonlyMap<number, AxNode>): Classification {
  const roles = new Map<DomNode, string>();
  const clickable = new Set<DomNode>();
  const holdsControl = new Set<DomNode>();
  const modal = dom.nodes.findLast(({ tag, id }) => tag === 'dialog' && property(tree.get(id), 'modal'));
  const shutOut = new Set<DomNode | undefined>();
  const inControl = new Set<DomNode | undefined>();

  for (const node of dom.nodes) {
    const { attributes, parent } = node;
    const ax = tree.get(node.id);
    const role = FRAME_TAGS.has(node.tag) && ax?.ignored === false ? 'iframe' : roleOf(ax);
    if (role) roles.set(node, role);
    if (role && isControl(role)) addAncestors(holdsControl, node);
    if (inControl.has(parent) || (role && isControl(role))) inControl.add(node);
    if (shutOut.has(parent) || attributes.has('inert') || attributes.get('aria-hidden') === 'true') shutOut.add(node);
  }

  // Inner nodes first: a listener on something that holds controls is usually there on their behalf.
  for (const node of dom.nodes.toReversed()) {
    const { layout, tag } = node;
    if (!layout?.visible || NEVER_GENERIC.has(tag) || tag.startsWith('::')) continue;
    if (shutOut.has(node) || (modal && !isInside(node, modal))) continue;
    const ax = tree.get(node.id);
    const pointer = layout.pointer && !node.parent?.layout?.pointer;
    const answers = pointer || (node.clickable && !holdsControl.has(node));
    if (answers && !inControl.has(node) && layout.box.width > 0 && layout.box.height > 0) {
      clickable.add(node);
      addAncestors(holdsControl, node);
    }
    const notable = clickable.has(node) || layout.scrolls || (node.secure && !node.parent?.secure);
    if (!roles.has(node) && (notable || property(ax, 'focusable') || (nameOf(ax).trim() && tag === 'div'))) {
      roles.set(node, 'generic');
    }
  }
  return { roles, clickable, holdsControl };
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
  // A combo box that is neither a select nor a text field is worked by pressing it and then one of its options.
  const field = FIELDS.has(role) && (role !== 'combobox' || Boolean(property(ax, 'editable')));
  const actions: ComputerUseActionKind[] = [];
  if (clickable || PRESSABLE.has(role)) actions.push('press');
  if (focusable) actions.push('focus');
  if (!readOnly && (field || TOGGLES.has(role) || node.tag === 'select')) actions.push('set_value');
  if (node.layout?.scrolls) actions.push('scroll');
  if (focusable) actions.push('press_key');
  return actions;
}
