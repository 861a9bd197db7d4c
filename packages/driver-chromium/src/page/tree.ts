export type TreeHelpers = ReturnType<typeof treeHelpers>;

/** The tree as it is drawn, through shadow roots and slots. */
export function treeHelpers() {
  function parentOf(node: Node): Element | null {
    const slot = node instanceof Element || node instanceof Text ? node.assignedSlot : null;
    return slot ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement);
  }

  function childrenOf(node: Node): Node[] {
    const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
    if (assigned.length > 0) return assigned;
    return Array.from(((node instanceof Element && node.shadowRoot) || node).childNodes);
  }

  /** The node's element, then that element's ancestors. */
  function lineage(node: Node): Element[] {
    const elements: Element[] = [];
    for (let at = node instanceof Element ? node : parentOf(node); at; at = parentOf(at)) elements.push(at);
    return elements;
  }

  function elementOf(node: Node): Element {
    return node instanceof Element ? node : (parentOf(node) ?? document.documentElement);
  }

  function contains(outer: Node, inner: Node): boolean {
    if (outer === inner || outer === document || lineage(inner).some((element) => element === outer)) return true;
    // A node does not reveal its slot in a closed shadow root, but the slot reveals the node.
    const slots = outer instanceof Element ? Array.from(outer.querySelectorAll('slot')) : [];
    return slots.some((slot) => slot.assignedNodes({ flatten: true }).some((node) => node.contains(inner)));
  }

  function rectsOf(node: Node): DOMRect[] {
    if (node instanceof Element) return Array.from(node.getClientRects());
    const range = document.createRange();
    range.selectNodeContents(node);
    return Array.from(range.getClientRects());
  }

  /** The small ancestors that hold this field and no other, the nearest first. */
  function wrappersOf(field: Element): Element[] {
    const isOwn = (wrapper: Element) =>
      wrapper !== document.body &&
      wrapper.getBoundingClientRect().height <= 80 &&
      wrapper.querySelectorAll('input:not([type=hidden]), select, textarea, a[href]').length <= 1;
    return lineage(field).slice(1, 4).filter(isOwn);
  }

  /** A slider or combo box that only holds the focus and the value, while its wrapper is what a person sees. */
  function isDrawnByWrapper(node: Node): node is Element {
    if (!(node instanceof HTMLInputElement) || (node.type !== 'range' && node.role !== 'combobox')) return false;
    const { opacity, clip, clipPath } = getComputedStyle(node);
    const { width } = node.getBoundingClientRect();
    return node.checkVisibility() && (opacity === '0' || clip !== 'auto' || clipPath !== 'none' || width <= 4);
  }

  /** The labels and wrappers that a user clicks to operate the node. */
  function labelsOf(node: Node): Element[] {
    const labels = 'labels' in node && node.labels instanceof NodeList ? Array.from(node.labels) : [];
    const wrappers = isDrawnByWrapper(node) ? wrappersOf(node) : [];
    return [...wrappers, ...labels.filter((label) => label instanceof HTMLLabelElement)];
  }

  /** The text nodes that are drawn in the node, at most `limit` of them. */
  function textsIn(node: Node, limit: number): Text[] {
    if (node instanceof Text) return node.data.trim() && rectsOf(node).length > 0 ? [node] : [];
    const texts: Text[] = [];
    for (const child of childrenOf(node)) {
      if (texts.length < limit) texts.push(...textsIn(child, limit - texts.length));
    }
    return texts;
  }

  /** The element at this point, searching from the root of `from` and through open shadow roots. */
  function elementAt(from: Node, x: number, y: number): Element | null {
    const root = elementOf(from).getRootNode();
    let hit = (root instanceof ShadowRoot ? root : document).elementFromPoint(x, y);
    for (;;) {
      const inner = hit?.shadowRoot?.elementFromPoint(x, y);
      if (!inner || inner.getRootNode() !== hit?.shadowRoot) return hit;
      hit = inner;
    }
  }

  /** Points spread over the part of a rectangle that is in the viewport, the middle first. */
  function pointsIn(rect: DOMRect): { x: number; y: number }[] {
    const left = Math.max(rect.left, 0);
    const top = Math.max(rect.top, 0);
    const width = Math.min(rect.right, visualViewport?.width ?? innerWidth) - left;
    const height = Math.min(rect.bottom, visualViewport?.height ?? innerHeight) - top;
    if (width <= 0 || height <= 0) return [];
    const shares = [0.5, 0.25, 0.75, 0.08, 0.92];
    return shares.flatMap((down) => shares.map((across) => ({ x: left + width * across, y: top + height * down })));
  }

  return { childrenOf, lineage, elementOf, contains, rectsOf, labelsOf, wrappersOf, textsIn, elementAt, pointsIn };
}
