// What the browser must not pick up in a drag, since it would be dropped where it can be read.
import { shownAddress } from '@computer-exec/driver-kit';
import { isAccessKey } from '../../common/secret-values.ts';
import { currentDom } from '../act/identity.ts';
import type { DomNode } from '../dom/nodes.ts';
import { activeElement } from '../dom/shadow-roots.ts';
import { selectedSpans, selectionHoldsEcho } from './echoes.ts';
import { echoes } from './held.ts';
import { isSecure } from './secure.ts';

/** Whether any part of the node is secure, or shows a held secret. */
export const holdsSecret = (node: DomNode): boolean =>
  node.subtree.some((part) => isSecure(part) || node.dom.echoes.has(part));

/** Whether an observation would hide a part of the address. */
export const isSecretAddress = (url: string): boolean => shownAddress(url, isAccessKey) !== url || echoes.areIn(url);

/** Whether what is selected in this document includes any part of a secret. */
export function selectionHoldsSecret(): boolean {
  const dom = currentDom();
  const selected = selectedSpans(dom).flatMap(([[first], [last, offset]]) =>
    dom.nodes.slice(first, offset > 0 ? last + 1 : last),
  );
  // A field's own selection is not among the document's ranges.
  const focused = dom.of(activeElement());
  return [selected, focused ?? []].flat().some(isSecure) || selectionHoldsEcho(dom);
}
