import { createHash, randomBytes } from 'node:crypto';
import type { Protocol } from 'devtools-protocol';
import type { DomDocument, DomNode } from './dom.ts';
import { asksForSecret } from './secret-wording.ts';
import { HOLDS_TEXT } from './secrets.ts';

/** How many nodes back the text before an unlabelled field may be. */
const NEARBY_NODES = 6;
const SALT = randomBytes(16);

const isField = ({ tag, attributes }: DomNode) => tag === 'input' && HOLDS_TEXT.test(attributes.get('type') ?? '');
const isDrawn = (node: DomNode | undefined) => node?.layout?.visible === true;

function textBefore(dom: DomDocument, field: DomNode): string {
  for (const node of dom.nodes.slice(Math.max(0, field.index - NEARBY_NODES), field.index).reverse()) {
    if (/^(input|select|textarea|button)$/.test(node.tag)) break;
    if (node.tag !== '#text' || !node.layout || !node.text.trim()) continue;
    return /^(a|button|h\d|option)$/.test(node.parent?.tag ?? '') ? '' : node.text;
  }
  return '';
}

/** Gives the texts by which a person knows what a field is for. */
function wordingFinder(dom: DomDocument): (field: DomNode) => string[] {
  const byHtmlId = new Map<string, DomNode>();
  const labels = new Map<string | undefined, DomNode>();
  for (const node of dom.nodes) {
    const id = node.attributes.get('id');
    if (id && !byHtmlId.has(id)) byHtmlId.set(id, node);
    if (node.tag === 'label' && node.attributes.get('for')) labels.set(node.attributes.get('for'), node);
  }
  return (field) => {
    const { attributes } = field;
    let wrapper = field.parent;
    while (wrapper && wrapper.tag !== 'label') wrapper = wrapper.parent;
    const named = (attributes.get('aria-labelledby') ?? '').split(/\s+/).map((id) => byHtmlId.get(id));
    const texts = [
      ...[wrapper, labels.get(attributes.get('id')), ...named].map(
        (node) => node && dom.textOf(node, 200, ({ tag }) => tag === 'button' || tag === 'a'),
      ),
      ...['aria-label', 'placeholder', 'title'].map((name) => attributes.get(name)),
    ].flatMap((text) => text || []);
    return texts.some((text) => /\p{L}{2}/u.test(text)) ? texts : [textBefore(dom, field)];
  };
}

/** The values of a document's inputs by node, which `DomDocument` withholds for secure ones. */
export function inputValues(
  { documents, strings }: Protocol.DOMSnapshot.CaptureSnapshotResponse,
  which: number,
): (node: DomNode) => string {
  const { inputValue, backendNodeId = [] } = documents[which]?.nodes ?? {};
  const values = new Map(inputValue?.index.map((at, i) => [backendNodeId[at], strings[inputValue.value[i] ?? -1]]));
  return ({ id }) => values.get(id) ?? '';
}

/** The secure fields of one document, including those that only their wording or their past gives away. */
export class SecretFields {
  /** The nodes that have ever been seen to be secure. */
  readonly ids = new Set<number>();
  /** Fields that were on show, and not secure, at the last reading. */
  #ordinary = new Set<number>();
  /** For each secure field on show at the last reading: what a field that took its place would share with it. */
  #marks = new Map<number, string[]>();

  /** Adds to `ids`. If that makes more of the document secure, it must be built again. */
  recognise(dom: DomDocument, valueIn: (node: DomNode) => string): void {
    const fields = dom.nodes.filter((node) => isField(node) && isDrawn(node));
    const wordingOf = fields.length > 0 ? wordingFinder(dom) : () => [];
    const marksOf = (field: DomNode) => {
      const value = valueIn(field);
      return [
        ...['id', 'name'].flatMap((key) => (field.attributes.get(key) ? `${key} ${field.attributes.get(key)}` : [])),
        ...(value ? [createHash('sha256').update(SALT).update(value).digest('hex')] : []),
        `place ${field.parent?.id} ${wordingOf(field).join()}`,
      ];
    };
    const vacant = new Set([...this.#marks].flatMap(([id, marks]) => (isDrawn(dom.byId.get(id)) ? [] : marks)));
    const isHeir = (field: DomNode) =>
      vacant.size > 0 && !this.#ordinary.has(field.id) && marksOf(field).some((mark) => vacant.has(mark));

    for (const field of fields) {
      if (!field.secure && (wordingOf(field).some(asksForSecret) || isHeir(field))) this.ids.add(field.id);
    }
    this.#ordinary = new Set(fields.map(({ id }) => id).filter((id) => !this.ids.has(id)));
    this.#marks = new Map(fields.filter(({ id }) => this.ids.has(id)).map((field) => [field.id, marksOf(field)]));
  }
}
