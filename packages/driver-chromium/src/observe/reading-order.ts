import type { DomDocument, DomNode } from './dom.ts';

/** The node's index, or that of the row or cell which it merely wraps. */
function indexOf(dom: DomDocument, node: DomNode, attribute: string): number | undefined {
  for (let at: DomNode | undefined = node; at; ) {
    const index = Number(at.attributes.get(attribute));
    if (index >= 1) return index;
    if (!/^(none|presentation|)$/.test(at.attributes.get('role') ?? '') || at.tag !== 'div') break;
    const inner: DomNode[] = dom.childrenOf(at).filter(({ tag }) => !tag.startsWith('#'));
    at = inner.length === 1 ? inner[0] : undefined;
  }
  return undefined;
}

/** Siblings that have an index change places among themselves. The others stay where they are. */
function sortBy(dom: DomDocument, siblings: DomNode[], attribute: string): DomNode[] {
  if (siblings.length < 2) return siblings;
  const places = siblings.map((node) => ({ node, index: indexOf(dom, node, attribute) }));
  const sorted = places.filter(({ index }) => index !== undefined).sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  let next = 0;
  return places.map(({ node, index }) => (index === undefined ? node : (sorted[next++]?.node ?? node)));
}

/** Every node, parents first. A data grid draws its rows and cells by their ARIA indices, whatever their DOM order. */
export function readingOrder(dom: DomDocument): DomNode[] {
  const indexed = ['aria-colindex', 'aria-rowindex'].filter((name) => dom.nodes.some((at) => at.attributes.has(name)));
  if (indexed.length === 0) return dom.nodes;
  const order: DomNode[] = [];
  const pending = dom.nodes.filter(({ parent }) => !parent).reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    order.push(node);
    const children = indexed.reduce((siblings, name) => sortBy(dom, siblings, name), dom.childrenOf(node));
    for (const child of children.reverse()) pending.push(child);
  }
  return order;
}
