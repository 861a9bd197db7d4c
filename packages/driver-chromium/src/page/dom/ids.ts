const ids = new WeakMap<Node, number>();
const nodes = new Map<number, WeakRef<Node>>();
let last = 0;
let sweepAt = 10_000;

/** A number that names the node for as long as it lives, and never another. */
export function idOf(node: Node): number {
  const known = ids.get(node);
  if (known) return known;
  if (nodes.size >= sweepAt) {
    for (const [id, ref] of nodes) if (!ref.deref()) nodes.delete(id);
    sweepAt = Math.max(sweepAt, nodes.size * 2);
  }
  ids.set(node, ++last);
  nodes.set(last, new WeakRef(node));
  return last;
}

export const nodeOf = (id: number): Node | undefined => nodes.get(id)?.deref();
export const lastId = (): number => last;
