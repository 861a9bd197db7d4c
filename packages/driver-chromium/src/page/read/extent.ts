// For a very large document: finds how large it is, and what is in view, without describing every element.
import { intersect } from '../../common/rects.ts';
import { boxOf, viewport } from '../dom/geometry.ts';
import type { Dom, DomNode } from '../dom/nodes.ts';
import { displayOf } from '../dom/style.ts';
import { NAMED_BY_CONTENT } from './names.ts';
import { FIELDS, roleOf, UNLISTED } from './roles.ts';

/** A larger box that is out of view is still searched, since something in it may be positioned in view. */
const MAX_SKIPPED_NODES = 200;

/** About how many elements a whole reading would list. What is listed only for being clickable is not counted. */
export function countElements(dom: Dom): number {
  const { nodes } = dom;
  const start = dom.of(document.querySelector('dialog:modal')) ?? dom.root;
  let count = 0;
  let textListedUntil = 0;
  for (let node = nodes[start.index]; node && node.index < start.end; ) {
    const { element, index } = node;
    const isDrawn = !element || element.checkVisibility({ visibilityProperty: true }) || displayOf(node) === 'contents';
    if (!isDrawn || (element?.hasAttributes() && (node.is('aria-hidden') || node.has('inert')))) {
      node = nodes[node.end];
      continue;
    }
    const role = element && roleOf(node);
    if (role ? !UNLISTED.has(role) : index >= textListedUntil && node.data.trim() !== '') count++;
    if (role && (NAMED_BY_CONTENT.has(role) || FIELDS.has(role))) textListedUntil = Math.max(textListedUntil, node.end);
    node = nodes[index + 1];
  }
  return count;
}

/** Leaves out the small parts of the document that are wholly out of view. */
export function nearView({ nodes }: Dom): Set<DomNode> {
  const near = new Set<DomNode>();
  const view = viewport();
  for (let node = nodes[0]; node; ) {
    const box = node.element && node.size <= MAX_SKIPPED_NODES ? boxOf(node) : undefined;
    const shown = box && box.height > 0 ? intersect(box, view) : view;
    const isOut = shown.width < 0 || shown.height < 0;
    if (!isOut) near.add(node);
    node = nodes[isOut ? node.end : node.index + 1];
  }
  return near;
}
