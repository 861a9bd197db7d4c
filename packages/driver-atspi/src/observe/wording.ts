import type { Toolkit } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { descendants, type Node } from './node.ts';
import { hasOwnRole, isText } from './roles.ts';

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

const CLASS_NAME = /^(?:[A-Z][a-z\d]+){2,}$|^(?:Gtk|Adw)[A-Z]\w*$|^\w+\+\w+$/;

/** Whether GTK 4 has put the widget's class, or its role, where it has no name. */
export function hasPlaceholderName(node: Node, toolkit: Toolkit): boolean {
  if (toolkit !== 'gtk4' || isText(node) || !node.parent) return false;
  return CLASS_NAME.test(node.name) || node.role === Role.pageTab || node.role === Role.pageTabList;
}

/** The static texts that are drawn on a control, and not on another control or a popup inside it. */
export function textsOn(node: Node): Node[] {
  const isPart = (inner: Node) => isText(inner) || (inner.role === Role.tableCell && node.role === Role.tableCell);
  return descendants(node, (inner) => !hasOwnRole(inner) && inner.inPopup === node.inPopup).filter(
    (inner) => isPart(inner) && tidy(inner.name) !== '',
  );
}

export const joinTexts = (texts: readonly Node[]): string => tidy(texts.map(({ name }) => name).join(' '));

/** The name that the application gave, if it gave one. */
export function givenName(node: Node, toolkit: Toolkit): string {
  if (hasPlaceholderName(node, toolkit)) return '';
  if (toolkit !== 'gtk4') return tidy(node.name);
  // GTK 4 can build a name out of the text in the fields below, hidden or not.
  if (
    descendants(node).some(({ states, role }) => states.editable || role === Role.passwordText) &&
    node.role !== Role.scrollPane
  ) {
    return '';
  }
  return tidy(node.name);
}

/** What a person reads on a button, tab, cell or the like. GTK 4 doubles that in the name, as in "_Yes Yes". */
export function captionOf(node: Node, toolkit: Toolkit): string {
  const name = givenName(node, toolkit);
  // A GTK 3 tab has its whole page inside it.
  if (toolkit !== 'gtk4' && (name || node.role === Role.pageTab)) return name;
  const texts = textsOn(node);
  // A menu item also shows its shortcut.
  const [first] = texts;
  if (first && name.replaceAll('_', '').startsWith(tidy(first.name)) && node.inPopup) return tidy(first.name);
  return joinTexts(texts) || name;
}
