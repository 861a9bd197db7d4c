// Says whether input at a point would go to an element.
import { boxesOf, boxOf } from '../dom/geometry.ts';
import { listensForClicks } from '../dom/listeners.ts';
import { type DomNode, FRAME_TAGS } from '../dom/nodes.ts';
import { controlOf, labelsOf } from '../dom/relations.ts';
import { hasOwnPointerCursor, isAriaHidden, isDrawn, styleOf } from '../dom/style.ts';
import { isWords, textOf } from '../dom/text.ts';
import { isClickable } from '../read/clickable.ts';
import { viewOf } from '../read/editors.ts';
import { type Entry, entryOf } from '../read/listing.ts';
import { hasAuthoredName, isControl, isFocusable, roleOf, TOGGLES } from '../read/roles.ts';

const MAX_WRAPPER_HEIGHT = 80;
const MAX_TEXT = 200;

/** How well a point serves. Input on a `doubtful` part is used only where the element has no part of its `own`. */
export type Claim = 'own' | 'doubtful' | undefined;

/** The small ancestors that hold this field and no other, the nearest first. */
export function wrappersOf(field: DomNode): DomNode[] {
  const isOwn = (wrapper: DomNode) =>
    wrapper.tag !== 'body' &&
    (boxOf(wrapper)?.height ?? 0) <= MAX_WRAPPER_HEIGHT &&
    (wrapper.element?.querySelectorAll('input:not([type=hidden]), select, textarea, a[href]').length ?? 2) <= 1;
  return field.lineage.slice(1, 4).filter(isOwn);
}

/** Whether a field only holds the focus and the value, while something else is what a person sees. */
export function isConcealed(field: DomNode): boolean {
  const { opacity, clip, clipPath } = styleOf(field);
  return opacity === '0' || clip !== 'auto' || clipPath !== 'none' || (boxOf(field)?.width ?? 0) <= 4;
}

/** The wrappers and labels that a person clicks to operate the node. */
function standInsOf(node: DomNode): DomNode[] {
  const isHiddenInput =
    node.tag === 'input' && /^(slider|combobox)$/.test(roleOf(node)) && isDrawn(node) && isConcealed(node);
  const labels = labelsOf(node).filter(({ element }) => (element as HTMLLabelElement).control === node.element);
  return [viewOf(node) ?? [], isHiddenInput ? wrappersOf(node) : [], labels].flat();
}

/** The text to aim at. The centre of an expanded item is over its children, and that of a tab can miss its link. */
function captionOf({ node, role }: Entry): DomNode | undefined {
  if (!/^(treeitem|tab|menuitem)$/.test(role)) return undefined;
  if (!node.is('aria-expanded') && !node.element?.querySelector('a[href], [role=group]')) return undefined;
  return node.subtree.find((part) => isWords(part) && /[\p{L}\p{N}]/u.test(part.data));
}

/** The nodes over which to look for a point, the best first. A wrapper with no box is drawn by its children. */
export function surfacesOf(entry: Entry): DomNode[] {
  const { node } = entry;
  const own = boxesOf(node).length > 0 ? [node] : node.children;
  return [captionOf(entry) ?? [], own, standInsOf(node)].flat().filter((surface) => boxesOf(surface).length > 0);
}

/** A text is hit as its element, or, if it is slotted, as the host of the slot. */
function isWithin(surface: DomNode, hit: DomNode): boolean {
  if (surface.contains(hit) || (surface.tag === '#text' && surface.parent === hit)) return true;
  return (
    hit.contains(surface) && surface.subtree.some(({ tag, node }) => tag === '#text' && node.parentNode === hit.node)
  );
}

/** A caption that lets the pointer through belongs to what it is drawn on: its shape, or the box around it. */
function showsThrough({ node, role }: Entry, hit: DomNode): boolean {
  const letsThrough = (at: DomNode) => styleOf(at).pointerEvents === 'none';
  if (isControl(role) || !letsThrough(node)) return false;
  if (node.above(({ tag }) => tag === 'svg')?.contains(hit)) return hit.index < node.index;
  return hit === node.above((at) => !letsThrough(at) || isControl(roleOf(at))) && !/^(html|body)$/.test(hit.tag);
}

/** How well input that an inner element gets first serves as input for the entry. */
function claimThrough(entry: Entry, inner: DomNode, hit: DomNode): Claim {
  const { node, role, label } = entry;
  const innerRole = roleOf(inner);
  const isOtherControl = isControl(innerRole) || (inner.tag === 'label' && (controlOf(inner) ?? node) !== node);
  const handles = isOtherControl || listensForClicks(inner);
  // A listener further up may tell such a part from the rest.
  const standsOut = hasOwnPointerCursor(inner) || isClickable(inner) || isFocusable(inner) || hasAuthoredName(inner);
  if (!handles && !standsOut) return 'own';
  if (isControl(role) && TOGGLES.has(innerRole) && !TOGGLES.has(role) && entryOf(inner)?.label === label)
    return 'doubtful';
  const words = entryOf(inner)?.label || textOf(inner, MAX_TEXT);
  // A tab that only wraps its link is that link.
  if (words !== '' && (words === label || (captionOf(entry)?.parent === hit && label.includes(words)))) return 'own';
  if (!handles) return 'doubtful';
  if (!label && !isControl(role) && words !== '' && words === textOf(node, MAX_TEXT)) return 'doubtful';
  if (!isOtherControl) return !label || label.includes(words) ? 'doubtful' : undefined;
  // A custom control is often built around a native one.
  if (role === 'combobox') return innerRole === 'textbox' ? 'doubtful' : undefined;
  return TOGGLES.has(role) && TOGGLES.has(innerRole) && (!words || isAriaHidden(inner)) ? 'doubtful' : undefined;
}

/** With `exclusive`, as for a press, a part that is a control of its own does not count. */
export function claimOn(entry: Entry, hit: DomNode, exclusive: boolean): Claim {
  const { node } = entry;
  if (FRAME_TAGS.has(hit.tag)) return undefined;
  const surface = [node, ...standInsOf(node)].find((each) => isWithin(each, hit));
  if (!surface) return showsThrough(entry, hit) ? 'own' : undefined;
  // Whatever listens in an editor's box does so for the editor.
  if (surface === viewOf(node))
    return hit.lineage.some((at) => at !== node && surface.contains(at) && isControl(roleOf(at))) ? undefined : 'own';
  const inside = exclusive
    ? hit.lineage.filter((at) => at !== surface && surface.contains(at) && !at.contains(node))
    : [];
  const claims = inside.map((inner) => claimThrough(entry, inner, hit));
  return claims.includes(undefined) ? undefined : claims.includes('doubtful') ? 'doubtful' : 'own';
}
