import { type DomNode, memo } from '../dom/nodes.ts';
import { labelsOf, related } from '../dom/relations.ts';
import { isDrawn } from '../dom/style.ts';
import { isWords, textOf } from '../dom/text.ts';

/** How many nodes back the text before an unlabelled field may be. */
const NEARBY_NODES = 6;

function textBefore(field: DomNode): string {
  for (const node of field.dom.nodes.slice(Math.max(0, field.index - NEARBY_NODES), field.index).reverse()) {
    if (/^(input|select|textarea|button)$/.test(node.tag)) break;
    if (isWords(node)) return /^(a|button|h\d|option)$/.test(node.parent?.tag ?? '') ? '' : node.data;
  }
  return '';
}

function captionText(caption: DomNode): string {
  if (isDrawn(caption)) return textOf(caption, 200, ({ tag }) => tag === 'button' || tag === 'a');
  return caption.node.textContent?.slice(0, 200) ?? '';
}

function namesOf(node: DomNode, caption: DomNode | undefined): string[] {
  return [
    ...[caption, ...labelsOf(node), ...related(node, 'aria-labelledby')].map((each) => each && captionText(each)),
    ...['aria-label', 'placeholder', 'title'].map((name) => node.attribute(name)),
  ].flatMap((text) => text || []);
}

/** A field's labels, placeholder and title. */
export const ownWordingOf = (field: DomNode): string[] =>
  namesOf(
    field,
    field.above(({ tag }) => tag === 'label'),
  );

/** The texts that say what a field is for: its own, or else the text just before it. */
export const wordingOf = memo((field) => {
  const texts = ownWordingOf(field);
  return texts.some((text) => /\p{L}{2}/u.test(text)) ? texts : [textBefore(field)];
});

/** The legends and labels of a node that holds fields, and of those around it. */
export const groupWordingOf = (holder: DomNode): string[] =>
  holder.lineage.flatMap((at) =>
    namesOf(at, at.tag === 'fieldset' ? at.children.find(({ tag }) => tag === 'legend') : undefined),
  );
