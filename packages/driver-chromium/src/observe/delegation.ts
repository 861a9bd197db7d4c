import type { DomDocument, DomNode } from './dom.ts';

export const SHAPES = new Set(['circle', 'ellipse', 'rect', 'polygon', 'polyline', 'path', 'line', 'text', 'use']);
/** Smaller parts are the strokes of an icon. */
const MIN_ITEM_SIZE = 10;
const MAX_ICON_SIZE = 64;
const MAX_SHAPES = 200;

const isDrawn = ({ tag, layout, text }: DomNode) =>
  layout?.visible === true && !tag.startsWith('::') && tag !== 'br' && (tag !== '#text' || text.trim() !== '');
const isLarge = ({ layout }: DomNode) => !!layout && Math.min(layout.box.width, layout.box.height) >= MIN_ITEM_SIZE;
const kindOf = ({ tag, attributes }: DomNode) => `${tag} ${attributes.get('class')?.trim().split(/\s/)[0] ?? ''}`;

/** The likely targets of a delegated listener on the node: the shapes of an SVG, or a run of similar children. */
export function delegatesOf(dom: DomDocument, node: DomNode): DomNode[] {
  const children = dom.childrenOf(node).filter(isDrawn);
  const [first] = children;
  if (node.tag === 'svg' || node.tag === 'g') {
    const { width = 0, height = 0 } = node.layout?.box ?? {};
    if (Math.max(width, height) <= MAX_ICON_SIZE || (node.tag === 'g' && new Set(children.map(kindOf)).size > 1)) {
      return [];
    }
    const shapes = dom.nodes.slice(node.index, node.end).filter((at) => SHAPES.has(at.tag) && isDrawn(at));
    return shapes.length <= MAX_SHAPES ? shapes.filter(isLarge) : [];
  }
  // A pointer cursor on the node itself means that it is a single control.
  if (!first || first.tag === '#text' || node.layout?.pointer) return [];
  if (children.length === 1) return delegatesOf(dom, first);
  return children.every((child) => kindOf(child) === kindOf(first) && isLarge(child)) ? children : [];
}
