import type { Toolkit } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Node } from './node.ts';

const BY_ARIA_NAME: Record<string, number[]> = {
  alert: [Role.alert, Role.notification, Role.infoBar],
  button: [Role.pushButton, Role.toggleButton, Role.pushButtonMenu],
  cell: [Role.tableCell],
  checkbox: [Role.checkBox],
  columnheader: [Role.columnHeader, Role.tableColumnHeader],
  combobox: [Role.comboBox],
  document: [Role.documentWeb],
  form: [Role.form],
  heading: [Role.heading],
  link: [Role.link],
  listbox: [Role.list, Role.listBox],
  menu: [Role.menu, Role.popupMenu],
  menubar: [Role.menuBar],
  menuitem: [Role.menuItem],
  menuitemcheckbox: [Role.checkMenuItem],
  menuitemradio: [Role.radioMenuItem],
  meter: [Role.levelBar],
  option: [Role.listItem],
  progressbar: [Role.progressBar],
  radio: [Role.radioButton],
  row: [Role.tableRow],
  rowheader: [Role.rowHeader, Role.tableRowHeader],
  scrollbar: [Role.scrollBar],
  slider: [Role.slider, Role.dial],
  spinbutton: [Role.spinButton],
  status: [Role.statusBar],
  switch: [Role.switch],
  tab: [Role.pageTab],
  table: [Role.table, Role.treeTable],
  tablist: [Role.pageTabList],
  text: [Role.label, Role.acceleratorLabel, Role.static, Role.caption, Role.paragraph],
  textbox: [Role.text, Role.entry, Role.passwordText, Role.terminal, Role.documentText],
  toolbar: [Role.toolBar],
  tooltip: [Role.toolTip],
  tree: [Role.tree],
  treeitem: [Role.treeItem],
};

const ARIA_NAMES = new Map(
  Object.entries(BY_ARIA_NAME).flatMap(([name, roles]) => roles.map((role) => [role, name] as const)),
);

export const LAYOUT_ROLES = new Set<number>([Role.filler, Role.panel, Role.viewport, Role.layeredPane, Role.grouping]);

/** The actions that do what a click does, in order of preference. An index means nothing: only the name does. */
const CLICKS = ['click', 'press', 'toggle', 'showmenu', 'jump', 'activate'];

export const isList = ({ role }: { role: string }): boolean => /^(table|listbox|list|tree)$/.test(role);

export const isText = (node: Pick<Node, 'role'>): boolean => ARIA_NAMES.get(node.role) === 'text';

/** Whether it is a control or a container such as a list, as opposed to static text or layout. */
export const hasOwnRole = (node: Node): boolean => ARIA_NAMES.has(node.role) && !isText(node);

export function clickOf({ role, actions }: Pick<Node, 'role' | 'actions'>, toolkit: Toolkit): string | undefined {
  const name = ARIA_NAMES.get(role);
  // In a field, "activate" is the Enter key, and in a list it is a double click.
  if (name === 'textbox' || name === 'spinbutton' || role === Role.icon) return undefined;
  // GTK 3 toggles a cell's check box. Qt toggles whether an item is selected, which is not what a click does.
  if (name === 'cell' || name === 'option' || name === 'treeitem') {
    return toolkit !== 'qt' && actions.includes('toggle') ? 'toggle' : undefined;
  }
  return CLICKS.find((click) => actions.includes(click));
}

/** LibreOffice offers a press on the box around a tool bar's field, and names that in place of the field. */
export const isToolItem = ({ role, parent, children }: Node): boolean =>
  role === Role.panel && parent?.role === Role.toolBar && children.length > 0 && parent.interfaces.has('Selection');

const IN_PAGES = new Map<number, string>([
  [Role.list, 'list'],
  [Role.dialog, 'dialog'],
  [Role.article, 'article'],
  [Role.dateEditor, 'group'],
]);

/** The node's ARIA role, if it is worth listing for its role alone. */
export function ariaRoleOf(node: Node, toolkit: Toolkit): string | undefined {
  const { role, states, parent, actions } = node;
  const name = ARIA_NAMES.get(role);
  if ((node.page || parent?.role === Role.internalFrame) && IN_PAGES.has(role)) return IN_PAGES.get(role);
  if (role === Role.landmark) return /^[a-z]+/.exec(node.roleName ?? '')?.[0] ?? 'region';
  if (node.range && clickOf(node, toolkit)) return 'generic';
  if (name === 'menu' && parent?.role === Role.comboBox) return 'listbox';
  if (node.roleName === 'column header') return 'columnheader';
  if (role === Role.icon && states.selectable) return 'option';
  if (role === Role.layeredPane && node.interfaces.has('Selection')) return 'listbox';
  if (name === 'menu' && node.interfaces.has('Action') && toolkit !== 'gtk4' && role === Role.menu) return 'menuitem';
  if (name === 'menuitem' && parent?.parent?.role === Role.comboBox) return 'option';
  // The rows of a GTK 4 list view say that they can be selected only once they have been.
  const inListView = toolkit === 'gtk4' && parent?.name !== 'GtkListBox' && parent?.interfaces.has('Selection');
  if (name === 'option' && !states.selectable && !inListView) return 'listitem';
  if (name === 'listbox' && (parent?.role === Role.treeTable || parent?.role === Role.table)) return undefined;
  if (name === 'cell' && clickOf(node, toolkit)) return 'checkbox';
  if (name === 'cell' && parent?.role === Role.tableCell) return 'text';
  // Both versions of GTK give a switch another widget's role.
  const isSwitch = toolkit === 'gtk4' ? role === Role.checkBox : toolkit === 'gtk3' && role === Role.toggleButton;
  if (
    isSwitch &&
    (toolkit === 'gtk3'
      ? !node.interfaces.has('Image') && !node.interfaces.has('Value')
      : actions[0] === 'toggle' || node.name === 'GtkSwitch')
  )
    return 'switch';
  return name ?? (clickOf(node, toolkit) && !isToolItem(node) ? 'generic' : undefined);
}
