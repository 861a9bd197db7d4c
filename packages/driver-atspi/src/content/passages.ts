import { type Application, method } from '../bus/application.ts';
import { Relation, Role } from '../bus/constants.ts';
import { isRich, isTextDocument } from '../observe/documents/editors.ts';
import { isField } from '../observe/documents/hypertext.ts';
import type { Item } from '../observe/items.ts';
import { descendants, type Node } from '../observe/node.ts';

/** A stretch of one object's text. */
export interface Passage {
  path: string;
  text: string;
  /** Where it begins in that object, in characters. */
  offset: number;
  /** Whether the next passage goes on in the same paragraph. */
  runsOn?: boolean;
}

/** How near to the first line's end the last one must reach, to count as full. */
const FULL_LINE = 0.85;

/** A paragraph that crosses a page is two objects, and only the look of the first one's last line tells. */
async function isCutByPage(application: Application, path: string, text: string): Promise<boolean> {
  if (!/[ \u00ad-]$/.test(text)) return false;
  const [, , firstEnd = 0] = (await application.ask<[string, number, number]>(lineAt(path))) ?? [];
  if (firstEnd >= text.length) return false;
  const endOf = async (offset: number) =>
    (await application.ask<number[]>(method(path, 'Text', 'GetCharacterExtents', 'iu', offset, 0)))?.[0] ?? 0;
  const [left = 0, first = 0, last = 0] = await Promise.all([0, firstEnd - 1, text.length - 1].map(endOf));
  return last - left >= FULL_LINE * (first - left);
}

const LINE_START = 5;
const lineAt = (path: string) => method(path, 'Text', 'GetTextAtOffset', 'iu', 0, LINE_START);

/** The tree has only the paragraphs in view, but each leads to its neighbours. Headers, notes and frames are apart. */
async function paragraphsOf(application: Application, document: Node, signal: AbortSignal): Promise<Passage[]> {
  const isInBody = ({ role }: Node) => role === Role.table || role === Role.tableCell || role === Role.section;
  const first = descendants(document, isInBody).find(({ role }) => role === Role.paragraph || role === Role.heading);
  if (!first) throw new Error('No paragraph of the document is in view. Scroll to one first.');
  const seen = new Set([first.path]);
  const read = async (path: string): Promise<Passage> => {
    const text = await application.ask<string>(method(path, 'Text', 'GetText', 'ii', 0, -1));
    if (text === undefined) throw new Error('The document changed while it was read.');
    return { path, text, offset: 0, runsOn: await isCutByPage(application, path, text) };
  };
  const follow = async (relation: number) => {
    const found: Passage[] = [];
    for (let [path] = await application.related(first.path, relation); path && !seen.has(path); ) {
      signal.throwIfAborted();
      seen.add(path);
      const [passage, [next]] = await Promise.all([read(path), application.related(path, relation)]);
      found.push(passage);
      path = next;
    }
    return found;
  };
  const [before, own, after] = await Promise.all([
    follow(Relation.flowsFrom),
    read(first.path),
    follow(Relation.flowsTo),
  ]);
  return [...before.reverse(), own, ...after];
}

/** The texts of an element that is not secure, and of what is in it apart from fields. */
export async function passagesOf(
  application: Application,
  { node, role }: Item,
  signal: AbortSignal,
): Promise<Passage[]> {
  if (isTextDocument(node)) return paragraphsOf(application, node, signal);
  if (node.content || node.range) {
    const parts = [node, ...descendants(node, (inner) => !isField(inner) || isRich(inner))];
    return parts.flatMap(({ path, name, range }) => (range ? { path, text: name, offset: range[0] } : []));
  }
  if (!node.interfaces.has('Text') || !/^(textbox|combobox|spinbutton|text)$/.test(role)) return [];
  return [{ path: node.path, text: await application.textOf(node.path), offset: 0 }];
}

/** Their text, with a line for each paragraph, and where each begins in that. */
export function joinPassages(passages: readonly Passage[]): { whole: string; starts: number[] } {
  let whole = '';
  const starts = passages.map(({ text, runsOn }, at) => {
    const start = whole.length;
    whole += runsOn || at === passages.length - 1 ? text : `${text}\n`;
    return start;
  });
  return { whole, starts };
}
