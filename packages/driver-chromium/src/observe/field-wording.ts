import type { DomDocument, DomNode } from './dom.ts';

/** How many nodes back the text before an unlabelled field may be. */
const NEARBY_NODES = 6;

/** The texts that say what a field is for: labels, placeholder, title, or the text just before it. */
export interface FieldWording {
  own(field: DomNode): string[];
  /** The legends and labels of a node that holds fields, and of those around it. */
  groups(holder: DomNode): string[];
}

function textBefore(dom: DomDocument, field: DomNode): string {
  for (const node of dom.nodes.slice(Math.max(0, field.index - NEARBY_NODES), field.index).reverse()) {
    if (/^(input|select|textarea|button)$/.test(node.tag)) break;
    if (node.tag !== '#text' || !node.layout || !node.text.trim()) continue;
    return /^(a|button|h\d|option)$/.test(node.parent?.tag ?? '') ? '' : node.text;
  }
  return '';
}

export function fieldWording(dom: DomDocument): FieldWording {
  const byHtmlId = new Map<string, DomNode>();
  const labels = new Map<string | undefined, DomNode>();
  for (const node of dom.nodes) {
    const id = node.attributes.get('id');
    if (id && !byHtmlId.has(id)) byHtmlId.set(id, node);
    if (node.tag === 'label' && node.attributes.get('for')) labels.set(node.attributes.get('for'), node);
  }

  function namesOf({ attributes }: DomNode, captions: (DomNode | undefined)[]): string[] {
    const named = (attributes.get('aria-labelledby') ?? '').split(/\s+/).map((id) => byHtmlId.get(id));
    return [
      ...[...captions, labels.get(attributes.get('id')), ...named].map(
        (node) => node && dom.textOf(node, 200, ({ tag }) => tag === 'button' || tag === 'a'),
      ),
      ...['aria-label', 'placeholder', 'title'].map((name) => attributes.get(name)),
    ].flatMap((text) => text || []);
  }

  return {
    own(field) {
      let wrapper = field.parent;
      while (wrapper && wrapper.tag !== 'label') wrapper = wrapper.parent;
      const texts = namesOf(field, [wrapper]);
      return texts.some((text) => /\p{L}{2}/u.test(text)) ? texts : [textBefore(dom, field)];
    },
    groups(holder) {
      const texts: string[] = [];
      for (let at: DomNode | undefined = holder; at; at = at.parent) {
        const legend = at.tag === 'fieldset' ? dom.childrenOf(at).find(({ tag }) => tag === 'legend') : undefined;
        texts.push(...namesOf(at, [legend]));
      }
      return texts;
    },
  };
}
