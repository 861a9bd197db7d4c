// Finds the target of a drag again. As a drag begins, a page may reword a drop zone or replace its caption.
import { distance, type Point } from '../../common/rects.ts';
import { currentDom } from '../act/identity.ts';
import { boxOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { isWords } from '../dom/text.ts';
import { isItemOrControl } from './drop-point.ts';

export function placeInParent(node: DomNode): Point {
  const [own, around] = [boxOf(node), node.parent && boxOf(node.parent)];
  const { scrollLeft = 0, scrollTop = 0 } = node.parent?.element ?? {};
  return { x: (own?.x ?? 0) - (around?.x ?? 0) + scrollLeft, y: (own?.y ?? 0) - (around?.y ?? 0) + scrollTop };
}

/** The text, and the plain boxes around it that have no other words. */
function captionBoxes(text: DomNode): DomNode[] {
  const end = text.lineage.findIndex(
    (at) => isItemOrControl(at) || at.subtree.some((part) => part !== text && isWords(part)),
  );
  return text.lineage.slice(0, Math.max(end, 1));
}

/** Returns the means to find a new element that has come in the place of this one. */
function watchPlace(node: DomNode): () => DomNode | undefined {
  const [place, height, parent] = [placeInParent(node), boxOf(node)?.height ?? 0, node.parent];
  const known = new Set(parent?.children.map((child) => child.node));
  return () =>
    currentDom()
      .of(parent?.node)
      ?.children.find((at) => at.element && !known.has(at.node) && distance(placeInParent(at), place) < height / 2);
}

/**
 * Returns the means to find the node, or what stands for it. A text stands for the element around it. With `asCaption`,
 * it also stands for the region that it is alone in, and for what replaces that.
 */
export function follow(node: DomNode, asCaption: boolean): () => DomNode | undefined {
  const isText = node.tag === '#text';
  const boxes = isText && asCaption ? captionBoxes(node) : [];
  const nodes = [...node.lineage.slice(0, isText ? 2 : 1), ...boxes].map((each) => each.node);
  const outermost = boxes.at(-1);
  const successor = outermost && watchPlace(outermost);
  return () => nodes.map((each) => currentDom().of(each)).find(Boolean) ?? successor?.();
}
