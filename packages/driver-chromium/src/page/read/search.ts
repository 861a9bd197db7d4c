// Finds the nodes that can have a label or a text, from the raw strings of the DOM alone. That needs no style or
// layout, so it is quick on any page. It may find too many; each is then looked at properly.
import { foldText, withoutGlyphs } from '@computer-exec/utils';
import { type Dom, type DomNode, memo, setOf } from '../dom/nodes.ts';
import { borrowersOf } from '../dom/relations.ts';
import { generatedWords } from './generated-text.ts';
import { RANGES } from './held-values.ts';
import { ROWS, roleOf, SHAPES } from './roles.ts';

/** How far from a control the text that describes it may be. */
export const NEARBY_NODES = 200;

const NAMING = [
  'aria-label',
  'title',
  'alt',
  'placeholder',
  'aria-placeholder',
  'label',
  'summary',
  'aria-valuetext',
  'aria-valuenow',
  'xlink:title',
];
const MARKUP = ['id', 'name', 'class', 'src', 'fill'];
/** With no text inside, one of these can still be named by a style sheet, by an icon or by the browser. */
const NAMED_FROM_ELSEWHERE = setOf('a button input meter progress summary svg h1 h2 h3 h4 h5 h6 td th');

interface Piece {
  node: DomNode;
  text: string;
}

function piecesIn(dom: Dom, attributes: string[], squeeze: (text: string) => string): Piece[] {
  const pieces: Piece[] = [];
  const generated = generatedWords(dom.root);
  const add = (node: DomNode, raw: string | undefined) => {
    const text = raw && squeeze(raw);
    if (text) pieces.push({ node, text });
  };
  for (const node of dom.nodes) {
    const { element, tag } = node;
    if (!element) add(node, node.data);
    else if (tag.includes('-')) for (const name of attributes) add(node, node.attribute(name));
    else if (element.hasAttributes())
      for (const name of element.getAttributeNames()) if (attributes.includes(name)) add(node, node.attribute(name));
    if (element && generated.size > 0) for (const words of generated.get(element) ?? []) add(node, words);
    if (tag === 'input' || tag === 'textarea') add(node, (element as HTMLInputElement).value);
    if (attributes !== NAMING && SHAPES.has(tag)) add(node, tag);
  }
  return pieces;
}

/** Plain ASCII needs no normalising, which takes several times as long as the rest of a search. */
const squeezeText = (text: string) =>
  (/[^\s!-~]|\ufeff/.test(text) ? foldText(withoutGlyphs(text)) : text.toLowerCase()).replace(/\s+/g, '');

/** A label without what a query may leave out or spell in another way. */
export function bareLabel(text: string): string {
  const folded = squeezeText(text);
  return ':*.'.includes(folded.slice(-1)) ? folded.replace(/(?<![:*.])[:*.]+$/, '') || folded : folded;
}

const lettersOf = (text: string) => foldText(text).replace(/[^\p{L}\p{N}]+/gu, '');
const labelPieces = memo(({ dom }) => piecesIn(dom, NAMING, bareLabel));
const textPieces = memo(({ dom }) => piecesIn(dom, [...NAMING, ...MARKUP], lettersOf));

/** Whether the browser words the node's value: a gauge's number, or the names of files. */
const hasComputedValue = (node: DomNode) =>
  node.tag === 'input'
    ? node.attribute('type') === 'file'
    : node.tag === 'meter' || node.tag === 'progress' || (node.has('role') && RANGES.has(roleOf(node)));

const wordless = memo(({ dom }) => {
  const pieces = labelPieces(dom.root).filter(({ node }) => !node.element || node.attribute('aria-label'));
  let next = 0;
  return dom.nodes.filter((node) => {
    while ((pieces[next]?.node.index ?? node.index) < node.index) next++;
    if (!node.element) return false;
    if ((pieces[next]?.node.index ?? node.end) < node.end) return hasComputedValue(node);
    return NAMED_FROM_ELSEWHERE.has(node.tag) || node.has('role') || node.has('tabindex');
  });
});

/** A style sheet can make a picture of any element that has no words inside, or of its parent. */
function markPictures(marks: Uint8Array, dom: Dom): void {
  const hasWords = new Uint8Array(dom.nodes.length);
  for (const { node } of labelPieces(dom.root)) {
    for (let at = node.element ? undefined : node.parent; at && !hasWords[at.index]; at = at.parent)
      hasWords[at.index] = 1;
  }
  for (const { element, tag, index, parent } of dom.nodes) {
    if (element && parent && tag !== 'br' && !hasWords[index]) marks[index] = marks[parent.index] = 1;
  }
}

/** Marks the nodes whose name can include this one's. */
function markNamed(marks: Uint8Array, seed: DomNode): void {
  for (let at: DomNode | undefined = seed; at && !marks[at.index]; at = at.parent) {
    marks[at.index] = 1;
    if (at.element) for (const borrower of borrowersOf(at)) markNamed(marks, borrower);
  }
}

/** The nodes that can have this label, in the document's order. */
export function mayBeLabelled(dom: Dom, label: string): DomNode[] {
  const marks = new Uint8Array(dom.nodes.length);
  // The label can begin with text from a style sheet, so a piece may begin at any of its first words.
  const folded = foldText(withoutGlyphs(label));
  const words = [...folded.slice(0, 100).matchAll(/^|(?<![\p{L}\p{N}])[\p{L}\p{N}]/gu)];
  const starts = words.map(({ index }) => folded.slice(index).replaceAll(' ', ''));
  for (const { node, text } of labelPieces(dom.root)) {
    if (starts.some((start) => start.startsWith(text))) markNamed(marks, node);
  }
  for (const node of wordless(dom.root)) markNamed(marks, node);
  return dom.nodes.filter(({ index }) => marks[index]);
}

/** Whether the node's text can be in the name of one far away, and there run on into other text. */
const isLent = (node: DomNode) => isInSource(node.element ? node : (node.parent ?? node));
const isInSource: (node: DomNode) => boolean = memo(
  (node) => borrowersOf(node).length > 0 || (!!node.parent && isInSource(node.parent)),
);

function overlaps(piece: string, wanted: string): boolean {
  for (let length = Math.min(piece.length, wanted.length); length > 0; length--) {
    if (piece.endsWith(wanted.slice(0, length)) || piece.startsWith(wanted.slice(-length))) return true;
  }
  return wanted.includes(piece);
}

/** Whether the text can begin at the end of one piece, and go on in another nearby. */
function isSpread(pieces: Piece[], at: number, wanted: string): boolean {
  const { node, text } = pieces[at] as Piece;
  for (let length = Math.min(text.length, wanted.length - 1); length > 0; length--) {
    if (!wanted.startsWith(text.slice(-length))) continue;
    const rest = wanted.slice(length);
    for (const step of [1, -1]) {
      for (let other = at + step; ; other += step) {
        const piece = pieces[other];
        if (!piece || Math.abs(piece.node.index - node.index) > NEARBY_NODES) break;
        if (rest.startsWith(piece.text) || piece.text.startsWith(rest)) return true;
      }
    }
  }
  return false;
}

/**
 * `holders` can have the text in their label, value or context. `spread` are those around a place where markup may have
 * split it.
 */
export function mayHaveText(dom: Dom, text: string): { holders: DomNode[]; spread: DomNode[] } {
  const wanted = lettersOf(text);
  if (!wanted) return { holders: dom.nodes, spread: [] };
  const [named, near, spread] = [0, 1, 2].map(() => new Uint8Array(dom.nodes.length)) as [
    Uint8Array,
    Uint8Array,
    Uint8Array,
  ];
  const folded = foldText(text);
  const rows = new Set<DomNode>();
  const pieces = textPieces(dom.root);
  for (const [at, { node, text: piece }] of pieces.entries()) {
    const hasLetters = piece.includes(wanted);
    if (!hasLetters && !isSpread(pieces, at, wanted)) {
      if (isLent(node) && overlaps(piece, wanted)) markNamed(named, node);
      continue;
    }
    // The marks around the letters may be in another node.
    const whole = hasLetters && (!!node.element || foldText(node.data).includes(folded));
    markNamed(named, node);
    for (const marks of whole ? [near] : [near, spread])
      marks.fill(1, Math.max(0, node.index - NEARBY_NODES), node.index + NEARBY_NODES + 1);
    for (const around of node.lineage) if (ROWS.has(roleOf(around))) rows.add(around);
  }
  for (const row of rows) near.fill(1, row.index, row.end);
  for (const node of wordless(dom.root)) markNamed(named, node);
  markPictures(named, dom);
  return {
    holders: dom.nodes.filter(({ index }) => named[index] || near[index]),
    spread: dom.nodes.filter(({ index }) => spread[index]),
  };
}
