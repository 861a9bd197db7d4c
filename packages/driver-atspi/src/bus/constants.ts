/** Numbers from AT-SPI's `AtspiRole`. Role names differ between toolkits and are translated; the numbers are not. */
export const Role = {
  acceleratorLabel: 1,
  alert: 2,
  calendar: 5,
  canvas: 6,
  checkBox: 7,
  checkMenuItem: 8,
  colorChooser: 9,
  columnHeader: 10,
  comboBox: 11,
  dial: 15,
  dialog: 16,
  drawingArea: 18,
  fileChooser: 19,
  filler: 20,
  fontChooser: 22,
  frame: 23,
  icon: 26,
  image: 27,
  label: 29,
  layeredPane: 30,
  list: 31,
  listItem: 32,
  menu: 33,
  menuBar: 34,
  menuItem: 35,
  pageTab: 37,
  pageTabList: 38,
  panel: 39,
  passwordText: 40,
  popupMenu: 41,
  progressBar: 42,
  pushButton: 43,
  radioButton: 44,
  radioMenuItem: 45,
  rowHeader: 47,
  scrollBar: 48,
  scrollPane: 49,
  slider: 51,
  spinButton: 52,
  statusBar: 54,
  table: 55,
  tableCell: 56,
  tableColumnHeader: 57,
  tableRowHeader: 58,
  terminal: 60,
  text: 61,
  toggleButton: 62,
  toolBar: 63,
  toolTip: 64,
  tree: 65,
  treeTable: 66,
  viewport: 68,
  window: 69,
  paragraph: 73,
  entry: 79,
  caption: 81,
  heading: 83,
  form: 87,
  link: 88,
  tableRow: 90,
  treeItem: 91,
  listBox: 98,
  grouping: 99,
  notification: 101,
  infoBar: 102,
  levelBar: 103,
  static: 116,
  pushButtonMenu: 129,
  switch: 130,
} as const;

/** The bit positions are those of `AtspiStateType`. */
export function statesOf([low = 0, high = 0]: readonly number[]) {
  const has = (bit: number) => (((bit < 32 ? low : high) >>> (bit & 31)) & 1) === 1;
  return {
    active: has(1),
    checked: has(4),
    defunct: has(6),
    editable: has(7),
    expandable: has(9),
    expanded: has(10),
    focusable: has(11),
    focused: has(12),
    modal: has(16),
    multiLine: has(17),
    pressed: has(20),
    selectable: has(22),
    selected: has(23),
    sensitive: has(24),
    showing: has(25),
    visible: has(30),
    managesDescendants: has(31),
    indeterminate: has(32),
    invalidEntry: has(36),
    checkable: has(41),
    readOnly: has(43),
  };
}

export type States = ReturnType<typeof statesOf>;

export const Coordinates = { screen: 0, window: 1 } as const;
export const Relation = { labelledBy: 2, describedBy: 18 } as const;

export const REGISTRY = 'org.a11y.atspi.Registry';
export const ROOT_PATH = '/org/a11y/atspi/accessible/root';
export const NULL_PATH = '/org/a11y/atspi/null';

/** How one object refers to another: a bus name and a path. */
export type Reference = [busName: string, path: string];
