import type { Dom, DomNode } from '../dom/nodes.ts';

/** The node's index, or that of the row or cell which it merely wraps. */
function indexOf(node: DomNode, attribute: string): number | undefined {
  for (let at: DomNode | undefined = node; at; ) {
    const index = Number(at.attribute(attribute));
    if (index >= 1) return index;
    if (!/^(none|presentation|)$/.test(at.attribute('role') ?? '') || at.tag !== 'div') break;
    const inner: DomNode[] = at.children.filter(({ element }) => element);
    at = inner.length === 1 ? inner[0] : undefined;
  }
  return undefined;
}

/** Siblings that have an index change places among themselves. The others stay where they are. */
function sortBy(siblings: DomNode[], attribute: string): DomNode[] {
  if (siblings.length < 2) return siblings;
  const places = siblings.map((node) => ({ node, index: indexOf(node, attribute) }));
  const sorted = places.filter(({ index }) => index !== undefined).sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  let next = 0;
  return places.map(({ node, index }) => (index === undefined ? node : (sorted[next++]?.node ?? node)));
}

/** Every node, parents first. A data grid draws its rows and cells by their ARIA indices, whatever their DOM order. */
export function readingOrder(dom: Dom): DomNode[] {
  const roots = [document, ...dom.shadowRoots];
  const indexed = ['aria-colindex', 'aria-rowindex'].filter((name) =>
    roots.some((at) => at.querySelector(`[${name}]`)),
  );
  if (indexed.length === 0) return dom.nodes;
  const order: DomNode[] = [];
  const pending = [dom.root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    order.push(node);
    for (const child of indexed.reduce(sortBy, node.children).reverse()) pending.push(child);
  }
  return order;
}
