import { type AxNode, CELLS, FIELDS, nameOf, nameOrigin, property, relatedIds } from './accessibility.ts';
import { droppedRole } from './classify.ts';
import { type DomDocument, type DomNode, tidy } from './dom.ts';
import { editorText } from './editor-text.ts';
import { findTainted, nameSourcesOf } from './tainted-names.ts';

const MAX_GENERIC_LABEL = 200;

export interface Label {
  text: string;
  /** Set if the label is the element's inner text: whether the browser or this driver computed it. */
  content?: 'browser' | 'driver';
}

/** Every text that an element carries comes from here, so that none includes a secret. */
export class ElementText {
  readonly #dom: DomDocument;
  readonly #tainted: Set<DomNode>;

  constructor(dom: DomDocument, tree: AxNode[]) {
    this.#dom = dom;
    this.#tainted = findTainted(dom, tree);
  }

  /** `leaf` marks a clickable element that holds no other control. */
  label(node: DomNode, role: string, ax: AxNode | undefined, leaf: boolean): Label {
    // The title is the window's, and would only collide with the heading that repeats it.
    if (role === 'document') return { text: '' };
    const tainted = this.#tainted.has(node);
    if (role === 'text') return { text: tainted ? '' : this.#asWritten(node, ax) };
    const whole = CELLS.has(role) ? this.#dom.textOf(node) : '';
    if (whole) return { text: whole, content: 'driver' };

    const origin = nameOrigin(ax);
    if (origin === 'contents') {
      if (role === 'row') return { text: '' };
      return tainted
        ? { text: this.#dom.textOf(node), content: 'driver' }
        : { text: this.#asWritten(node, ax), content: 'browser' };
    }
    if (tainted && ax && origin !== 'attribute' && origin !== 'placeholder') {
      return { text: this.#textOfAll(nameSourcesOf(ax)) };
    }
    const name = tidy(nameOf(ax));
    if (name || !((role === 'generic' && leaf) || droppedRole(node, ax))) return { text: name };
    const text = this.#dom.textOf(node, MAX_GENERIC_LABEL);
    return text.length > MAX_GENERIC_LABEL ? { text: '' } : { text, content: 'driver' };
  }

  value(node: DomNode, role: string, ax: AxNode | undefined): string | undefined {
    if (node.secure) return undefined;
    const field = FIELDS.has(role);
    if (field && (node.tag === 'input' || node.tag === 'textarea')) return node.text;
    if (field && property(ax, 'editable')) return editorText(this.#dom, node);
    if (this.#tainted.has(node)) return field ? this.#dom.textOf(node) : undefined;
    const value = ax?.value?.value;
    if (value === undefined || role === 'document' || role === 'link') return field ? '' : undefined;
    // The browser keeps numbers in single precision, so 0.1 comes back as 0.10000000149.
    return typeof value === 'number'
      ? String(property(ax, 'valuetext') || Number(value.toPrecision(7)))
      : String(value);
  }

  /** Undefined if the element is valid. Else the page's own explanation, which may be empty. */
  errorMessage(node: DomNode, ax: AxNode | undefined): string | undefined {
    if (node.secure || (property(ax, 'invalid') ?? 'false') === 'false') return undefined;
    const explained = node.attributes.has('aria-invalid') ? relatedIds(ax, 'describedby') : [];
    return this.#textOfAll(relatedIds(ax, 'errormessage')) || this.#textOfAll(explained);
  }

  /** The browser's name follows `text-transform`, so that a style sheet would turn "Save" into "SAVE". */
  #asWritten(node: DomNode, ax: AxNode | undefined): string {
    const name = tidy(nameOf(ax));
    const written = this.#dom.textOf(node, name.length);
    return written.toUpperCase() === name.toUpperCase() ? written : name;
  }

  #textOfAll(ids: number[]): string {
    const nodes = ids.flatMap((id) => this.#dom.byId.get(id) ?? []);
    return tidy(nodes.map((node) => this.#dom.textOf(node)).join(' '));
  }
}
