// Finds what can be clicked although no role says so, from its pointer cursor or its listener.
import { hasArea } from '../../common/rects.ts';
import { boxOf, isLarge } from '../dom/geometry.ts';
import { listensFor, listensForClicks } from '../dom/listeners.ts';
import { type DomNode, memo, setOf } from '../dom/nodes.ts';
import { controlOf, labelsOf } from '../dom/relations.ts';
import {
  hasOwnPointerCursor,
  hasPointerCursor,
  isAriaHidden,
  isDrawn,
  isInaccessible,
  isInert,
  isVisible,
} from '../dom/style.ts';
import { backdropOf } from './diagrams.ts';
import { isControl, isEditor, roleOf, SHAPES, TOGGLES, UNLISTED } from './roles.ts';
import { isUnhidden } from './unhidden.ts';

/** A listener on one of these serves the whole page, or the control that a label names. */
export const NEVER_GENERIC = setOf('html body label #text #document');
const MAX_ICON_SIZE = 64;
const MAX_SHAPES = 200;
/** What a row or a card may be, and how large. */
const ITEM_ROLES = setOf('generic none paragraph listitem row cell gridcell columnheader rowheader article heading');
const MAX_ITEM_NODES = 200;
const PAGE_PARTS = setOf('alertdialog dialog form main navigation table grid tablist');

export const isShown = (node: DomNode): boolean =>
  isVisible(node) && !isInert(node) && (!isAriaHidden(node) || isUnhidden(node));

/** The label through which a check box or radio button is used, if it is not drawn itself. */
export const standInLabelOf = memo((node) => {
  const { element } = node;
  if (!(element instanceof HTMLInputElement) || !/^(checkbox|radio)$/.test(element.type)) return undefined;
  if (isVisible(node) || isInaccessible(node)) return undefined;
  const label = labelsOf(node).find(isShown);
  return label?.subtree.some((part) => TOGGLES.has(roleOf(part)) && isShown(part)) ? undefined : label;
});

/** The role with which the node is exposed, if it has one that is listed. */
export const exposedRoleOf = memo((node) => {
  const role = roleOf(node);
  return !UNLISTED.has(role) && (isShown(node) || standInLabelOf(node)) ? role : undefined;
});

const isWidget = (node: DomNode) => isControl(roleOf(node)) && exposedRoleOf(node) !== undefined;

/** Makes a test of whether any descendant passes `test`. It stops at the first that does. */
function holds(test: (node: DomNode) => boolean): (node: DomNode) => boolean {
  const holdsOne: (node: DomNode) => boolean = memo((node) => {
    const { nodes } = node.dom;
    for (let child = nodes[node.index + 1]; child?.parent === node; child = nodes[child.end]) {
      if (test(child) || (child.size > 1 && isDrawn(child) && holdsOne(child))) return true;
    }
    return false;
  });
  return holdsOne;
}

const isInWidget: (node: DomNode) => boolean = memo(
  (node) => isWidget(node) || (!!node.parent && isInWidget(node.parent)),
);
const isInLabel: (node: DomNode) => boolean = memo((node) => {
  const control = node.tag === 'label' ? controlOf(node) : undefined;
  return (!!control && !!exposedRoleOf(control)) || (!!node.parent && isInLabel(node.parent));
});
const isInControl = (node: DomNode) => isInWidget(node) || (isInLabel(node) && !listensForClicks(node));

const holdsWidget = holds(isWidget);
const isOwnContent = (node: DomNode) =>
  (node.tag === 'img' || node.data.trim() !== '') && isVisible(node) && !isInControl(node);
const holdsOwnContent = holds(isOwnContent);
const holdsClickable = holds((node) => handlesClicks(node));
export const holdsControl = (node: DomNode): boolean => holdsWidget(node) || holdsClickable(node);

/** A listener on a node that contains controls is usually event delegation for them. */
const listensForItself = (node: DomNode) =>
  !holdsWidget(node) &&
  ((node.tag === 'summary' && node.parent?.tag === 'details') || isEditor(node) || listensForClicks(node)) &&
  !holdsClickable(node);

/** Whether it shows words or a picture that belong to no control inside it. */
const hasLooseContent: (node: DomNode) => boolean = memo(
  (node) =>
    !isAriaHidden(node) &&
    node.children.some(
      (child) =>
        isOwnContent(child) || (child.size > 1 && !isWidget(child) && !handlesClicks(child) && hasLooseContent(child)),
    ),
);

/** Whether the node's children are like rows: several of one kind, each with both words and a control. */
function hasRows(node: DomNode): boolean {
  const kinds = node.children.filter((child) => holdsControl(child) && hasLooseContent(child)).map(kindOf);
  return new Set(kinds).size < kinds.length;
}

/** A row or a card that has controls in it, and content of its own to click on. A page's root listens for keys too. */
const listensAsItem = (node: DomNode) =>
  node.size > 2 &&
  node.size <= MAX_ITEM_NODES &&
  ITEM_ROLES.has(roleOf(node)) &&
  listensForClicks(node) &&
  holdsControl(node) &&
  holdsOwnContent(node) &&
  hasLooseContent(node) &&
  !listensFor(node, 'character') &&
  !node.subtree.some((part) => part.size > 1 && (PAGE_PARTS.has(roleOf(part)) || hasRows(part)));

/** A drawing's canvas, or a box in it, can still be clicked on its ground when it holds controls. */
function listensOnBackdrop(node: DomNode): boolean {
  const backdrop = backdropOf(node);
  return !!backdrop && listensForClicks(node) && !handlesClicks(backdrop);
}

const handlesClicks: (node: DomNode) => boolean = memo((node) => {
  if (NEVER_GENERIC.has(node.tag) || !isShown(node) || isInControl(node)) return false;
  const handles =
    (hasOwnPointerCursor(node) && (!holdsWidget(node) || holdsOwnContent(node))) ||
    listensForItself(node) ||
    listensAsItem(node) ||
    listensOnBackdrop(node);
  return handles && hasArea(boxOf(node));
});

const isPart = (node: DomNode) => isVisible(node) && node.tag !== 'br' && (node.tag !== '#text' || !!node.data.trim());
const kindOf = (node: DomNode) => `${node.tag} ${node.attribute('class')?.trim().split(/\s/)[0] ?? ''}`;

/** The likely targets of a delegated listener on the node: the shapes of an SVG, or a run of similar children. */
function itemsOf(node: DomNode): DomNode[] {
  const children = node.children.filter(isPart);
  const [first] = children;
  if (node.tag === 'svg' || node.tag === 'g') {
    const { width = 0, height = 0 } = boxOf(node) ?? {};
    if (Math.max(width, height) <= MAX_ICON_SIZE) return [];
    if (node.tag === 'g' && new Set(children.map(kindOf)).size > 1) return [];
    const shapes = node.subtree.filter((at) => SHAPES.has(at.tag) && isPart(at));
    return shapes.length <= MAX_SHAPES ? shapes.filter(isLarge) : [];
  }
  // A pointer cursor on the node itself means that it is a single control.
  if (!first || first.tag === '#text' || hasPointerCursor(node)) return [];
  if (children.length === 1) return itemsOf(first);
  return children.every((child) => kindOf(child) === kindOf(first) && isLarge(child)) ? children : [];
}

/** The items that are served by a listener on the node, or on one of its ancestors. */
const servedItemsOf: (node: DomNode) => ReadonlySet<DomNode> | undefined = memo((node) => {
  const serves = handlesClicks(node) && listensForItself(node) && (!exposedRoleOf(node) || node.tag === 'svg');
  const items = serves ? itemsOf(node).filter(isShown) : [];
  return items.length > 0 ? new Set(items) : node.parent && servedItemsOf(node.parent);
});

export function isClickable(node: DomNode): boolean {
  if (!node.element) return false;
  const served = servedItemsOf(node);
  const servesOthers = served !== (node.parent && servedItemsOf(node.parent));
  return !servesOthers && (handlesClicks(node) || served?.has(node) === true);
}
