import type { TreeHelpers } from './tree.ts';

/** Finds a field again after the page has replaced its element in response to input. */
export function replacementHelpers(tree: TreeHelpers) {
  const NAMING = ['id', 'name', 'type', 'role', 'aria-label', 'placeholder'];
  const TOGGLES = '[type=checkbox], [type=radio], [aria-checked], [aria-pressed], [role=option]';
  let marked: { root: ParentNode; tag: string; identity: string; index: number; count: number } | undefined;

  function identityOf(element: Element): string {
    // Check boxes of a list are alike, and another row may move up into the place of one that leaves.
    const row = element.matches(TOGGLES) ? (element.closest('li, tr, [role=row], label') ?? element).textContent : '';
    return JSON.stringify([NAMING.map((name) => element.getAttribute(name)), row]);
  }

  const alike = (root: ParentNode, tag: string, identity: string) =>
    Array.from(root.querySelectorAll(CSS.escape(tag))).filter((other) => identityOf(other) === identity);

  return {
    markField(node: Node): void {
      const element = tree.elementOf(node);
      const top = element.getRootNode();
      const root = top instanceof ShadowRoot ? top : document;
      const [tag, identity] = [element.localName, identityOf(element)];
      const lookalikes = alike(root, tag, identity);
      marked = { root, tag, identity, index: lookalikes.indexOf(element), count: lookalikes.length };
    },

    /** The marked field, or the one that has taken its place. */
    replacementOf(node: Node): Node | undefined {
      if (node.isConnected) return node;
      if (!marked) return undefined;
      const lookalikes = alike(marked.root, marked.tag, marked.identity);
      return lookalikes.length === marked.count ? lookalikes[marked.index] : undefined;
    },
  };
}
