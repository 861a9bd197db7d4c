import type { DomNode } from '../dom/nodes.ts';
import { displayOf, isDrawn, isVisible, styleOf } from '../dom/style.ts';
import { isMasked } from '../dom/text.ts';

/** The text of an editor without its secure parts: one line for each block or line break. */
export function editorText(editor: DomNode): string {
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
        write(word);
      }
    }
  }

  function visit(node: DomNode): void {
    if (!isDrawn(node)) return;
    const block = node.tag !== 'br' && !/^(inline|ruby|math|contents)/.test(displayOf(node));
    if (block && line !== undefined) breakLine();
    if (node.tag === 'br') breakLine();
    if (!isMasked(node)) {
      if (node.tag === '#text' && isVisible(node)) writeText(node.data, styleOf(node).whiteSpaceCollapse);
      node.children.forEach(visit);
    }
    if (block && line !== undefined) breakLine();
  }

  editor.children.forEach(visit);
  if (line !== undefined) breakLine();
  // Editors store typed spaces as no-break spaces, and insert zero-width spaces to position the caret.
  return lines.join('\n').replaceAll('\u00a0', ' ').replaceAll('\ufeff', '');
}
