import type { DomDocument, DomNode } from './dom.ts';
import { findLabels } from './labels.ts';

/** The nodes whose role or name may differ from what they were in an earlier reading of the document. */
export interface Changes {
  /** New or altered nodes, and everything inside them. */
  altered: Set<DomNode>;
  /** Their ancestors, which may take their name from their content. */
  around: Set<DomNode>;
  /** Nodes whose role or name comes from other nodes or from script, so comparing the DOM cannot show a change. */
  namedElsewhere: Set<DomNode>;
}

function sameAttributes({ attributes: a }: DomNode, { attributes: b }: DomNode): boolean {
  if (a.size !== b.size) return false;
  for (const [name, value] of a) if (b.get(name) !== value) return false;
  return true;
}

const isSame = (a: DomNode, b: DomNode) =>
  a.parent?.id === b.parent?.id &&
  a.text === b.text &&
  a.checked === b.checked &&
  a.clickable === b.clickable &&
  a.secure === b.secure &&
  a.layout?.styleKey === b.layout?.styleKey &&
  a.layout?.scrolls === b.layout?.scrolls &&
  sameAttributes(a, b);

/** These decide what is accessible in the rest of the document. */
const affectsOtherNodes = ({ layout, attributes }: DomNode) =>
  layout?.topLayer || attributes.has('aria-modal') || attributes.has('aria-owns');

/** A custom element can set its role and name from script. */
const isNamedElsewhere = ({ tag, attributes }: DomNode) =>
  tag.includes('-') || attributes.has('aria-labelledby') || attributes.has('aria-owns');

/** These have no role, and take no name from their content. */
const isWrapper = ({ tag, attributes }: DomNode) =>
  /^(div|span|body|html|#document)$/.test(tag) &&
  !['role', 'tabindex', 'contenteditable'].some((name) => attributes.has(name));

/** Undefined if any node may have changed. */
export function findChanges(before: DomDocument, now: DomDocument): Changes | undefined {
  const altered = new Set<DomNode>();
  const around = new Set<DomNode>();
  const addWithAncestors = (node: DomNode | undefined) => {
    for (let at = node; at && !around.has(at); at = at.parent) around.add(at);
  };

  let lastIndex = -1;
  for (const node of now.nodes) {
    const old = before.byId.get(node.id);
    // If two nodes have swapped order, one of them was moved. The later one is treated as moved.
    const moved = old !== undefined && old.index < lastIndex;
    lastIndex = Math.max(lastIndex, old?.index ?? -1);
    if (old && !moved && isSame(old, node) && !(node.parent && altered.has(node.parent))) continue;
    if (affectsOtherNodes(node) || (old && affectsOtherNodes(old))) return undefined;
    altered.add(node);
    addWithAncestors(node.parent);
  }
  for (const old of before.nodes) {
    if (now.byId.has(old.id) && now.byId.get(old.id)?.parent?.id === old.parent?.id) continue;
    if (affectsOtherNodes(old)) return undefined;
    addWithAncestors(now.byId.get(old.parent?.id ?? -1));
  }

  const labelled = [before, now].flatMap((dom) => [...findLabels(dom, true).keys()]);
  const namedElsewhere = new Set([
    ...now.nodes.filter(isNamedElsewhere),
    ...labelled.flatMap(({ id }) => now.byId.get(id) ?? []),
  ]);
  return { altered, around: new Set([...around].filter((node) => !isWrapper(node))), namedElsewhere };
}
