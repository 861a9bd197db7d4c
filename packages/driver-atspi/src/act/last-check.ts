import {
  assertStillActionable,
  ComputerUseError,
  type DriverRequest,
  describeElement,
  quote,
} from '@computer-exec/program-api';
import { Role } from '../bus/constants.ts';
import { isSurface } from '../observe/abilities.ts';
import { closest, descendants, type Node } from '../observe/node.ts';
import type { Entry, View } from '../observe/window-reader.ts';

/** A menu, a combo box's list or a popover. Completions and tooltips take nothing from the rest of the window. */
function takesAllInput(node: Node): boolean {
  const { role, inPopup, parent, states } = node;
  if (!parent) return role === Role.popupMenu;
  if (states.modal) return true;
  if (!inPopup) return false;
  return !node.surface.popup || role === Role.menu;
}

function isBehindMenu({ item }: Entry, { roots }: View): boolean {
  const open = roots.flatMap((root) => [root, ...descendants(root)]).filter(takesAllInput);
  if (open.length === 0 || isSurface(item) || item.expanded || item.node.inPopup) return false;
  const opens = (node: Node) => node === item.node || node === item.actor;
  return (
    !closest(item.node, (node) => node.role === Role.menuBar || open.includes(node)) &&
    !open.some((menu) => closest(menu, opens))
  );
}

/** Toolkits carry out whatever they are asked, on a disabled button or behind a dialog. This is what stops that. */
export function lastCheck(view: View, { element, action }: DriverRequest): Entry {
  const entry = view.entries.get(element.ref);
  const { blocked, modal, foreignModal } = view.scope;
  const refusal = (why: string) => new ComputerUseError('not_actionable', `The ${describeElement(element)} ${why}`);
  if (entry && modal && blocked.has(entry.item.node.surface)) {
    throw refusal(`is behind a dialog${modal.title ? `, ${quote(modal.title)}` : ''}. Answer that first.`);
  }
  assertStillActionable(element, entry?.element);
  const found = entry as Entry;
  if (foreignModal) throw refusal('waits for a dialog that is outside this grant. Ask the person to answer it.');
  if (isBehindMenu(found, view))
    throw refusal('is behind an open menu. Choose from that, or send Escape to the window.');
  // Anything in view can be pressed or hovered, and scrolling finds the nearest scroller.
  if (!found.element.actions.includes(action.kind) && !['press', 'hover', 'scroll'].includes(action.kind)) {
    const takes = found.element.actions.join(', ') || 'nothing';
    throw refusal(
      action.kind === 'set_value' && found.element.readOnly
        ? 'is read-only.'
        : `cannot take ${action.kind}. It takes: ${takes}.`,
    );
  }
  return found;
}
