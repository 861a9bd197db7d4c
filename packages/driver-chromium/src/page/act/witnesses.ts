// A query can choose an element for the sake of others, such as the name in its card. They are a part of its identity.
import type { DomNode } from '../dom/nodes.ts';
import { type Entry, entryOf } from '../read/listing.ts';
import { valueIn } from '../read/values.ts';

const MAX_WITNESSES = 20;

/** The witnesses nearest to an element, and the ancestor that holds both it and them. */
export interface Witnesses {
  holder: Node;
  nodes: Node[];
}

/** Returns the means to find, among all of a query's witnesses, those nearest to a node. */
export function groupWitnesses(all: Entry[]): (node: DomNode) => Witnesses | undefined {
  const groups = new Map<DomNode, Witnesses>();
  for (const { node } of all) {
    for (const at of node.lineage) {
      const group = groups.get(at) ?? { holder: at.node, nodes: [] };
      if (group.nodes.length === MAX_WITNESSES) break;
      groups.set(at, group);
      group.nodes.push(node.node);
    }
  }
  return (node) => {
    const holder = groups.size > 0 ? node.lineage.find((at) => groups.has(at)) : undefined;
    return holder && groups.get(holder);
  };
}

/** What the witnesses say now, if they are still with the node. That can quote a field, and never leaves the page. */
export function testimonyOf(node: DomNode, { holder, nodes }: Witnesses): string {
  const { dom } = node;
  const around = dom.of(holder);
  const present = around?.contains(node) ? nodes.flatMap((each) => dom.of(each) ?? []) : [];
  const others = present.filter((other) => around?.contains(other) && !node.contains(other) && !other.contains(node));
  return JSON.stringify(others.map((other) => [entryOf(other)?.label, valueIn(other)]));
}
