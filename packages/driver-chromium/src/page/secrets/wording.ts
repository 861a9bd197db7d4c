import { meaningOfWording, type WordingMeaning } from '@computer-exec/program-api';
import { type DomNode, memo } from '../dom/nodes.ts';
import { controlOf, labelsOf, related } from '../dom/relations.ts';
import { isDrawn, isInline, isVisible } from '../dom/style.ts';
import { isWords, textOf, tidy } from '../dom/text.ts';

/** How many nodes back the text before an unlabelled field may be. */
const NEARBY_NODES = 6;
/** The same for the instructions above a code, which come after a heading and before the code's own slots. */
const INSTRUCTION_NODES = 80;
const MAX_INSTRUCTIONS = 3;
const MAX_CAPTION_LENGTH = 200;
const MAX_KNOWN_WORDINGS = 5_000;

const known = new Map<string, WordingMeaning>();

/** The same labels come up in every reading. */
export function meaningOf(text: string): WordingMeaning {
  if (known.size >= MAX_KNOWN_WORDINGS) known.clear();
  const meaning = known.get(text) ?? meaningOfWording(text);
  known.set(text, meaning);
  return meaning;
}

export const hasWords = (text: string) => /\p{L}\p{M}*\p{L}/u.test(text);
const isCommand = ({ tag }: DomNode) => tag === 'button' || tag === 'a';
const isField = ({ tag }: DomNode) => tag === 'input' || tag === 'select' || tag === 'textarea';

/** The lines of text before a field, nearest first, back to the field before it. Each is given as its text nodes. */
function linesBefore(field: DomNode, reach: number): DomNode[][] {
  const lines: DomNode[][] = [];
  let lineBlock: DomNode | undefined;
  for (let at = field.index - 1; at >= Math.max(0, field.index - reach); at--) {
    const node = field.dom.nodes[at] as DomNode;
    if (isField(node) && isVisible(node)) break;
    if (node.tag === 'br') lineBlock = undefined;
    if (!isWords(node)) continue;
    const label = node.above(({ tag }) => tag === 'label');
    if (label && (controlOf(label) ?? field) !== field) break;
    const block = node.above((outer) => !isInline(outer) || outer.tag === 'label');
    if (block === lineBlock) lines.at(-1)?.unshift(node);
    else lines.push([node]);
    lineBlock = block;
  }
  return lines;
}

const textOfLine = (line: DomNode[]) =>
  tidy(line.map((text) => (text.above(isCommand) ? '' : text.data.slice(0, MAX_CAPTION_LENGTH))).join(' '));

function textBefore(field: DomNode): string {
  const line = linesBefore(field, NEARBY_NODES).find((texts) => texts.some(({ data }) => hasWords(data)));
  return !line || line[0]?.above(({ tag }) => /^h\d$/.test(tag)) ? '' : textOfLine(line);
}

/** The description, headings and sentences that lead up to a field, nearest first. */
export const instructionsFor = (field: DomNode): string[] => [
  ...linesBefore(field, INSTRUCTION_NODES).map(textOfLine).filter(hasWords).slice(0, MAX_INSTRUCTIONS),
  ...related(field, 'aria-describedby').map((description) => captionText(description, field)),
];

function captionText(caption: DomNode, field: DomNode): string {
  if (!isDrawn(caption)) return caption.node.textContent?.slice(0, MAX_CAPTION_LENGTH) ?? '';
  const without = (part: DomNode) => textOf(caption, MAX_CAPTION_LENGTH, (node) => node === part || isCommand(node));
  if (field.tag === 'input' || !caption.contains(field)) return without(field);
  // An editor draws its content beside its text area, and that is no part of the label around them.
  const editor = field.lineage.find(({ parent }) => parent === caption) ?? field;
  return without(editor) || (caption.subtree.find((node) => isWords(node) && !field.contains(node))?.data ?? '');
}

function namesOf(node: DomNode, caption: DomNode | undefined): string[] {
  const captions = new Set([caption, ...labelsOf(node), ...related(node, 'aria-labelledby')]);
  return [...[...captions].map((each) => each && captionText(each, node)), node.attribute('aria-label')].flatMap(
    (text) => text || [],
  );
}

const hintsOf = (node: DomNode) => ['placeholder', 'title'].flatMap((name) => node.attribute(name) || []);

const labelTextsOf = memo((field) =>
  namesOf(
    field,
    field.above(({ tag }) => tag === 'label'),
  ),
);

/** The texts that say what a field is for: its labels, placeholder and title, or else the text just before it. */
export const wordingOf = memo((field) => {
  const texts = [...labelTextsOf(field), ...hintsOf(field)];
  return texts.some(hasWords) ? texts : [textBefore(field)];
});

const PRECEDENCE: WordingMeaning[] = ['secret', 'ordinary', 'code'];

function meaningOfAll(texts: string[]): WordingMeaning {
  const meanings = texts.map(meaningOf);
  return PRECEDENCE.find((meaning) => meanings.includes(meaning)) ?? 'unknown';
}

/** What a field asks for. Under the label "Key name", the placeholder "My API key" is only an example. */
export const meaningOfField = memo((field): WordingMeaning => {
  const labels = labelTextsOf(field);
  if (meaningOfAll(labels) === 'ordinary') return 'ordinary';
  // The text near a text area or an editor is too often prose to say what it holds.
  return meaningOfAll(field.tag === 'input' ? wordingOf(field) : [...labels, ...hintsOf(field)]);
});

/** The legends and labels of a node that holds fields, and of those around it. */
export const groupWordingOf = (holder: DomNode): string[] =>
  holder.lineage.flatMap((at) => [
    ...namesOf(at, at.tag === 'fieldset' ? at.children.find(({ tag }) => tag === 'legend') : undefined),
    ...hintsOf(at),
  ]);
