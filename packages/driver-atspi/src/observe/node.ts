import { Role, type States } from '../bus/constants.ts';
import type { TopLevel } from '../windows/top-levels.ts';
import type { Point, Rectangle } from '../x11/types.ts';
import type { Placement } from './placement.ts';
import type { CellPlace } from './sheets/address.ts';

/** One object of the toolkit's tree. It never holds the content of a field. */
export interface Node {
  path: string;
  /** The key for its ref, if the path is not stable. */
  identity?: string;
  /** Its place among the children that the toolkit lists. */
  index?: number;
  role: number;
  /** Set for GTK 4 roles that have no AT-SPI number. */
  roleName?: string;
  name: string;
  description: string;
  states: States;
  /** Without their common prefix, as in `Text`. */
  interfaces: ReadonlySet<string>;
  /** Untranslated, in lower case and without spaces, in the toolkit's order. */
  actions: readonly string[];
  /** In screen pixels. */
  bounds: Rectangle | undefined;
  /** The part of `bounds` that is scrolled into view. */
  visible: Rectangle | undefined;
  surface: TopLevel;
  /** Whether it is drawn in a menu or list that has popped up. */
  inPopup: boolean;
  /** The screen position of its window or popup is unknown, so the pointer cannot be sent to it. */
  positionUnknown: boolean;
  /** How much further right and down than `bounds` it may really be. */
  drift?: Point;
  /** How its own coordinates become screen pixels. */
  placement: Placement;
  /** The web page, or the frame of one, that it is in. Such a node is listed in view or not. */
  page?: Node;
  /** Of hypertext: its own texts and its children, in order. A child that was not read is undefined. */
  content?: (string | Node | undefined)[];
  /** It stands for these characters of the object at `path`. */
  range?: [start: number, end: number];
  /** Of a sheet's cell. Its object lives only for some seconds, and `path` is that of the sheet. */
  cell?: CellPlace & { text: string };
  /** Of a sheet: the tables that draw it. Frozen lines, or a split, make two or four. */
  panes?: Node[];
  /** The hidden combo box that this node draws. That has no options, and does not say which is chosen. */
  standsFor?: string;
  /** Of a page that has too many objects: only those in view were read. */
  isCut?: boolean;
  parent: Node | undefined;
  children: Node[];
}

/** A web page, or a frame of one. */
export const isPage = ({ role }: Node): boolean => role === Role.documentWeb;

/** The node's descendants in order, skipping the children of those for which `enter` is false. */
export function descendants(node: Node, enter: (node: Node) => boolean = () => true, found: Node[] = []): Node[] {
  for (const child of node.children) {
    found.push(child);
    if (enter(child)) descendants(child, enter, found);
  }
  return found;
}

/** The node and its descendants that are objects of the toolkit, and not runs of text or made-up rows. */
export const byPath = (root: Node): Map<string, Node> =>
  new Map([root, ...descendants(root)].flatMap((node) => (node.identity ? [] : [[node.path, node] as const])));

/** The node itself, or its nearest ancestor, that passes the test. */
export function closest(node: Node | undefined, test: (node: Node) => boolean): Node | undefined {
  let at = node;
  while (at && !test(at)) at = at.parent;
  return at;
}
