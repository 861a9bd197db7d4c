import type { Application } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Item } from '../observe/items.ts';
import { closest, descendants, type Node } from '../observe/node.ts';
import { centreOf, overlapOf } from '../observe/placement.ts';
import type { View } from '../observe/window-reader.ts';

const startsPopup = ({ inPopup, parent }: Node) => inPopup && !parent?.inPopup;

/** A menu, a combo box's list or a popover that closes by itself. Tooltips and banners leave the window alone. */
function takesAllInput(node: Node): boolean {
  const { role, parent, states } = node;
  if (node.inPopup && (role === Role.menu || role === Role.popupMenu)) return true;
  if (!parent) return false;
  if (states.modal) return true;
  if (!startsPopup(node)) return false;
  // GTK 3 has a menu's items directly in the item that opens it.
  const opened = parent.role === Role.menu || parent.role === Role.comboBox;
  return opened || descendants(node).some((inner) => inner.states.focused);
}

export const openMenus = ({ roots }: View): Node[] =>
  roots.flatMap((root) => [root, ...descendants(root)]).filter(takesAllInput);

/** The X server tells that someone holds the keyboard, and not who. Only a menu or list of this window explains it. */
export function ownPopupHoldsGrab(view: View, { toolkit, isSwing }: Application): boolean {
  // Swing draws a menu inside its window if it fits there, and holds the keyboard all the same.
  if (isSwing && openMenus(view).length > 0) return true;
  if (view.scope.xPopups.every(({ tooltip }) => tooltip)) return false;
  // Every popup of Qt's holds the keyboard, and its completions are not in the tree.
  if (toolkit === 'qt') return true;
  const completes = (root: Node) => root.inPopup && descendants(root).some(({ interfaces }) => interfaces.has('Table'));
  return openMenus(view).some(({ inPopup }) => inPopup) || view.roots.some(completes);
}

export function isBehindMenu(item: Item, view: View): boolean {
  const open = openMenus(view);
  if (open.length === 0 || !item.node.parent || item.expanded || item.node.inPopup) return false;
  const opens = (node: Node) => node === item.node || node === item.actor;
  return (
    !closest(item.node, (node) => node.role === Role.menuBar || open.includes(node)) &&
    !open.some((menu) => closest(menu, opens))
  );
}

function pathFromRoot(node: Node): Node[] {
  return node.parent ? [...pathFromRoot(node.parent), node] : [node];
}

/** Of two siblings, toolkits draw the later one on top. */
function isDrawnOver(other: Node, node: Node): boolean {
  const [above, below] = [pathFromRoot(other), pathFromRoot(node)];
  const fork = above.findIndex((one, depth) => one !== below[depth]);
  return fork > 0 && (above[fork]?.index ?? -1) > (below[fork]?.index ?? Infinity);
}

/** The control or text of the same window that lies over the item's middle. */
export function coverOf({ node, label: own }: Item, { entries }: View): Item | undefined {
  if (!node.visible || !node.parent || node.drift) return undefined;
  const middle = { ...centreOf(node.visible), width: 1, height: 1 };
  const covers = ({ node: other, role, label }: Item) =>
    // A placeholder can be a text of its own, laid over its field.
    !(role === 'text' && label === own && node.states.editable) &&
    role !== 'scrollbar' &&
    role !== 'group' &&
    other.inPopup === node.inPopup &&
    other.visible !== undefined &&
    overlapOf(middle, other.visible) &&
    isDrawnOver(other, node);
  return [...entries.values()].find(({ item }) => covers(item))?.item;
}
