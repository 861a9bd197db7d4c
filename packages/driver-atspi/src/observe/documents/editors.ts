import { Role } from '../../bus/constants.ts';
import { descendants, type Node } from '../node.ts';
import { hasOwnRole } from '../roles.ts';

/** A word processor's document. Its tree has only the paragraphs that are in view. */
export const isTextDocument = ({ role }: Node): boolean => role === Role.documentText;

/** An editor whose text is in its children, and not in itself. */
export const isRich = (node: Node): boolean =>
  isTextDocument(node) || (node.role === Role.entry && node.content !== undefined);

const isEditedParagraph = ({ role, interfaces }: Node) => role === Role.paragraph && interfaces.has('EditableText');

/** LibreOffice's editors, such as the formula line, are plain containers of paragraphs. This makes them fields. */
export function recogniseEditor(node: Node): void {
  const { states, children } = node;
  const [first] = children;
  if (isTextDocument(node)) node.states = { ...states, focusable: true, multiLine: true };
  if (node.role !== Role.panel || !first || !children.every(isEditedParagraph)) return;
  node.role = Role.entry;
  node.content = children;
  node.states = { ...first.states, focusable: false };
}

/** LibreOffice's editors and tool buttons go on claiming the focus once they were used, and a document itself never does. */
export function correctFocus(nodes: readonly Node[], sheet: Node | undefined): void {
  const unfocus = (editor: Node) => {
    for (const { states } of [editor, ...descendants(editor)]) states.focused = false;
  };
  for (const { role, interfaces, states, children } of nodes) {
    if (role !== Role.toolBar || !interfaces.has('Selection') || states.focused) continue;
    for (const button of children) button.states.focused = false;
  }
  if (sheet?.states.focused) nodes.filter((node) => isRich(node) && node.parent !== sheet.parent).forEach(unfocus);
  for (const document of nodes.filter(isTextDocument)) {
    unfocus(document);
    const isElsewhere = nodes.some((node) => node.states.focused && hasOwnRole(node) && node.role !== Role.toolBar);
    document.states.focused = !isElsewhere && document.surface.states.active;
  }
}
