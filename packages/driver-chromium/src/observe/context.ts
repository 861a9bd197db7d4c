import { abbreviate } from '@computer-exec/utils';
import { ROWS } from './accessibility.ts';
import { SHAPES } from './delegation.ts';
import { type DomDocument, type DomNode, isInside, tidy } from './dom.ts';

const MAX_CONTEXT_BYTES = 160;
/** An ancestor with more nodes than this is too large to describe one control. */
const NEARBY_NODES = 200;
const NEIGHBOUR_LEVELS = 3;
/** Their text is left out of a context: buttons come and go with the pointer, and say nothing about their row. */
const SKIPPED_ROLES = new Set(['button', 'combobox', 'listbox', 'menu', 'textbox', 'tooltip']);

export interface Context {
  text: string;
  /** The node whose text it is. */
  source?: DomNode;
}

/** The text near a shape is seldom about it. */
function describeShape({ tag, attributes }: DomNode): string {
  return tidy([attributes.get('fill'), tag, attributes.get('id') ?? attributes.get('class')].join(' '));
}

/** Finds an element's `context`: nearby text that distinguishes it from similar controls. */
export class ContextFinder {
  readonly #dom: DomDocument;
  readonly #roles: ReadonlyMap<DomNode, string>;

  constructor(dom: DomDocument, roles: ReadonlyMap<DomNode, string>) {
    this.#dom = dom;
    this.#roles = roles;
  }

  /** `lookalikes` are the nearest controls before and after it that have the same role and label. */
  find(node: DomNode, labelled: boolean, lookalikes: DomNode[]): Context | undefined {
    if (!labelled && SHAPES.has(node.tag)) return { text: abbreviate(describeShape(node), MAX_CONTEXT_BYTES) };
    const found =
      this.#row(node) ??
      (labelled ? this.#card(node, lookalikes) : undefined) ??
      this.#neighbour(node) ??
      this.markupName(node);
    return found && { ...found, text: abbreviate(found.text, MAX_CONTEXT_BYTES) };
  }

  #textAround(node: DomNode, source: DomNode): string {
    const skip = (other: DomNode) => other === node || SKIPPED_ROLES.has(this.#roles.get(other) ?? '');
    return this.#dom.textOf(source, MAX_CONTEXT_BYTES, skip);
  }

  #row(node: DomNode): Context | undefined {
    let source = node.parent;
    while (source && !ROWS.has(this.#roles.get(source) ?? '')) source = source.parent;
    if (!source) return undefined;
    const text = this.#textAround(node, source) || this.#valuesAround(node, source);
    return text ? { text, source } : undefined;
  }

  /** For a row that consists of fields. */
  #valuesAround(node: DomNode, row: DomNode): string {
    if (this.#roles.get(node) === 'textbox') return '';
    const nearby = this.#dom.nodes.slice(row.index, Math.min(row.end, row.index + NEARBY_NODES));
    return tidy(nearby.map((other) => (this.#roles.get(other) === 'textbox' ? other.text : '')).join(' '));
  }

  /** The text of the largest ancestor that contains no lookalike and is still short. */
  #card(node: DomNode, lookalikes: DomNode[]): Context | undefined {
    let found: Context | undefined;
    for (let source = node.parent; source && source.end - source.index <= NEARBY_NODES; source = source.parent) {
      const around = source;
      if (lookalikes.some((lookalike) => isInside(lookalike, around))) break;
      const text = this.#textAround(node, source);
      if (found && text.length > MAX_CONTEXT_BYTES) break;
      if (text && text !== found?.text) found = { text, source };
    }
    return found;
  }

  #neighbour(node: DomNode): Context | undefined {
    const steps = /^(checkbox|radio|switch)$/.test(this.#roles.get(node) ?? '') ? [1, -1] : [-1, 1];
    let around = node.parent;
    for (let level = 0; around && level < NEIGHBOUR_LEVELS; level++, around = around.parent) {
      for (const step of steps) {
        const words = this.#nearestText(node, around, step);
        if (words) return { text: tidy(words.text), source: around.end - around.index > NEARBY_NODES ? words : around };
      }
    }
    return undefined;
  }

  #nearestText(node: DomNode, around: DomNode, step: number): DomNode | undefined {
    const start = step > 0 ? node.end : node.index - 1;
    for (let distance = 0; distance < NEARBY_NODES; distance++) {
      const other = this.#dom.nodes[start + step * distance];
      if (!other || !isInside(other, around)) break;
      if (other.tag === '#text' && other.layout?.visible && other.text.trim() && !this.#isSkipped(other, around)) {
        return other;
      }
    }
    return undefined;
  }

  #isSkipped(text: DomNode, around: DomNode): boolean {
    for (let at = text.parent; at && at !== around; at = at.parent) {
      if (SKIPPED_ROLES.has(this.#roles.get(at) ?? '')) return true;
    }
    return false;
  }

  /** A name from the markup: the control's `id`, `name`, icon class, image file or `class`. */
  markupName(node: DomNode): Context | undefined {
    const classes = this.#dom.nodes
      .slice(node.index, Math.min(node.end, node.index + 5))
      .flatMap(({ attributes }) => attributes.get('class')?.split(/\s+/) ?? []);
    const icon = classes.findLast((name) => /^(fa|bi|mdi|lucide|glyphicon|icon)-|-icon$/.test(name));
    const { attributes } = node;
    const picture = /([\w-]+)\.\w+$/.exec(attributes.get('src')?.split(/[?#]/)[0] ?? '')?.[1];
    const text =
      attributes.get('id') || attributes.get('name') || icon || picture || tidy(attributes.get('class') ?? '');
    return text ? { text: abbreviate(text, MAX_CONTEXT_BYTES) } : undefined;
  }
}
