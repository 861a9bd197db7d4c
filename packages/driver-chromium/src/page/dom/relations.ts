import { type DomNode, memo } from './nodes.ts';

const REFLECTED = {
  'aria-labelledby': 'ariaLabelledByElements',
  'aria-describedby': 'ariaDescribedByElements',
  'aria-errormessage': 'ariaErrorMessageElements',
  'aria-controls': 'ariaControlsElements',
  'aria-owns': 'ariaOwnsElements',
};

const byId = ({ node }: DomNode, id: string) => (node.getRootNode() as Document | ShadowRoot).getElementById(id);

/** The nodes that an attribute names by their ids, or that a script has assigned to its property. */
export function related(node: DomNode, attribute: keyof typeof REFLECTED): DomNode[] {
  // The browser accepts this common misspelling.
  const ids =
    node.attribute(attribute) ?? (attribute === 'aria-labelledby' ? node.attribute('aria-labeledby') : undefined);
  if (ids === undefined) return [];
  const elements: (Element | null)[] = ids
    ? ids.split(/\s+/).map((id) => byId(node, id))
    : (Reflect.get(node.node, REFLECTED[attribute]) ?? []);
  return elements.flatMap((element) => node.dom.of(element) ?? []);
}

/** What a `<label>` points at or wraps, even where the browser makes no such link. */
export const controlOf = memo((label) => {
  const { element, dom } = label;
  if (!(element instanceof HTMLLabelElement)) return undefined;
  return dom.of(element.control ?? (element.htmlFor ? byId(label, element.htmlFor) : undefined));
});

function indexBy(nodes: DomNode[], keysOf: (node: DomNode) => (DomNode | undefined)[]) {
  const index = new Map<DomNode | undefined, DomNode[]>();
  for (const node of nodes) for (const key of keysOf(node)) if (!index.get(key)?.push(node)) index.set(key, [node]);
  return index;
}

// An element's own `labels` searches the whole document each time.
const labelIndex = memo(({ dom }) => indexBy(dom.withTag('label'), (label) => [controlOf(label)]));
export const labelsOf = (node: DomNode): DomNode[] => labelIndex(node.dom.root).get(node) ?? [];

const borrowerIndex = memo(({ dom }) =>
  indexBy(dom.select('[aria-labelledby], [aria-labeledby], [aria-owns]'), (node) => [
    ...related(node, 'aria-labelledby'),
    ...related(node, 'aria-owns'),
  ]),
);

/** The node that has taken this one for its child, with `aria-owns`. */
export const ownerOf = (node: DomNode): DomNode | undefined =>
  borrowerIndex(node.dom.root)
    .get(node)
    ?.find((other) => !node.contains(other) && related(other, 'aria-owns').includes(node));

/** The nodes whose name can come from this one, though it is not inside them. */
export function borrowersOf(node: DomNode): DomNode[] {
  const control = node.tag === 'label' ? controlOf(node) : undefined;
  const others = borrowerIndex(node.dom.root).get(node) ?? [];
  return control ? [control, ...others] : others;
}
