import { receive } from '../channel.ts';

const closedRoots = new WeakMap<Element, ShadowRoot>();
/** Closed roots that the watcher saw the page make. Any other may be an extension's, and is never shown to the page. */
const pageRoots = new WeakSet<ShadowRoot>();

/** Closed roots are out of a script's reach, so they are handed in: by the watcher, or over the protocol. */
export function adoptRoot(root: unknown): void {
  if (root instanceof ShadowRoot) closedRoots.set(root.host, root);
}

export function watchClosedRoots(): void {
  receive('closed-root', (root) => {
    adoptRoot(root);
    if (root instanceof ShadowRoot) pageRoots.add(root);
  });
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  const open = element.shadowRoot;
  // In a form, a control that is named after a property takes its place.
  return open !== null && open instanceof ShadowRoot ? open : closedRoots.get(element);
}

export function isKnownToPage(node: Node): boolean {
  const root = node.getRootNode();
  return !(root instanceof ShadowRoot) || ((root.mode === 'open' || pageRoots.has(root)) && isKnownToPage(root.host));
}

/** The innermost element at a point of the viewport. */
export function elementAt(x: number, y: number): Element | null {
  for (let hit = document.elementFromPoint(x, y); ; ) {
    const root = hit && shadowOf(hit);
    const inner = root?.elementFromPoint(x, y);
    if (!inner || inner.getRootNode() !== root) return hit;
    hit = inner;
  }
}

/** The innermost element that has this document's focus. */
export function activeElement(): Element | null {
  for (let active = document.activeElement; ; ) {
    const inner = active && shadowOf(active)?.activeElement;
    if (!inner) return active;
    active = inner;
  }
}
