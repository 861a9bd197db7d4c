import type { ComputerUseActionKind } from '@computer-exec/program-api';
import type { Toolkit } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { surelyWithin } from './drift.ts';
import type { Item } from './items.ts';
import { clickOf } from './roles.ts';
import { rangeOf, takesScroll, takesSteps } from './scrollers.ts';
import { isInSheet } from './sheets/sheets.ts';

const CHECKABLE = new Set(['checkbox', 'radio', 'switch', 'menuitemcheckbox', 'menuitemradio']);
const SELECTABLE = new Set(['option', 'row', 'cell', 'tab', 'treeitem']);
const CLICKED = new Set([
  ...CHECKABLE,
  ...SELECTABLE,
  'button',
  'link',
  'combobox',
  'menuitem',
  'columnheader',
  'listitem',
  'generic',
]);

export const isCheckable = ({ role, node }: Item): boolean =>
  CHECKABLE.has(role) || (role === 'button' && (node.role === Role.toggleButton || node.states.checkable));

export const isSelectable = ({ role }: Item): boolean => SELECTABLE.has(role);

export const isSurface = ({ node }: Item): boolean => node.parent === undefined;

export const isEditable = ({ role, node: { interfaces, states } }: Item): boolean =>
  interfaces.has('EditableText') && states.editable && !states.readOnly && role !== 'text' && role !== 'heading';

export const takesPointer = ({ node }: Item): boolean => surelyWithin(node) !== undefined;

/** A page's elements and a sheet's cells are listed out of view too, and an action scrolls to them. */
const canBePointedAt = (item: Item) =>
  takesPointer(item) || (!item.node.positionUnknown && (item.node.page ?? item.node.cell) !== undefined);

/** GTK 4 has no call to set the focus, so it takes a click. That is harmless only on a text field. */
export function takesFocus(item: Item, toolkit: Toolkit): boolean {
  const { node, role } = item;
  // To focus a window would take the focus from whatever has it there.
  if (isSurface(item) || (node.inPopup && !isEditable(item))) return false;
  if (node.cell) return true;
  if (toolkit === 'gtk4') return node.interfaces.has('EditableText') && node.states.focusable && takesPointer(item);
  // GTK 3 selects a cell to focus it, and Qt's items have no focus of their own to give.
  return node.states.focusable && !isSelectable(item) && !/^(group|text|heading|document)$/.test(role);
}

/** Whether a press can be made through AT-SPI, without the pointer. */
export function takesAtspiPress(item: Item, toolkit: Toolkit): boolean {
  if (clickOf(item.actor, toolkit)) return true;
  if (!isSelectable(item) || isInSheet(item.node)) return false;
  if (toolkit === 'gtk3' && /^(cell|row)$/.test(item.role)) return true;
  return item.node.parent?.interfaces.has('Selection') === true && !item.node.parent.interfaces.has('Table');
}

function takesValue(item: Item, toolkit: Toolkit, pressable: boolean): boolean {
  const { node, role } = item;
  const isDate = node.role === Role.dateEditor || (role === 'spinbutton' && node.parent?.role === Role.dateEditor);
  if (isEditable(item) || ((node.cell || isDate) && node.surface.x)) return true;
  if (takesSteps(node)) return false;
  if (toolkit === 'qt' && node.role === Role.tableCell && node.parent?.parent?.role === Role.table) return pressable;
  if (role === 'slider' || role === 'scrollbar' || (role === 'spinbutton' && toolkit === 'qt' && !node.states.readOnly))
    return rangeOf(node) !== undefined;
  if (role === 'combobox') return node.interfaces.has('Selection') && toolkit === 'gtk3' ? true : canBePointedAt(item);
  return pressable && (isCheckable(item) || role === 'option');
}

/** What an enabled element can take, with this toolkit and this display. */
export function actionsOf(item: Item, toolkit: Toolkit): ComputerUseActionKind[] {
  const { node, role } = item;
  const isPlain = node.page && /^(row|cell|columnheader|listitem)$/.test(role) && !node.states.selectable;
  const pressable = takesAtspiPress(item, toolkit) || (CLICKED.has(role) && !isPlain && canBePointedAt(item));
  const focusable = takesFocus(item, toolkit);
  const menu = node.inPopup && (role === 'menu' || role === 'listbox');
  const keyed =
    focusable || node.states.focused || isSurface(item) || role === 'document' || menu || item.expanded === true;
  const offered = {
    press: pressable,
    focus: focusable,
    set_value: takesValue(item, toolkit, pressable),
    scroll: takesScroll(item, toolkit),
    press_key: keyed && node.surface.x !== undefined,
    hover: pressable && canBePointedAt(item),
  };
  return (Object.keys(offered) as ComputerUseActionKind[]).filter((kind) => offered[kind]);
}
