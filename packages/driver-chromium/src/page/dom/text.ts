import { echoes } from '../secrets/held.ts';
import { type DomNode, memo } from './nodes.ts';
import { isDrawn, isInline, isVisible, styleOf } from './style.ts';

/** Leaves a single space alone, so that most texts need no copy. */
const singleSpaced = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ');

/** Text as it is listed: on one line, and without held secrets. */
export const tidy = (text: string) => text && echoes.hide(singleSpaced(text).trim());

/** The elements that have ever been seen to hold a secret. They stay secure when the page reveals them. */
export const everSecure = new WeakSet<Node>();

/** The elements that draw a secure field's value, each with that field. A page may reuse them once it has gone. */
const drawsFor = new WeakMap<Node, Node>();

const wasMasked: (node: DomNode) => boolean = memo((node) => {
  const { element, parent } = node;
  if (element && (Reflect.get(styleOf(node), 'webkitTextSecurity') || 'none') !== 'none') everSecure.add(element);
  if (element && (everSecure.has(element) || drawsFor.get(element)?.isConnected)) return true;
  return parent !== undefined && wasMasked(parent);
});

/** Hides a node's text for good, or for as long as the field whose value it draws is in the page. */
export function conceal(node: DomNode, field?: DomNode): void {
  if (field) drawsFor.set(node.node, field.node);
  else everSecure.add(node.node);
  // Text is read in order to recognise secrets, so some are found after `wasMasked` has answered for them.
  node.dom.concealed ??= new Uint8Array(node.dom.nodes.length);
  node.dom.concealed.fill(1, node.index, node.end);
}

/** Whether the node's text is a secret: it is drawn as dots, once was, or has been concealed. */
export const isMasked = (node: DomNode): boolean => wasMasked(node) || node.dom.concealed?.[node.index] === 1;

/** The text that a person sees in the node, without secrets or fields' values. Stops soon after `limit` characters. */
export function textOf(root: DomNode, limit = Number.POSITIVE_INFINITY, skip?: (node: DomNode) => boolean): string {
  const { nodes } = root.dom;
  let text = '';
  let spaced = true;
  const write = (piece: string) => {
    text += spaced && piece.startsWith(' ') ? piece.slice(1) : piece;
    if (piece) spaced = piece.endsWith(' ');
  };
  const visit = (node: DomNode) => {
    if (!isDrawn(node)) return;
    const block = node !== root && node.element !== undefined && (node.tag === 'br' || !isInline(node));
    if (block && !spaced) write(' ');
    if (!isMasked(node) && !skip?.(node)) {
      if (node.tag === '#text' && isVisible(node)) write(singleSpaced(node.data));
      for (let at = nodes[node.index + 1]; at?.parent === node && text.length <= limit; at = nodes[at.end]) visit(at);
    }
    if (block && !spaced) write(' ');
  };
  visit(root);
  return text.trim();
}

/** Whether the node is a text that shows more than spaces, and no secret. */
export const isWords = (node: DomNode) =>
  node.tag === '#text' && node.data.trim() !== '' && isVisible(node) && !isMasked(node);
