// What no script can see, and the driver therefore asks the browser: closed shadow roots, and `ElementInternals`.
import { idOf, nodeOf } from '../dom/ids.ts';
import { reportedClickable } from '../dom/listeners.ts';
import { Dom, internals, setOf } from '../dom/nodes.ts';
import { isKnownToPage, shadowOf } from '../dom/shadow-roots.ts';
import { isDrawn } from '../dom/style.ts';

const SHADOW_HOSTS = setOf('article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span');
/** To answer for one element the browser builds its whole accessibility tree, which would freeze a larger page. */
const MAX_NODES_TO_ASK = 40_000;

/** For each kind of custom element that was asked about: whether it gives itself a role or a state. */
const usesInternals = new Map<string, boolean>();

function* closedRootsIn(root: Document | ShadowRoot): Generator<ShadowRoot> {
  for (const element of root.querySelectorAll('*')) {
    const shadow = shadowOf(element);
    if (shadow?.mode === 'closed') yield shadow;
    if (shadow) yield* closedRootsIn(shadow);
  }
}

export const countClosedRoots = (): number => [...closedRootsIn(document)].length;

/** The closed roots about whose listeners the watcher cannot be asked. */
export const foreignRoots = (): Node[] => [...closedRootsIn(document)].filter((root) => !isKnownToPage(root));

export const possibleHosts = (): Node[] =>
  new Dom().nodes.flatMap(({ element, tag }) =>
    element && (SHADOW_HOSTS.has(tag) || tag.includes('-')) && !shadowOf(element) ? element : [],
  );

export function markClickable(node: Node): void {
  reportedClickable.add(node);
}

/** One of each kind of custom element that has no role in its markup, and that the browser was not yet asked about. */
export function unaskedCustomElements(dom: Dom): number[] {
  if (dom.nodes.length > MAX_NODES_TO_ASK) return [];
  const custom = dom.nodes.filter(({ tag }) => tag.includes('-'));
  return custom.flatMap((node) => {
    const { element, tag } = node;
    if (usesInternals.has(tag) || !element?.matches(':defined:not([role])')) return [];
    if (!(element instanceof HTMLElement) || !isDrawn(node)) return [];
    usesInternals.set(tag, false);
    return idOf(element);
  });
}

/** The elements that must be asked about before each reading. */
export function elementsWithInternals(): number[] {
  const { nodes } = new Dom();
  if (nodes.length > MAX_NODES_TO_ASK) return [];
  return nodes.filter((node) => usesInternals.get(node.tag) && isDrawn(node)).map(({ node }) => idOf(node));
}

/** Takes the ARIA attributes that the browser reports. Returns whether any is missing from the markup. */
export function noteInternals(reports: [id: number, attributes: Record<string, string>][]): boolean {
  let found = false;
  for (const [id, attributes] of reports) {
    const element = nodeOf(id);
    if (!(element instanceof Element)) continue;
    const own = Object.entries(attributes).filter(([name]) => !element.hasAttribute(name));
    internals.set(element, Object.fromEntries(own));
    if (own.length > 0) usesInternals.set(element.localName, true);
    found ||= own.length > 0;
  }
  return found;
}
