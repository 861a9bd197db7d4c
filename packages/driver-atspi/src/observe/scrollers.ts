import type { Toolkit } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { surelyWithin } from './drift.ts';
import { closest, isPage, type Node } from './node.ts';

const LISTS = new Set(['table', 'listbox', 'tree', 'document']);
/** A browser makes these focusable when they scroll. */
const PAGE_SCROLLERS = new Set([...LISTS, 'group', 'region', 'main', 'navigation', 'list']);

const isScrollBar = ({ role }: Node) => role === Role.scrollBar;

/** The scroll bars that a pane shows. Qt puts each in a box of its own. */
export function scrollBarsOf(node: Node, toolkit: Toolkit): Node[] {
  if (toolkit !== 'qt') return node.role === Role.scrollPane ? node.children.filter(isScrollBar) : [];
  return node.children.flatMap(({ children }) => (children.length === 1 ? children.filter(isScrollBar) : []));
}

export const isVertical = ({ bounds }: Node): boolean => bounds !== undefined && bounds.height > bounds.width;

/** GTK 4 keeps the position in a part of the scroll bar. */
export const rangeOf = (node: Node): Node | undefined =>
  [node, ...node.children].find(({ interfaces }) => interfaces.has('Value'));

/** LibreOffice's own bars count rows or twips, and go to the start whatever position they are given. */
export const takesSteps = ({ actions }: Node): boolean => actions.includes('incrementblock');

/** Qt does not expose the scroll bars of a list or table, so those are scrolled with the wheel. */
export const isWheeled = (node: Node, toolkit: Toolkit): boolean => toolkit === 'qt' && node.interfaces.has('Table');

export function scrollerOf(
  node: Node,
  toolkit: Toolkit,
  accepts: (bar: Node) => boolean = () => true,
): Node | undefined {
  const scroller = closest(node, (at) => isWheeled(at, toolkit) || scrollBarsOf(at, toolkit).some(accepts));
  return scroller?.inPopup === node.inPopup ? scroller : undefined;
}

export function takesScroll({ node, role }: { node: Node; role: string }, toolkit: Toolkit): boolean {
  if (toolkit === 'qt' && !surelyWithin(node)) return false;
  if (closest(node, isPage)) return isPage(node) || (node.states.focusable && PAGE_SCROLLERS.has(role));
  if (isWheeled(node, toolkit) || scrollBarsOf(node, toolkit).length > 0) return true;
  return (LISTS.has(role) || (role === 'textbox' && node.states.multiLine)) && scrollerOf(node, toolkit) !== undefined;
}
