import { type Echoes, HIDDEN } from '@computer-exec/program-api';
import { descendants, isPage, type Node } from '../node.ts';

interface Piece {
  node: Node;
  /** Its place in the node's content. */
  at: number;
  text: string;
}

const piecesOf = (node: Node): Piece[] =>
  (node.content ?? node.children).flatMap((part, at) =>
    typeof part === 'string' ? { node, at, text: part } : part ? piecesOf(part) : [],
  );

function rewrite({ node, at, text }: Piece, shown: string): void {
  node.content?.splice(at, 1, shown);
  const own = node.children.filter(({ path }) => path === node.path);
  // What is named by its content repeats the piece.
  for (let around: Node | undefined = node; around?.page; around = around.parent) own.push(around);
  for (const one of own) one.name = one.name.replace(text.trim(), () => shown.trim());
}

/** Hides each held secret that a page shows in several objects, as when a search marks a part of it. */
export function hideSplitEchoes(root: Node, echoes: Echoes): void {
  if (!echoes.isActive) return;
  const pieces = descendants(root, (node) => !isPage(node))
    .filter(isPage)
    .flatMap(piecesOf);
  const places = echoes.placesIn(pieces.map(({ text }) => text).join(''));
  let offset = 0;
  for (const piece of places.length > 0 ? pieces : []) {
    const { text } = piece;
    const shown = places
      .map(({ start, end }) => [start - offset, end - offset] as const)
      .filter(([start, end]) => start < text.length && end > 0 && (start < 0 || end > text.length))
      .reduceRight((rest, [start, end]) => rest.slice(0, Math.max(0, start)) + HIDDEN + rest.slice(end), text);
    if (shown !== text && text.trim()) rewrite(piece, shown);
    offset += text.length;
  }
}
