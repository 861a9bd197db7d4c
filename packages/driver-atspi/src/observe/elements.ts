import type { ComputerUseElement } from '@computer-exec/program-api';
import type { Toolkit } from '../bus/application.ts';
import type { Scope } from '../windows/scope.ts';
import type { Point } from '../x11/types.ts';
import { actionsOf, isCheckable, isEditable, isSelectable } from './abilities.ts';
import { isRich } from './documents/editors.ts';
import type { Item } from './items.ts';
import { descendants } from './node.ts';

/** An element, with the node behind it. */
export interface Entry {
  element: ComputerUseElement;
  item: Item;
}

interface Setting {
  scope: Scope;
  /** The screen position from which `bounds` count. */
  origin: Point;
  toolkit: Toolkit;
  refOf(item: Item): string;
}

export function elementOf(item: Item, { scope, origin, toolkit, refOf }: Setting): ComputerUseElement {
  const { node, role, label, value, context, expanded, secure = false } = item;
  const { states, bounds } = node;
  const enabled = item.sensitive && !scope.blocked.has(node.surface);
  const actions = enabled && !secure ? actionsOf(item, toolkit) : [];
  const element: ComputerUseElement = { ref: refOf(item), role, enabled, secure, actions };
  if (label) element.label = label;
  if (value !== undefined) element[item.isPartial ? 'partialValue' : 'value'] = value;
  if (item.parent) element.parent = refOf(item.parent);
  if (context) element.context = context;
  if (expanded !== undefined) element.expanded = expanded;
  const checked = checkedOf(item);
  if (checked !== undefined) element.checked = checked;
  if (isSelectable(item)) element.selected = isSelected(item, toolkit);
  if (isFocused(item)) element.focused = true;
  if (role === 'textbox' && !secure && !isEditable(item) && !(isRich(node) && states.editable)) element.readOnly = true;
  if (states.invalidEntry && !secure) element.invalid = node.description || 'invalid';
  if (states.busy && node.page) element.busy = true;
  if (!node.visible && node.parent) element.offscreen = true;
  if (bounds && !node.positionUnknown) element.bounds = { ...bounds, x: bounds.x - origin.x, y: bounds.y - origin.y };
  return element;
}

/** A GTK 4 toggle button is recognisable only while pressed. One that opens a menu reports `expanded` instead. */
function checkedOf(item: Item): ComputerUseElement['checked'] {
  const { checked, pressed, indeterminate } = item.node.states;
  if (item.expanded !== undefined && item.role !== 'cell') return undefined;
  if (isCheckable(item)) return indeterminate ? 'mixed' : checked;
  return checked || (pressed && !item.node.actions.includes('showmenu')) || undefined;
}

/** Qt marks the current tab as focused and not as selected. */
const isSelected = ({ node, role }: Item, toolkit: string) =>
  node.states.selected || (toolkit === 'qt' && role === 'tab' && node.states.focused);

function isFocused({ node, actor, role }: Item): boolean {
  if (role === 'tab' || role === 'row') return false;
  // LibreOffice's containers report the focus of anything in them.
  if (role === 'group' || role === 'toolbar') return false;
  return (
    node.states.focused ||
    actor.states.focused ||
    ((role === 'spinbutton' || isRich(node)) && descendants(node).some(({ states }) => states.focused))
  );
}
