import { Role } from '../bus/constants.ts';
import type { Facts } from './facts.ts';
import type { Node } from './node.ts';

/**
 * LibreOffice hides GTK's combo box, and puts a button beside it that opens a list in a window of its own. This makes the
 * box around them the combo box.
 */
export async function recogniseDropDown(facts: Facts, node: Node): Promise<void> {
  const { role, children, path } = node;
  const button = children.find((child) => child.role === Role.toggleButton);
  if (role !== Role.filler || !button || children.length > 2) return;
  for (const hidden of await facts.children(path)) {
    if (children.some((child) => child.path === hidden) || (await facts.typeInfo(hidden))?.role !== Role.comboBox)
      continue;
    node.role = Role.comboBox;
    node.standsFor = hidden;
    node.name = await facts.name(hidden);
    node.states = { ...node.states, expanded: button.states.checked };
  }
}
