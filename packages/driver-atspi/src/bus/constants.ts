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

/** Bit positions from `AtspiStateType`. */
const STATE_BITS = {
  active: 1,
  checked: 4,
  defunct: 6,
  editable: 7,
  expandable: 9,
  expanded: 10,
  focusable: 11,
  focused: 12,
  modal: 16,
  multiLine: 17,
  pressed: 20,
  selectable: 22,
  selected: 23,
  sensitive: 24,
  showing: 25,
  visible: 30,
  managesDescendants: 31,
  indeterminate: 32,
  invalidEntry: 36,
  checkable: 41,
  readOnly: 43,
} as const;

export type States = Record<keyof typeof STATE_BITS, boolean>;

const STATE_ENTRIES = Object.entries(STATE_BITS) as [keyof States, number][];

export function statesOf(words: readonly number[]): States {
  const states = {} as States;
  for (const [name, bit] of STATE_ENTRIES) states[name] = (((words[bit >> 5] ?? 0) >>> (bit & 31)) & 1) === 1;
  return states;
}

export const Coordinates = { screen: 0, window: 1 } as const;
export const Relation = { labelledBy: 2, describedBy: 18 } as const;

export const REGISTRY = 'org.a11y.atspi.Registry';
export const ROOT_PATH = '/org/a11y/atspi/accessible/root';
export const NULL_PATH = '/org/a11y/atspi/null';

/** How one object refers to another: a bus name and a path. */
export type Reference = [busName: string, path: string];
