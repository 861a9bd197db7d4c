import type { DomNode } from '../dom/nodes.ts';
import { heldValueIn, showsChoice } from './held-values.ts';
import { contentNameOf } from './names.ts';

/** An element's value: what it holds, or for a combo box that holds nothing, the choice that it shows. */
export function valueIn(node: DomNode): string | undefined {
  const held = heldValueIn(node);
  return held === '' && showsChoice(node) ? contentNameOf(node) : held;
}
