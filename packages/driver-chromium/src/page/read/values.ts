import type { DomNode } from '../dom/nodes.ts';
import { isSecure } from '../secrets/secure.ts';
import { drawnTextOf } from './editors.ts';
import { heldValueIn, showsChoice } from './held-values.ts';
import { contentNameOf } from './names.ts';
import { roleOf } from './roles.ts';

/** An element's value: what it holds, or for a combo box that holds nothing, the choice that it shows. */
export function valueIn(node: DomNode): string | undefined {
  const held = heldValueIn(node);
  return held === '' && showsChoice(node) ? contentNameOf(node) : held;
}

export const partialValueIn = (node: DomNode): string | undefined =>
  roleOf(node) === 'textbox' && !isSecure(node) ? drawnTextOf(node) : undefined;
