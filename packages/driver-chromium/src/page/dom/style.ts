import { type DomNode, memo, setOf } from './nodes.ts';
import { activeElement, elementAt } from './shadow-roots.ts';

/** The text inside these is a value or a fallback, and what is inside the SVG ones is drawn only by reference. */
const DRAWS_NO_CONTENT = setOf(
  'input img textarea option iframe frame video audio progress meter defs symbol clipPath mask marker pattern svg g',
);
const DRAWS_NO_ELEMENTS = setOf('defs symbol clipPath mask marker pattern');
/** The elements inside these have no boxes, yet assistive technology is told of them. */
const LENDS_ITS_BOX = setOf('select optgroup canvas');

/** A document that a script has opened has none until it is written to. */
const rootElement = () => document.documentElement ?? document.createElement('html');

/** A computed style is live: it always gives the present values. To make one costs as much as reading two of them. */
const liveStyles = new WeakMap<Element, CSSStyleDeclaration>();

/** An element's computed style. A text has its parent's. */
export const styleOf: (node: DomNode) => CSSStyleDeclaration = memo(({ element, parent, tag }) => {
  if (parent && tag === '#text') return styleOf(parent);
  const styled = element ?? rootElement();
  const known = liveStyles.get(styled);
  if (known) return known;
  const style = getComputedStyle(styled);
  liveStyles.set(styled, style);
  return style;
});

export const displayOf = memo((node) => (node.element ? styleOf(node).display : 'inline'));
export const isInline = memo((node) => displayOf(node) === 'inline' || displayOf(node) === 'contents');
export const hasPointerCursor = memo((node) => node.element !== undefined && styleOf(node).cursor === 'pointer');
export const hasOwnPointerCursor = (node: DomNode): boolean =>
  hasPointerCursor(node) && !(node.parent && hasPointerCursor(node.parent));

export const hasBox = memo((node) => node.element?.checkVisibility() ?? true);

/** Whether the text directly inside an element is laid out. */
const drawsText = memo((node) => {
  if (!isDrawn(node) || DRAWS_NO_CONTENT.has(node.tag) || node.tag === 'select') return false;
  if (node.element && node.tag === 'details')
    return getComputedStyle(node.element, '::details-content').contentVisibility === 'visible';
  return styleOf(node).contentVisibility !== 'hidden' || /^(inline|table(?!-cell).*)$/.test(displayOf(node));
});

const lendsItsBox: (node: DomNode) => boolean = memo(
  (node) => LENDS_ITS_BOX.has(node.tag) || (!hasBox(node) && node.parent !== undefined && lendsItsBox(node.parent)),
);

const isMapInUse = memo((map) =>
  map.dom
    .select('img[usemap]')
    .some((image) => image.attribute('usemap') === `#${map.attribute('name')}` && hasBox(image)),
);

/** Whether the node takes part in the layout. If it does not, nothing inside it does. */
export const isDrawn: (node: DomNode) => boolean = memo((node) => {
  const { parent } = node;
  if (!parent) return true;
  if (!node.element) return drawsText(parent);
  if (DRAWS_NO_ELEMENTS.has(parent.tag) || !isDrawn(parent)) return false;
  if (hasBox(node)) return true;
  if (node.tag === 'area') return isMapInUse(parent);
  if (displayOf(node) === 'none') return false;
  return lendsItsBox(parent) || (displayOf(node) === 'contents' && drawsText(parent));
});

export const isVisible: (node: DomNode) => boolean = memo(
  (node) =>
    isDrawn(node) &&
    (node.tag === '#text' && node.parent ? isVisible(node.parent) : styleOf(node).visibility === 'visible'),
);

const modalOf = memo(({ dom }) => {
  const modals = dom.withTag('dialog').filter(({ element }) => element?.matches(':modal'));
  // The backdrop of the topmost covers the whole viewport.
  const top = modals.length > 1 ? dom.of(elementAt(0, 0)) : undefined;
  return modals.findLast((modal) => top && modal.contains(top)) ?? modals.at(-1);
});

export const focusOf = memo(({ dom }) => {
  const active = activeElement();
  return active?.matches(':focus') ? dom.of(active) : undefined;
});

export const isInert: (node: DomNode) => boolean = memo((node) => {
  const modal = modalOf(node.dom.root);
  if (!node.parent || node === modal) return false;
  if (modal && !modal.contains(node)) return true;
  return isInert(node.parent) || node.has('inert') || (!!node.element && isInertByStyle(node));
});

const isInertByStyle = (node: DomNode) => Reflect.get(styleOf(node), 'interactivity') === 'inert';

/** An ARIA state that is true or false. Undefined if it is not given. */
export function flagOf(node: DomNode, attribute: string): boolean | undefined {
  const value = node.attribute(attribute)?.toLowerCase();
  return !value || value === 'undefined' ? undefined : value !== 'false';
}

/** Like the browser, this ignores `aria-hidden` on the whole page and around the focus. */
export const isAriaHidden: (node: DomNode) => boolean = memo((node) => {
  if (!node.parent || node.tag === 'html' || node.tag === 'body') return false;
  const focus = flagOf(node, 'aria-hidden') === true && (focusOf(node.dom.root) ?? true);
  return isAriaHidden(node.parent) || focus === true || (focus !== false && !node.contains(focus));
});

/** Whether assistive technology is kept from the node, though it may be drawn. */
export const isInaccessible = (node: DomNode) => isAriaHidden(node) || isInert(node);

/** Whether its style lets the element scroll on this axis, and it has something to scroll to. */
export function scrollsOn(node: DomNode, axis: 'x' | 'y'): boolean {
  const { element, tag, parent } = node;
  if (!element || !parent || tag === 'html' || !clips(node)) return false;
  if (!/auto|scroll/.test(styleOf(node)[axis === 'y' ? 'overflowY' : 'overflowX'])) return false;
  return (axis === 'y' ? element.scrollHeight - element.clientHeight : element.scrollWidth - element.clientWidth) > 1;
}

export const scrolls = (node: DomNode) => clips(node) && (scrollsOn(node, 'x') || scrollsOn(node, 'y'));

/** The body's overflow belongs to the viewport, unless the root element has one of its own. */
export const clips = memo(
  (node) =>
    node.element !== undefined &&
    node.tag !== 'html' &&
    styleOf(node).overflow !== 'visible' &&
    !isInline(node) &&
    !(node.tag === 'body' && node.parent && styleOf(node.parent).overflow === 'visible'),
);
