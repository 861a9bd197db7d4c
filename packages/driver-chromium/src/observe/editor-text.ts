import type { DomDocument, DomNode } from './dom.ts';

/** The text of an editor without its secure parts: one line for each block or line break. */
export function editorText(dom: DomDocument, editor: DomNode): string {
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

  const blockEnds = new Set<number>();
  for (let node = dom.nodes[editor.index + 1]; node && node.index < editor.end; ) {
    const { tag, layout } = node;
    const generated = tag.startsWith('::');
    const block = layout?.block === true && tag !== '#text' && tag !== 'br' && !generated;
    if (block) blockEnds.add(node.end);
    if ((block || blockEnds.has(node.index)) && line !== undefined) breakLine();
    if (tag === 'br' && layout) breakLine();
    if (tag === '#text' && layout?.visible) writeText(node.text, layout.whiteSpace);
    node = dom.nodes[node.secure || generated ? node.end : node.index + 1];
  }
  if (line !== undefined) breakLine();
  // Editors store typed spaces as no-break spaces, and insert zero-width spaces to position the caret.
  return lines.join('\n').replaceAll('\u00a0', ' ').replaceAll('\ufeff', '');
}
