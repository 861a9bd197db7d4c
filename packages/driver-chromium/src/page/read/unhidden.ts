// Pages put `aria-hidden` on controls that a person can see and use. Those are listed all the same.
import { centreOf, hasArea, intersect, type Rect } from '../../common/rects.ts';
import { boxOf, clipOf, clipperOf, positionOf, viewport } from '../dom/geometry.ts';
import { listensForClicks } from '../dom/listeners.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { labelsOf } from '../dom/relations.ts';
import { elementAt } from '../dom/shadow-roots.ts';
import { focusOf, hasOwnPointerCursor, isAriaHidden, isVisible, scrollsOn, styleOf } from '../dom/style.ts';
import { textOf } from '../dom/text.ts';
import { isControl, ROWS, roleOf, TOGGLES } from './roles.ts';

/** A smaller control is only there to hold a value or the focus. */
const MIN_SIZE = 5;
const MAX_ICON_SIZE = 64;
const BACKDROP_SHARE = 0.9;
/** How far from a control the one that it repeats may be. */
const TWIN_LEVELS = 3;
const TWIN_NODES = 200;

const isExposed = (node: DomNode) => isVisible(node) && !isAriaHidden(node);
const isFloating = (node: DomNode) => /^(fixed|absolute)$/.test(positionOf(node));
const isPinned = (node: DomNode) => /^(fixed|sticky)$/.test(positionOf(node));

function hitIn({ dom }: DomNode, area: Rect): DomNode | undefined {
  const { x, y } = centreOf(area);
  return dom.of(elementAt(x, y));
}

/** The dialogs, menus and lists for whose sake a page hides the rest of itself. */
const popupsOf = memo((root) => {
  const focus = focusOf(root);
  const isInUse = (popup: DomNode) =>
    popup.is('aria-modal') ||
    (!!focus && (popup.contains(focus) || focus.is('aria-expanded')) && popup.lineage.some(isFloating));
  const popups = root.dom.select('dialog, [role$=dialog], [role=menu], [role=listbox], [aria-modal]');
  return popups.filter((popup) => isExposed(popup) && isInUse(popup));
});

/** The fixed layer that is on top of the whole viewport. */
const backdropOf = memo((root) => {
  const view = viewport();
  const fills = (layer: DomNode) => {
    const { width, height } = intersect(boxOf(layer) ?? view, view);
    return width >= view.width * BACKDROP_SHARE && height >= view.height * BACKDROP_SHARE;
  };
  const hits = [view, { ...view, width: 2 }, { ...view, height: 2 }].map((area) => hitIn(root, area));
  return hits.flatMap((hit) => hit?.lineage ?? []).find((layer) => positionOf(layer) === 'fixed' && fills(layer));
});

/** Whether it is in view, or scrolling up or down would bring it there. What lies to a side is a slide or a drawer. */
function isWithinReach(node: DomNode, box: Rect): boolean {
  const clipper = clipperOf(node);
  const frame = (clipper && boxOf(clipper)) ?? viewport();
  const shown = intersect(box, frame);
  const scrolls = clipper
    ? scrollsOn(clipper, 'y')
    : box.y + box.height + scrollY > 0 && !node.lineage.some((at) => positionOf(at) === 'fixed');
  if (shown.width <= 0 || (shown.height <= 0 && !scrolls)) return false;
  return !clipper || isWithinReach(clipper, shown.height > 0 ? shown : frame);
}

function isCovered(node: DomNode, box: Rect): boolean {
  const { root } = node.dom;
  if (popupsOf(root).some((popup) => !popup.contains(node))) return true;
  const shown = intersect(box, clipOf(node));
  const hit = hasArea(shown) ? hitIn(node, shown) : undefined;
  if (hit && [node, ...labelsOf(node)].some((own) => own.contains(hit))) return false;
  if (backdropOf(root)?.contains(node) === false) return true;
  // It can be scrolled clear of sticky content.
  return !!hit && !hit.contains(node) && !hit.lineage.some((at) => !at.contains(node) && isPinned(at));
}

function isOnShow(node: DomNode): boolean {
  const box = boxOf(node);
  if (!box || Math.min(box.width, box.height) < MIN_SIZE) return false;
  const { pointerEvents, clip, clipPath } = styleOf(node);
  if (pointerEvents === 'none' || clip !== 'auto' || clipPath.startsWith('inset(50%')) return false;
  if (!node.element?.checkVisibility({ opacityProperty: true })) return false;
  return isWithinReach(node, box) && !isCovered(node, box);
}

/** Whether a control nearby does the same, as a title's link does for the picture beside it. */
function hasTwin(node: DomNode): boolean {
  const [role, address, text] = [roleOf(node), node.attribute('href')?.replace(/^#$/, ''), textOf(node, TWIN_NODES)];
  const isTwin = (other: DomNode) =>
    roleOf(other) === role &&
    isExposed(other) &&
    (address ? other.attribute('href') === address : text !== '' && textOf(other, TWIN_NODES) === text);
  for (const around of node.lineage.slice(1, 1 + TWIN_LEVELS)) {
    if (around.size > TWIN_NODES) break;
    if (around.subtree.some(isTwin)) return true;
    if (ROWS.has(roleOf(around))) break;
  }
  return false;
}

/** Whether something with no role takes clicks for itself, and not for its parts or as a part of its parent. */
function isIcon(node: DomNode): boolean {
  if (hasOwnPointerCursor(node)) return listensForClicks(node) || !(node.parent && listensForClicks(node.parent));
  const { width = 0, height = 0 } = (listensForClicks(node) && boxOf(node)) || {};
  return width > 0 && Math.max(width, height) <= MAX_ICON_SIZE;
}

/** For a visible node under `aria-hidden`: whether it is a control in its own right, and is there to be used. */
export const isUnhidden: (node: DomNode) => boolean = memo((node) => {
  if (!node.element) return false;
  const role = roleOf(node);
  const owner = node.above((at) => at.tag === 'select' || isControl(roleOf(at)));
  if (owner?.tag === 'select') return isUnhidden(owner);
  // A tab or an item can have a button of its own, to close it. All else in a control only draws it.
  if (owner && (role !== 'button' || /^(button|link)$/.test(roleOf(owner)))) return false;
  if (node.has('role') && TOGGLES.has(role) && node.above(({ tag }) => tag === 'label')) return false;
  if (!isControl(role) && node.tag !== 'select') return isIcon(node) && isOnShow(node);
  return isOnShow(node) && !hasTwin(node);
});
