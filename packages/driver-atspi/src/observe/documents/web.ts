// What a browser's objects need, before they are listed as any toolkit's are.
import { type Application, method } from '../../bus/application.ts';
import { Relation, Role } from '../../bus/constants.ts';
import type { Item } from '../items.ts';
import { byPath, descendants, isPage, type Node } from '../node.ts';
import { isText } from '../roles.ts';
import { tidy } from '../wording.ts';
import { hasValue, isField, mayHoldField, wordsOf } from './hypertext.ts';

const NAMED_BY_CONTENT = new Set<number>([
  ...[Role.label, Role.caption, Role.heading, Role.link, Role.listItem, Role.treeItem, Role.pageTab, Role.toolTip],
  ...[Role.tableRow, Role.tableCell, Role.columnHeader, Role.rowHeader, Role.menuItem, Role.checkMenuItem],
  ...[Role.radioMenuItem, Role.pushButton, Role.toggleButton, Role.checkBox, Role.radioButton, Role.switch],
]);

/** A page that has no origin, as a file has none, is known by its address. */
export async function originOf(application: Application, { path }: Node): Promise<string> {
  const address = (await application.ask<string>(method(path, 'Document', 'GetAttributeValue', 's', 'DocURL'))) ?? '';
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  return url?.protocol === 'file:' ? `file://${url.pathname}` : `a page of the kind ${url?.protocol ?? 'unknown'}`;
}

/** The browser's own dialog, such as a page's `confirm`. The page goes on taking calls behind it. */
export const dialogIn = (roots: readonly Node[]): Node | undefined =>
  roots
    .flatMap((root) => descendants(root, (node) => !isPage(node)))
    .find(({ role, parent }) => role === Role.dialog && parent?.role === Role.internalFrame);

/** As against a combo box of the page's own making. */
export const isSelect = async (application: Application, { page, role, path }: Node): Promise<boolean> =>
  page !== undefined && role === Role.comboBox && (await application.attributesOf(path)).tag === 'select';

/** Call before the node's children are read. A browser gives every object the interface for editing. */
export function prepareWebNode(node: Node): void {
  const { states, parent, role } = node;
  const isEditor = states.editable && states.multiLine && !parent?.states.editable;
  // A time field is made of parts as a date field is, and has no role of its own.
  if (isEditor && role === Role.panel && !states.focusable) node.role = Role.dateEditor;
  else if (isEditor && role !== Role.dateEditor && !isPage(node)) node.role = Role.entry;
  if (!isField(node)) node.interfaces = new Set([...node.interfaces].filter((name) => name !== 'EditableText'));
}

/** Call once they have been read. */
export async function finishWebNode(application: Application, node: Node): Promise<void> {
  const attribute = async (name: string) => (await application.attributesOf(node.path))[name];
  if (NAMED_BY_CONTENT.has(node.role) && mayHoldField(node) && !(await attribute('explicit-name')))
    node.name = wordsOf(node);
  if (!node.page && node.parent?.role === Role.internalFrame && /dialog$/.test((await attribute('xml-roles')) ?? ''))
    node.role = Role.dialog;
  // What only carries a popup is not listed, and that popup's own role says what it is.
  if (!node.bounds && !node.page && !isPage(node)) Object.assign(node, { role: Role.filler, name: '' });
  if (node.role === Role.menu && node.inPopup && !node.parent?.inPopup)
    Object.assign(node, { role: Role.popupMenu, name: '' });
  if (isText(node) && node.children.length > 0) node.name = '';
  // A click is offered on whatever has a listener, which is often the container of a whole page.
  if (node.children.length > 0 && !NAMED_BY_CONTENT.has(node.role) && (!node.name || !node.parent)) node.actions = [];
  if (node.role === Role.landmark) node.roleName = await attribute('xml-roles');
  // A description can be made of a field's value as well.
  if (node.description && (await application.related(node.path, Relation.describedBy)).length > 0)
    node.description = '';
}

async function holdsField(application: Application, path: string): Promise<boolean> {
  const role = await application.ask<number>(method(path, 'Accessible', 'GetRole'));
  if (role === undefined || hasValue({ role })) return true;
  const children = await application.childrenOf(path);
  return (await Promise.all(children.map((child) => holdsField(application, child)))).includes(true);
}

/** Keeps the values of fields out of the labels that other objects lend. Returns the texts that only repeat a label. */
export async function relabel(application: Application, root: Node, items: readonly Item[]): Promise<Item[]> {
  const nodes = byPath(root);
  const captions = new Map<Node | undefined, string>();
  const check = async (item: Item) => {
    const paths = await application.related(item.node.path, Relation.labelledBy);
    const sources = paths.map((path) => nodes.get(path));
    for (const source of sources) if (source?.role === Role.label) captions.set(source, item.label);
    // One that was not read is hidden, or out of view on a large page.
    const isSafe = async (source: Node | undefined, at: number) =>
      source ? !isField(source) && !mayHoldField(source) : !(await holdsField(application, paths[at] ?? ''));
    if ((await Promise.all(sources.map(isSafe))).every(Boolean)) return;
    item.label = tidy(sources.map((source) => (source && !isField(source) ? wordsOf(source) : '')).join(' '));
  };
  await Promise.all(items.filter(({ role, label, node }) => label && role !== 'text' && node.page).map(check));
  return items.filter(
    ({ role, label, node }) => role === 'text' && (captions.get(node) ?? captions.get(node.parent)) === tidy(label),
  );
}
