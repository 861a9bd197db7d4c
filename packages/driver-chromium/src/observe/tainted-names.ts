import { type AxNode, FIELDS, property } from './accessibility.ts';
import type { DomDocument, DomNode } from './dom.ts';

/** The parts that the browser draws inside a field are editable too, but have no role and take no focus. */
const takesText = (ax: AxNode) =>
  ax.role?.value === 'textbox' ||
  (property(ax, 'editable') && (FIELDS.has(ax.role?.value) || property(ax, 'focusable')));

/** The nodes from which the browser took some of this node's name. */
export function nameSourcesOf(ax: AxNode): number[] {
  return (ax.name?.sources ?? [])
    .filter(({ superseded }) => !superseded)
    .flatMap(({ attributeValue, nativeSourceValue }) => (attributeValue ?? nativeSourceValue)?.relatedNodes ?? [])
    .map(({ backendDOMNodeId }) => backendDOMNodeId);
}

/**
 * The nodes whose name or value, as the browser computed it, may include a secret. The browser folds a field's value
 * into the name of whatever contains it, owns it or is labelled by it, and from there into further names.
 */
export function findTainted(dom: DomDocument, tree: AxNode[]): Set<DomNode> {
  const tainted = new Set<DomNode>();
  const taint = (node: DomNode | undefined) => {
    for (let at = node; at && !tainted.has(at); at = at.parent) tainted.add(at);
  };
  const nodeOf = (ax: AxNode) => dom.byId.get(ax.backendDOMNodeId ?? -1);
  for (const node of dom.nodes) if (node.secure) taint(node);

  // The two trees are read one after the other, so nothing is known of a field that is in only one of them.
  const unknownFields = tree.filter((ax) => !nodeOf(ax) && takesText(ax));
  const byAxId = new Map(unknownFields.length > 0 ? tree.map((ax) => [ax.nodeId, ax]) : []);
  for (const field of unknownFields) {
    for (let at: AxNode | undefined = field; at; at = byAxId.get(at.parentId ?? '')) taint(nodeOf(at));
  }
  if (tainted.size === 0) return tainted;

  const dependents = tree.flatMap((ax) => {
    const node = nodeOf(ax);
    const owned = ax.properties?.find(({ name }) => name === 'owns')?.value.relatedNodes ?? [];
    const sources = [...nameSourcesOf(ax), ...owned.map(({ backendDOMNodeId }) => backendDOMNodeId)];
    return node && sources.length > 0 ? [{ node, sources: sources.map((id) => dom.byId.get(id)) }] : [];
  });
  for (let known = 0; known !== tainted.size; ) {
    known = tainted.size;
    for (const { node, sources } of dependents) {
      if (sources.some((source) => !source || tainted.has(source))) taint(node);
    }
  }
  return tainted;
}
