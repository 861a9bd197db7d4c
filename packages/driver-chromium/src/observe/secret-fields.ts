import { createHash, randomBytes } from 'node:crypto';
import { asksForSecret } from '@computer-exec/driver-kit';
import type { Protocol } from 'devtools-protocol';
import type { DomDocument, DomNode } from './dom.ts';
import { fieldWording } from './field-wording.ts';
import { HOLDS_TEXT } from './secrets.ts';
import { findSplitSecrets } from './split-fields.ts';

const SALT = randomBytes(16);

const isField = ({ tag, attributes }: DomNode) => tag === 'input' && HOLDS_TEXT.test(attributes.get('type') ?? '');
const isDrawn = (node: DomNode | undefined) => node?.layout?.visible === true;

/** The values of a document's inputs by node, which `DomDocument` withholds for secure ones. */
export function inputValues(
  { documents, strings }: Protocol.DOMSnapshot.CaptureSnapshotResponse,
  which: number,
): (node: DomNode) => string {
  const { inputValue, backendNodeId = [] } = documents[which]?.nodes ?? {};
  const values = new Map(inputValue?.index.map((at, i) => [backendNodeId[at], strings[inputValue.value[i] ?? -1]]));
  return ({ id }) => values.get(id) ?? '';
}

/** The secure fields of one document, including those known only by their label or by having been secure before. */
export class SecretFields {
  /** The nodes that have ever been seen to be secure. */
  readonly ids = new Set<number>();
  /** Fields that were visible and not secure at the last reading. */
  #ordinary = new Set<number>();
  /**
   * For each secure field visible at the last reading, what identifies a replacement: id, name, value hash or place.
   */
  #traits = new Map<number, string[]>();

  /** Adds to `ids`. If that makes more of the document secure, it must be built again. */
  recognise(dom: DomDocument, valueIn: (node: DomNode) => string): void {
    const fields = dom.nodes.filter((node) => isField(node) && isDrawn(node));
    const wording = fields.length > 0 ? fieldWording(dom) : { own: () => [], groups: () => [] };
    const traitsOf = (field: DomNode) => {
      const value = valueIn(field);
      return [
        ...['id', 'name'].flatMap((key) => (field.attributes.get(key) ? `${key} ${field.attributes.get(key)}` : [])),
        ...(value ? [createHash('sha256').update(SALT).update(value).digest('hex')] : []),
        `place ${field.parent?.id} ${wording.own(field).join()}`,
      ];
    };
    const removedTraits = new Set(
      [...this.#traits].flatMap(([id, traits]) => (isDrawn(dom.byId.get(id)) ? [] : traits)),
    );
    const replacesSecureField = (field: DomNode) =>
      removedTraits.size > 0 &&
      !this.#ordinary.has(field.id) &&
      traitsOf(field).some((trait) => removedTraits.has(trait));

    for (const field of fields) {
      if (!field.secure && (wording.own(field).some(asksForSecret) || replacesSecureField(field)))
        this.ids.add(field.id);
    }
    const isSecure = ({ id, secure }: DomNode) => secure || this.ids.has(id);
    for (const { id } of findSplitSecrets(dom, fields, wording, isSecure)) this.ids.add(id);
    this.#ordinary = new Set(fields.map(({ id }) => id).filter((id) => !this.ids.has(id)));
    this.#traits = new Map(fields.filter(({ id }) => this.ids.has(id)).map((field) => [field.id, traitsOf(field)]));
  }
}
