import { currentDom } from '../act/identity.ts';
import type { DomNode } from '../dom/nodes.ts';
import { activeElement, shadowOf } from '../dom/shadow-roots.ts';
import { isSecure } from './secure.ts';

/** Whether taking all or a part of these nodes would take a secret, or a part of one. */
export const holdSecret = (nodes: DomNode[]): boolean => nodes.some(isSecure);

/** The nodes of which any part is selected. A field's own selection is not among the document's ranges. */
function selectedNodes(): DomNode[] {
  const dom = currentDom();
  const active = activeElement();
  const isField = active instanceof HTMLInputElement || active instanceof HTMLTextAreaElement;
  // Some types of field do not say what is selected.
  const inField = isField && (active.selectionStart === null || active.selectionStart !== active.selectionEnd);
  // Each shadow root has its own view of the selection.
  const selections = [document, ...dom.shadowRoots].map((root) => (root as Document).getSelection());
  const ranges = selections.flatMap((each) => (each?.rangeCount ? [each.getRangeAt(0)] : []));
  const touched = ranges
    .filter(({ collapsed }) => !collapsed)
    .flatMap((range) => {
      const around = dom.of(range.commonAncestorContainer) ?? dom.root;
      const isTouched = ({ node }: DomNode) => range.intersectsNode(node);
      // A range does not reach into the shadow roots of the elements in it.
      const withShadow = (node: DomNode) => (node.element && shadowOf(node.element) ? node.subtree : node);
      return around.subtree.filter(isTouched).flatMap((node) => (node === around ? node : withShadow(node)));
    });
  return [touched, (inField && dom.of(active)) || []].flat();
}

/** Whether what is selected in this document includes any part of a secret. */
export const selectionHoldsSecret = (): boolean => holdSecret(selectedNodes());
