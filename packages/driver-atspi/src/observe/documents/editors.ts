import { Role } from '../../bus/constants.ts';
import type { Node } from '../node.ts';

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

/** It goes on claiming the focus once it has had it. Call this while the sheet has that. */
export function unfocusFormulaLine(nodes: readonly Node[], sheet: Node): void {
  for (const editor of nodes.filter((node) => isRich(node) && node.parent !== sheet.parent))
    for (const { states } of [editor, ...editor.children]) states.focused = false;
}
