// What the groups of a drawing say about the shapes in them.
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { isWords } from '../dom/text.ts';
import { SHAPES } from './roles.ts';

const MAX_GROUP_NODES = 100;

const isShape = (node: DomNode) => SHAPES.has(node.tag) && node.tag !== 'text' && isVisible(node);

/** A small group's one text. Text that is grouped with shapes of its own is about those. */
export const captionIn = memo((group): DomNode | undefined => {
  if (group.tag !== 'g' || group.size > MAX_GROUP_NODES) return undefined;
  const texts = group.children.filter(
    ({ tag, subtree }) =>
      tag !== 'title' && subtree.some((part) => isWords(part) && isVisible(part)) && !subtree.some(isShape),
  );
  return texts.length === 1 ? texts[0] : undefined;
});

/** The shape that a group draws first, as the ground for the rest. */
export function backdropOf(group: DomNode): DomNode | undefined {
  const first = group.tag === 'g' ? group.children.find((child) => child.element && isVisible(child)) : undefined;
  const [ground, whole] = first && isShape(first) ? [boxOf(first), boxOf(group)] : [];
  return ground && whole && 2 * ground.width * ground.height > whole.width * whole.height ? first : undefined;
}

/** A group that holds only one shape is there to place it, and often to say which it is. */
export function holderOf(shape: DomNode): DomNode | undefined {
  const { parent } = shape;
  const isAlone = parent?.tag === 'g' && parent.children.every((child) => child === shape || !child.element);
  return SHAPES.has(shape.tag) && isAlone ? parent : undefined;
}
