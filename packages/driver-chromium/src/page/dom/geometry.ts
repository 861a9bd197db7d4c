import { type FramePlace, hasArea, intersect, type Rect } from '../../common/rects.ts';
import { type DomNode, memo } from './nodes.ts';
import { clips, hasBox, styleOf } from './style.ts';

export const viewport = (): Rect => ({ x: 0, y: 0, width: innerWidth, height: innerHeight });

let range: Range | undefined;

function measurable({ element, node }: DomNode): Element | Range {
  if (element) return element;
  // One range for all, since every live range slows each later change to the DOM.
  range ??= document.createRange();
  range.selectNodeContents(node);
  return range;
}

/** The node's box in its document's viewport, as it is now. */
export function boxOf(node: DomNode): Rect | undefined {
  if (!node.parent) return viewport();
  if (!hasBox(node)) return undefined;
  const { x, y, width, height } = measurable(node).getBoundingClientRect();
  return { x, y, width, height };
}

/** One box for each line of something inline. */
export const boxesOf = (node: DomNode): Rect[] =>
  node.parent ? [...measurable(node).getClientRects()].filter(hasArea) : [viewport()];

export const positionOf = memo((node) => (node.element ? styleOf(node).position : 'static'));

const holdsFixed = memo((node) => {
  const style = styleOf(node);
  const effects = ['transform', 'translate', 'rotate', 'scale', 'perspective', 'filter', 'backdrop-filter'];
  return (
    effects.some((name) => style.getPropertyValue(name) !== 'none') ||
    /paint|layout|strict|content/.test(style.contain) ||
    /transform|perspective|filter/.test(style.willChange) ||
    style.contentVisibility !== 'visible'
  );
});

/** The ancestor with which the node scrolls and is clipped. A positioned element passes over those in between. */
const containerOf = memo((node) => {
  const position = positionOf(node);
  if (position !== 'fixed' && position !== 'absolute') return node.parent;
  if (styleOf(node).getPropertyValue('overlay') === 'auto') return undefined;
  return node.above((at) => at.element && (holdsFixed(at) || (position === 'absolute' && positionOf(at) !== 'static')));
});

const isInClipper: (node: DomNode) => boolean = memo(
  ({ parent }) => !!parent && (clips(parent) || isInClipper(parent)),
);

/** The nearest of the node's containers that cuts off what overflows it. */
export const clipperOf: (node: DomNode) => DomNode | undefined = memo((node) => {
  const container = isInClipper(node) ? containerOf(node) : undefined;
  return container && (clips(container) ? container : clipperOf(container));
});

/** Anything smaller is a stroke of an icon, or a field that is there only to hold the focus. */
const MIN_SIZE = 10;

export function isLarge(node: DomNode): boolean {
  const { width = 0, height = 0 } = boxOf(node) ?? {};
  return Math.min(width, height) >= MIN_SIZE;
}

export const showsLarge = (node: DomNode): boolean => isLarge(node) && isLarge(clipperOf(node) ?? node);

/** The part of the viewport in which the node can show. `measure` may remember boxes, if nothing scrolls meanwhile. */
export function clipOf(node: DomNode, measure = boxOf): Rect {
  const clipper = clipperOf(node);
  if (!clipper) return measure(node.dom.root) ?? viewport();
  const [box, outer] = [measure(clipper), clipOf(clipper, measure)];
  return box ? intersect(box, outer) : outer;
}

export function placeOfFrame(owner: DomNode): FramePlace | undefined {
  const { element } = owner;
  const box = boxOf(owner);
  if (!(element instanceof HTMLElement) || !hasArea(box)) return undefined;
  const [scaleX, scaleY] = [box.width / element.offsetWidth, box.height / element.offsetHeight];
  const padding = (side: string) => Number.parseFloat(styleOf(owner).getPropertyValue(`padding-${side}`));
  return {
    x: box.x + (element.clientLeft + padding('left')) * scaleX,
    y: box.y + (element.clientTop + padding('top')) * scaleY,
    width: (element.clientWidth - padding('left') - padding('right')) * scaleX,
    height: (element.clientHeight - padding('top') - padding('bottom')) * scaleY,
    scaleX,
    scaleY,
  };
}
