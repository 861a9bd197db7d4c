import { type Echo, echoes, findEchoes, withoutEchoes } from '../secrets/held.ts';
import { shadowOf } from './shadow-roots.ts';

/** What is inside these is never a part of the page. */
const OPAQUE_TAGS = new Set(['head', 'script', 'style', 'template', 'noscript']);
/** The attributes that hold text for a person. */
const WORDED = /^(aria-(label|placeholder|valuetext|description)|(xlink:)?title|alt|placeholder|label|summary|value)$/;
export const FRAME_TAGS = new Set(['iframe', 'frame', 'object', 'embed']);

/** The ARIA attributes that custom elements have given themselves through `ElementInternals`. */
export const internals = new WeakMap<Element, Record<string, string>>();

function attributeNamesOf(element: Element): string[] {
  const own = internals.get(element);
  return own ? [...element.getAttributeNames(), ...Object.keys(own)] : element.getAttributeNames();
}

/** An element, a text or the document, at its place in the tree as that is drawn: through shadow roots and slots. */
export class DomNode {
  readonly dom: Dom;
  readonly node: Node;
  readonly element: Element | undefined;
  /** An element's local name, `#text` or `#document`. */
  readonly tag: string;
  readonly parent: DomNode | undefined;
  /** The node and its descendants are `dom.nodes[index]` up to, and not including, `dom.nodes[end]`. */
  readonly index: number;
  end = 0;
  #attributeNames: readonly string[] | undefined;

  constructor(dom: Dom, node: Node, tag: string, parent: DomNode | undefined) {
    this.dom = dom;
    this.node = node;
    this.element = tag === '#text' || !parent ? undefined : (node as Element);
    this.tag = tag;
    this.parent = parent;
    this.index = dom.nodes.push(this) - 1;
  }

  /** A text node's text. Held secrets are taken out, but it may still be some other secret. */
  get data(): string {
    if (this.tag !== '#text') return '';
    const { data } = this.node as Text;
    return echoes.isActive ? withoutEchoes(data, this.dom.echoes.get(this)) : data;
  }

  get size(): number {
    return this.end - this.index;
  }

  get children(): DomNode[] {
    const children: DomNode[] = [];
    const { nodes } = this.dom;
    for (let child = nodes[this.index + 1]; child?.parent === this; child = nodes[child.end]) children.push(child);
    return children;
  }

  /** The node and all that is inside it. */
  get subtree(): DomNode[] {
    return this.dom.nodes.slice(this.index, this.end);
  }

  /** The node and its ancestors, innermost first. */
  get lineage(): DomNode[] {
    const nodes: DomNode[] = [];
    for (let at: DomNode | undefined = this; at; at = at.parent) nodes.push(at);
    return nodes;
  }

  attribute(name: string): string | undefined {
    const { element } = this;
    if (!element || (this.dom.isStill && !this.#mayHave(element, name))) return undefined;
    const text = element.getAttribute(name) ?? internals.get(element)?.[name];
    return text && echoes.isActive && WORDED.test(name) ? echoes.hide(text) : text;
  }

  /** A reading asks each element for a dozen attributes that it does not have. */
  #mayHave(element: Element, name: string): boolean {
    this.#attributeNames ??= attributeNamesOf(element);
    return this.#attributeNames.includes(name);
  }

  has(attribute: string): boolean {
    return this.attribute(attribute) !== undefined;
  }

  /** Whether an ARIA attribute is "true". */
  is(attribute: string): boolean {
    return this.attribute(attribute)?.toLowerCase() === 'true';
  }

  contains(other: DomNode): boolean {
    return other.index >= this.index && other.index < this.end;
  }

  /** The nearest ancestor that passes the test. */
  above(test: (ancestor: DomNode) => unknown): DomNode | undefined {
    let at = this.parent;
    while (at && !test(at)) at = at.parent;
    return at;
  }
}

let factCount = 0;

/**
 * The document at one moment. Making one costs a single walk, and asks for no style or layout: all else about a node is
 * worked out when it is first wanted, so that a query pays only for the nodes that may match it.
 */
export class Dom {
  readonly nodes: DomNode[] = [];
  readonly shadowRoots: ShadowRoot[] = [];
  readonly root: DomNode;
  /** For `memo`: each fact's values, by node. */
  readonly facts: (unknown[] | undefined)[] = new Array(factCount);
  /** True during a reading, which never waits, so that the page cannot change. */
  isStill = false;
  /** By node, whether its text has been found to be a secret since the `Dom` was made. */
  concealed: Uint8Array | undefined;
  readonly #known = new Map<Node, DomNode>();
  readonly #searched = new Set<DomNode>();
  #echoes: Map<DomNode, Echo[]> | undefined;

  constructor() {
    this.root = this.#add(document, '#document', undefined);
    this.#known.set(document, this.root);
  }

  /** The text nodes that show a held secret. */
  get echoes(): Map<DomNode, Echo[]> {
    if (!this.#echoes) {
      const texts = echoes.isActive ? this.withTag('#text') : [];
      const found = findEchoes(texts.map(({ node }) => (node as Text).data));
      this.#echoes = new Map([...found].map(([index, parts]) => [texts[index] as DomNode, parts]));
    }
    return this.#echoes;
  }

  /** Undefined for a node that is not in the tree. */
  of(node: Node | null | undefined): DomNode | undefined {
    if (!node || this.#known.has(node)) return node ? this.#known.get(node) : undefined;
    const parent = this.of(drawnParentOf(node));
    if (!parent || this.#searched.has(parent)) return undefined;
    this.#searched.add(parent);
    for (const child of parent.children) this.#known.set(child.node, child);
    return this.#known.get(node);
  }

  withTag(tag: string): DomNode[] {
    return this.nodes.filter((node) => node.tag === tag);
  }

  select(selector: string): DomNode[] {
    const found = [document, ...this.shadowRoots].flatMap((root) => [...root.querySelectorAll(selector)]);
    return found.flatMap((element) => this.of(element) ?? []);
  }

  #add(node: Node, tag: string, parent: DomNode | undefined): DomNode {
    const added = new DomNode(this, node, tag, parent);
    if (tag !== '#text' && !OPAQUE_TAGS.has(tag)) {
      const shadow = added.element && shadowOf(added.element);
      if (shadow) this.shadowRoots.push(shadow);
      const assigned = tag === 'slot' && node instanceof HTMLSlotElement ? node.assignedNodes() : undefined;
      if (assigned?.length) for (const child of assigned) this.#addChild(child, added);
      else for (let child = (shadow ?? node).firstChild; child; child = child.nextSibling) this.#addChild(child, added);
    }
    added.end = this.nodes.length;
    return added;
  }

  #addChild(node: Node, parent: DomNode): void {
    const { localName } = node as Partial<Element>;
    if (localName) this.#add(node, typeof localName === 'string' ? localName : 'form', parent);
    else if (node.nodeType === Node.TEXT_NODE) this.#add(node, '#text', parent);
  }
}

function drawnParentOf(node: Node): Node | null | undefined {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  const shadow = parent instanceof Element && shadowOf(parent);
  if (!shadow) return parent;
  // A node does not reveal its slot in a closed root.
  const slots = () => [...shadow.querySelectorAll('slot')];
  return (node as Element).assignedSlot ?? slots().find((slot) => slot.assignedNodes().includes(node));
}

/** Works a fact out once for each node of a `Dom`. For a fact about the whole document, pass its root. */
export function memo<T>(compute: (node: DomNode) => T): (node: DomNode) => T {
  const slot = factCount++;
  function learn(node: DomNode): T {
    const { facts, nodes } = node.dom;
    const fact = compute(node);
    let values = facts[slot] ?? new Array(1);
    if (node.index >= values.length) values = Object.assign(new Array(nodes.length), values);
    facts[slot] = values;
    values[node.index] = fact ?? null;
    return fact;
  }
  // A reading calls this a hundred times for each element.
  return (node) => {
    const known = node.dom.facts[slot]?.[node.index];
    return known === undefined ? learn(node) : ((known ?? undefined) as T);
  };
}

export const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));
