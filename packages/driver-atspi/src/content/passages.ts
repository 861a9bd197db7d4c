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

const LINE_START = 5;
/** How near to the right margin a line must reach, to count as full. */
const FULL_LINE = 0.8;

/** Where the character is, from the paragraph's left. */
async function placeOf(application: Application, path: string, offset: number): Promise<number> {
  const ask = (at: number) => application.ask<number[]>(method(path, 'Text', 'GetCharacterExtents', 'iu', at, 0));
  const [left, own] = await Promise.all([ask(0), ask(offset)]);
  return (own?.[0] ?? 0) - (left?.[0] ?? 0);
}

/**
 * A paragraph that crosses a page is two objects, and only the look of the first tells: it ends in a space or a hyphen,
 * on a line as full as those around it.
 */
async function isCutByPage(application: Application, all: readonly Passage[], at: number): Promise<boolean> {
  const { path, text } = all[at] as Passage;
  if (!/[ \u00ad-]$/.test(text) || !all[at + 1]?.text) return false;
  for (const near of [at, at + 1, at - 1, at + 2, at - 2].flatMap((index) => all[index] ?? [])) {
    const line = method(near.path, 'Text', 'GetTextAtOffset', 'iu', 0, LINE_START);
    const [, , end = 0] = (await application.ask<[string, number, number]>(line)) ?? [];
    if (end === 0 || end >= near.text.length) continue;
    const [margin, last] = await Promise.all([
      placeOf(application, near.path, end - 1),
      placeOf(application, path, text.length - 1),
    ]);
    return last >= FULL_LINE * margin;
  }
  return false;
}

/** The tree has only the paragraphs in view, but each leads to its neighbours. Headers, notes and frames are apart. */
export async function paragraphsOf(
  application: Application,
  part: Node,
  signal: AbortSignal,
  isInPart: (path: string) => Promise<boolean> = async () => true,
): Promise<Passage[]> {
  const isInBody = ({ role }: Node) => role === Role.table || role === Role.tableCell || role === Role.section;
  const first = descendants(part, isInBody).find(({ role }) => role === Role.paragraph || role === Role.heading);
  if (!first) throw new Error('No paragraph of the document is in view. Scroll to one first.');
  const seen = new Set([first.path]);
  const read = async (path: string): Promise<Passage> => {
    const text = await application.ask<string>(method(path, 'Text', 'GetText', 'ii', 0, -1));
    if (text === undefined) throw new Error('The document changed while it was read.');
    return { path, text, offset: 0 };
  };
  const follow = async (relation: number) => {
    const found: Passage[] = [];
    for (let [path] = await application.related(first.path, relation); path && !seen.has(path); ) {
      signal.throwIfAborted();
      if (!(await isInPart(path))) break;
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
  const all = [...before.reverse(), own, ...after];
  return Promise.all(all.map(async (passage, at) => ({ ...passage, runsOn: await isCutByPage(application, all, at) })));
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
