import type { ComputerUseElement } from '@computer-exec/program-api';

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** A row with more parts than this is laid out like any other container. */
export const MAX_ROW_PARTS = 80;
/** Deeper elements are set beside their parents, so that no walk of the tree can run out of stack. */
const MAX_DEPTH = 200;
const ROWS = setOf('row listitem');
export const CELLS = setOf('cell gridcell columnheader rowheader');

/** An element that is shown, under the nearest ancestor that is shown too. */
export interface Branch {
  element: ComputerUseElement;
  parent?: Branch;
  children: Branch[];
  depth: number;
}

/** The outermost of these elements, which come in reading order, each with those inside it. */
export function treeOf(elements: readonly ComputerUseElement[]): Branch[] {
  const branches = new Map<string | undefined, Branch>();
  const roots: Branch[] = [];
  for (const element of elements) {
    const above = branches.get(element.parent);
    const parent = above?.depth === MAX_DEPTH ? above.parent : above;
    const branch: Branch = { element, parent, children: [], depth: (parent?.depth ?? -1) + 1 };
    branches.set(element.ref, branch);
    (parent?.children ?? roots).push(branch);
  }
  return roots;
}

export function descendantsOf({ children }: Branch, found: Branch[] = []): Branch[] {
  for (const child of children) {
    found.push(child);
    descendantsOf(child, found);
  }
  return found;
}

/** Whether it is a row or a list item that goes on one line with all that is in it. */
export function isRow(branch: Branch): boolean {
  if (!ROWS.has(branch.element.role)) return false;
  const parts = descendantsOf(branch);
  return parts.length <= MAX_ROW_PARTS && !parts.some(({ element }) => ROWS.has(element.role));
}

const WORDS = /[\p{L}\p{N}]+/gu;
/** With these, -5 is not 5, and "✗ Retry" is more than "Retry". A bar only sets things apart. */
export const WORDS_AND_SIGNS = /[-(]?\p{N}+(?:[.,:/]\p{N}+)*|\p{L}+|(?!\|)[\p{S}%]/gu;

/** Whether these elements show every word of the text, so that it need not be said again. */
export function isShownBy(branches: readonly Branch[], text: string, word = WORDS): boolean {
  const wordsIn = (some: string) => some.match(word) ?? [];
  const shown = new Set(
    branches.flatMap(({ element: { label = '', value = '', secure } }) => wordsIn(`${label} ${secure ? '' : value}`)),
  );
  const words = wordsIn(text);
  // A text that was cut may end in half a word.
  return words.length > 0 && (text.endsWith('…') ? words.slice(0, -1) : words).every((word) => shown.has(word));
}
