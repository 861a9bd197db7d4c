import type { Toolkit } from '../bus/application.ts';
import { scaleBetween, type TopLevel } from '../windows/top-levels.ts';
import { intersect, isEmpty } from '../x11/geometry.ts';
import type { Point, Rectangle, XWindow } from '../x11/types.ts';

/** How a toolkit's coordinates become screen pixels. */
export interface Placement extends Point {
  scale: number;
}

const MAX_ROUNDING = 4;

export const toScreen = ({ x, y, width, height }: Rectangle, placement: Placement): Rectangle => ({
  x: Math.round(x * placement.scale + placement.x),
  y: Math.round(y * placement.scale + placement.y),
  width: Math.round(width * placement.scale),
  height: Math.round(height * placement.scale),
});

export const fromScreen = ({ x, y }: Point, placement: Placement): Point => ({
  x: Math.round((x - placement.x) / placement.scale),
  y: Math.round((y - placement.y) / placement.scale),
});

export const centreOf = ({ x, y, width, height }: Rectangle): Point => ({
  x: Math.floor(x + width / 2),
  y: Math.floor(y + height / 2),
});

export function overlapOf(a: Rectangle | undefined, b: Rectangle | undefined): Rectangle | undefined {
  const both = a && b ? intersect(a, b) : a;
  return both && !isEmpty(both) ? both : undefined;
}

export function placeSurface({ extents, x: window }: TopLevel, toolkit: Toolkit): Placement {
  if (!extents || !window) return { x: 0, y: 0, scale: 1 };
  const scale = scaleBetween(extents, window);
  if (toolkit !== 'gtk4') return { x: 0, y: 0, scale };
  // GTK 4 counts from inside whatever border it draws around the window.
  const { x, y, width, height } = window.body;
  // GTK 4.10 and later put the window at minus its padding, and subtract that from its content instead of adding it.
  return {
    x: x + (width - extents.width * scale) / 2 - 2 * extents.x * scale,
    y: y + (height - extents.height * scale) / 2 - 2 * extents.y * scale,
    scale,
  };
}

/** GTK 4.10 and later count a page's offset in its stack twice for everything on the page. */
export function placePage(bounds: Rectangle | undefined, stack: Rectangle | undefined, around: Placement): Placement {
  if (!bounds || !stack) return around;
  return { ...around, x: around.x - (bounds.x - stack.x), y: around.y - (bounds.y - stack.y) };
}

/**
 * An only child of its parent's size lies where its parent does. LibreOffice reports the widgets that it draws itself
 * without the height of the menu bar, and GTK's widgets inside those with it again.
 */
export function placeOnlyChild(extents: Rectangle, parent: Rectangle, around: Placement): Placement {
  const own = toScreen(extents, around);
  const sizes = [own.x - parent.x, own.width - parent.width, own.height - parent.height];
  const fills = sizes.every((difference) => Math.abs(difference) <= MAX_ROUNDING * around.scale);
  return fills && Math.abs(own.y - parent.y) > MAX_ROUNDING ? { ...around, y: around.y + parent.y - own.y } : around;
}

/** The margins around a popover, in its own pixels, are no wider than this. */
const POPOVER_MARGIN = 40;

/**
 * GTK 4 reports a popover as if its window lay at the corner of the widget that it belongs to. Undefined if that
 * window cannot be found.
 */
export function placePopover(bounds: Rectangle, owner: Point, around: Placement, popups: readonly XWindow[]) {
  const sizeDifference = ({ bounds: { width, height } }: XWindow) =>
    Math.max(Math.abs(width - bounds.width), Math.abs(height - bounds.height));
  const [window] = popups.filter((popup) => !popup.tooltip).sort((a, b) => sizeDifference(a) - sizeDifference(b));
  if (!window || sizeDifference(window) > POPOVER_MARGIN * around.scale) return undefined;
  return { ...around, x: around.x + window.bounds.x - owner.x, y: around.y + window.bounds.y - owner.y };
}
