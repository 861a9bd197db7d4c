// The page's side of `select_text`.
import { focus, takeFocus } from '../act/focus.ts';
import { requireEntry } from '../act/identity.ts';
import { Refusal } from '../act/refusal.ts';
import { idOf } from '../dom/ids.ts';
import type { DomNode } from '../dom/nodes.ts';
import { isInline, isVisible, styleOf } from '../dom/style.ts';
import { isMasked } from '../dom/text.ts';
import { nextFrame } from '../drawing.ts';
import { hasGaps, hasPreformattedLines, isTerminal, leavesLinesOut, viewOf } from '../read/editors.ts';
import { takesTyping } from '../read/held-values.ts';
import { isEditor } from '../read/roles.ts';
import type { Task } from '../task.ts';
import { copyFrom, sendKey } from './commands.ts';
import { collapse, selectAll, wholeText } from './whole-text.ts';

/** No editor shows more lines than this at once. */
const PAGE_LINES = 150;
const LINES_AT_ONCE = 20;

const isPartial = (node: DomNode) =>
  viewOf(node) !== undefined || hasPreformattedLines(node) || (hasGaps(node) && leavesLinesOut(node));

/** The text in the DOM, with a line end between blocks, and the place in it at which each node begins. */
function mapText(root: DomNode) {
  const pieces: { node: Node; at: number }[] = [];
  let text = '';
  let block: DomNode | undefined;
  for (const part of root.subtree) {
    if (part.tag === 'br') text += '\n';
    if (part.tag !== '#text' || !isVisible(part) || isMasked(part) || styleOf(part).userSelect === 'none') continue;
    const own = part.above((at) => !isInline(at));
    if (block && own !== block) text += '\n';
    block = own;
    pieces.push({ node: part.node, at: text.length });
    text += part.data.replaceAll('\u00a0', ' ');
  }
  return { text, pieces };
}

/** Focuses the element if it takes text, and gives the text in which a part can be selected. */
export async function textToSelect(id: number): Promise<string> {
  const { node } = requireEntry(id);
  if (isTerminal(node)) throw new Refusal('is a terminal. Use readText', 'invalid_action');
  if (isPartial(node)) return wholeText(id);
  if ([...node.dom.echoes.keys()].some((text) => node.contains(text)))
    throw new Refusal('shows a held secret, so its text cannot be selected', 'secure_element');
  if (takesTyping(node)) await takeFocus(id, false);
  else await focus(idOf((node.lineage.find(isEditor) ?? node).node), true);
  return takesTyping(node) ? (node.node as HTMLInputElement).value : mapText(requireEntry(id).node).text;
}

/** Extends an editor's empty selection over this text. What it copies shows how far the keys have taken it. */
async function* extendOver(field: DomNode, text: string): Task<boolean> {
  let selected = '';
  while (selected.length < text.length) {
    const lines = text.slice(selected.length).split('\n', PAGE_LINES).length;
    const key = lines === PAGE_LINES ? 'PageDown' : lines > 2 ? 'ArrowDown' : 'ArrowRight';
    for (let times = key === 'ArrowDown' ? Math.min(lines - 2, LINES_AT_ONCE) : 1; times > 0; times--)
      sendKey(field, key, 'Shift');
    const now = copyFrom(field) ?? '';
    if (now.length <= selected.length) break;
    selected = now;
    yield;
  }
  return selected === text;
}

async function* selectByKeys(field: DomNode, whole: string, start: number, end: number): Task<boolean> {
  await selectAll(field);
  if (end - start === whole.length) return true;
  collapse(field, 'start');
  if (!(yield* extendOver(field, whole.slice(0, start)))) return false;
  if (start > 0) collapse(field, 'end');
  return yield* extendOver(field, whole.slice(start, end));
}

/** A field for an address or a number takes no range, but its caret can be moved. */
function selectInField(field: HTMLInputElement, start: number, end: number): void {
  field.select();
  if (field.selectionStart !== null) field.setSelectionRange(start, end);
  else if (end - start < field.value.length) {
    getSelection()?.modify('move', 'backward', 'documentboundary');
    for (let at = 0; at < end; at++) getSelection()?.modify(at < start ? 'move' : 'extend', 'forward', 'character');
  }
}

/** Selects a part of the text that `textToSelect` gave. Returns whether that is now selected. */
export async function* selectRange(id: number, whole: string, start: number, end: number): Task<boolean> {
  const { node } = requireEntry(id);
  if (isPartial(node)) return yield* selectByKeys(node, whole, start, end);
  if (takesTyping(node)) {
    const field = node.node as HTMLInputElement;
    if (field.value === whole) selectInField(field, start, end);
    return field.value === whole;
  }
  const { text, pieces } = mapText(node);
  const [first, last] = [pieces.findLast(({ at }) => at <= start), pieces.findLast(({ at }) => at < end)];
  if (text !== whole) return false;
  const within = ({ node, at }: (typeof pieces)[number], place: number) => Math.min(place - at, (node as Text).length);
  if (!first || !last || (end - start === whole.length && node.element)) getSelection()?.selectAllChildren(node.node);
  else getSelection()?.setBaseAndExtent(first.node, within(first, start), last.node, within(last, end));
  // An editor may put its own selection back.
  await nextFrame();
  return start === end || getSelection()?.isCollapsed === false;
}
