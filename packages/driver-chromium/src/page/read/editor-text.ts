import type { DomNode } from '../dom/nodes.ts';
import { displayOf, isDrawn, isVisible, styleOf } from '../dom/style.ts';
import { isMasked } from '../dom/text.ts';

const isFixed = (node: DomNode) => node.attribute('contenteditable') === 'false';
/** A placeholder or a caret's marker is no part of the text. */
const isOrnament = (node: DomNode) =>
  isFixed(node) && (styleOf(node).pointerEvents === 'none' || node.tag === 'img' || node.is('aria-hidden'));

/** Whether the node is a part of an editor that stands for something other than its own text. */
export const isWidget = (node: DomNode): boolean => isFixed(node) && !isOrnament(node) && !node.above(isOrnament);

/**
 * The text in a node without its secure parts: one line for each block or line break. `instead` can give the text of
 * an element.
 */
export function editorText(editor: DomNode, instead?: (node: DomNode) => string | undefined): string {
  const lines: string[] = [];
  /** Undefined until the line has content, so that the `<br>` which ends a block adds no extra line. */
  let line: string | undefined;
  let spaced = false;

  function write(text: string): void {
    if (text === '') return;
    line = line === undefined ? text : `${line}${spaced ? ' ' : ''}${text}`;
    spaced = false;
  }

  function breakLine(): void {
    lines.push(line ?? '');
    line = undefined;
  }

  function writeText(text: string, whiteSpace: string): void {
    for (const [row, part] of (whiteSpace === 'collapse' ? [text] : text.split('\n')).entries()) {
      if (row > 0) breakLine();
      const collapses = whiteSpace === 'collapse' || whiteSpace === 'preserve-breaks';
      for (const [at, word] of (collapses ? part.split(/[ \t\r\n]+/) : [part]).entries()) {
        if (at > 0) spaced = true;
        // Where spaces collapse, an editor stores the typed ones as no-break spaces.
        write(collapses ? word.replaceAll('\u00a0', ' ') : word);
      }
    }
  }

  function visit(node: DomNode): void {
    if (!isDrawn(node) || isOrnament(node)) return;
    const block = node.tag !== 'br' && !/^(inline|ruby|math|contents|table-cell)/.test(displayOf(node));
    if (displayOf(node) === 'table-cell' && line !== undefined) [line, spaced] = [`${line}\t`, false];
    if (block && line !== undefined) breakLine();
    if (node.tag === 'br') breakLine();
    const given = node.element && !isMasked(node) ? instead?.(node) : undefined;
    if (given !== undefined) writeText(given, 'preserve');
    else if (!isMasked(node)) {
      if (node.tag === '#text' && isVisible(node)) writeText(node.data, styleOf(node).whiteSpaceCollapse);
      node.children.forEach(visit);
    }
    if (block && line !== undefined) breakLine();
  }

  editor.children.forEach(visit);
  if (line !== undefined) breakLine();
  // Editors insert zero-width spaces to position the caret.
  return lines.join('\n').replace(/\ufeff|^\u200b$/gm, '');
}
