// Recognises the editors whose text is not all in the page. Some leave gaps for the lines that are out of view. Others,
// and terminals, take the keys in a hidden field and draw the text in a box around it.
import { hasArea, intersect } from '../../common/rects.ts';
import { boxOf, showsLarge } from '../dom/geometry.ts';
import { mayListenFor } from '../dom/listeners.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { hasRoomForMore } from '../dom/room.ts';
import { displayOf, isVisible, styleOf } from '../dom/style.ts';
import { isWords, textOf } from '../dom/text.ts';
import { editorText, isWidget } from './editor-text.ts';
import { isEditor, roleOf } from './roles.ts';

const MAX_LEVELS = 4;

const areaOf = (node: DomNode) => (boxOf(node)?.width ?? 0) * (boxOf(node)?.height ?? 0);

/** Where an editor draws its text, and not its line numbers or its tools, the pointer is a text cursor. */
export const hasTextCursor = (node: DomNode): boolean => styleOf(node).cursor === 'text' && node.tag !== 'textarea';

const isNamedTerminal = (field: DomNode) =>
  /term(inal)?\b/i.test(field.attribute('class') ?? '') ||
  (/terminal/i.test(field.attribute('aria-label') ?? '') && field.attribute('aria-multiline') === 'false');

/** For a hidden field that only takes the keys: the box in which its text is drawn. */
export const viewOf = memo((field) => {
  if (field.tag !== 'textarea' && !(field.has('role') && Reflect.get(field.node, 'editContext'))) return undefined;
  if (!isVisible(field) || isEditor(field)) return undefined;
  const { opacity, zIndex } = styleOf(field);
  if (opacity !== '0' && !(Number(zIndex) < 0) && showsLarge(field)) return undefined;
  const view = field.lineage.slice(1, 1 + MAX_LEVELS).find((at) => at.element && showsLarge(at));
  // A transparent field that lies over its own coloured copy holds all of its text.
  if (!view || view.tag === 'body' || (showsLarge(field) && areaOf(field) > areaOf(view) / 2)) return undefined;
  const draws = (part: DomNode) => part.element && !field.contains(part) && hasTextCursor(part) && part.tag !== 'input';
  return isNamedTerminal(field) || (view.subtree.some(draws) && mayListenFor(field, 'keydown')) ? view : undefined;
});

/** Every key is input to a terminal, so it gets none of the shortcuts that select an editor's text. */
export const isTerminal = (field: DomNode): boolean => viewOf(field) !== undefined && isNamedTerminal(field);

const keepsSpaces = (node: DomNode) => styleOf(node).whiteSpaceCollapse !== 'collapse';

/** An editor or a viewer of plain lines, as against one of paragraphs, lists and pictures. */
const isPlainEditor = memo(
  (node) =>
    (isEditor(node) || roleOf(node) === 'textbox') &&
    node.children.some(({ tag }) => tag === 'div' || tag === 'pre') &&
    !node.children.some(({ tag }) => /^(p|h\d|[uo]l|table|blockquote)$/.test(tag)) &&
    (keepsSpaces(node) || hasPreformattedLines(node)),
);

/** Such an editor keeps a selection of its own, and does not follow the page's. */
export const hasPreformattedLines = (node: DomNode): boolean =>
  isEditor(node) &&
  !keepsSpaces(node) &&
  node.children.every((line) => line.tag === 'pre' || line.children.some(({ tag }) => tag === 'pre'));

const isSpacer = (node: DomNode) =>
  node.size === 1 && node.tag !== 'img' && /height/.test(node.attribute('style') ?? '');

/** Whether an editor leaves out lines: it has spacers for them, or room around itself. */
export const leavesLinesOut = (node: DomNode): boolean =>
  node.subtree.some(isSpacer) ||
  hasRoomForMore(
    node.children.filter(({ element }) => element),
    node,
  );

/** In prose, a part that cannot be edited shows its own words, as a mention does. In code it is a hint or a fold. */
const standsForText = (part: DomNode, editor: DomNode) =>
  isWidget(part) && (editor.attribute('spellcheck') === 'false' || !/[\p{L}\p{N}]/u.test(textOf(part, 20)));

/** Whether an editor leaves out a part of its text, or shows something in its place. */
export const hasGaps = memo(
  (node) =>
    isPlainEditor(node) && (leavesLinesOut(node) || node.subtree.slice(1).some((part) => standsForText(part, node))),
);

/** An editor of code, which may indent what is typed and close its brackets. */
export const isCodeEditor = (node: DomNode): boolean =>
  viewOf(node) !== undefined ||
  (isPlainEditor(node) && (node.attribute('spellcheck') === 'false' || hasPreformattedLines(node) || hasGaps(node)));

/** The lines that are in view, from the top down. The DOM may hold them in any order. */
function linesIn(view: DomNode, anyCursor: boolean): string {
  const area = boxOf(view);
  const words = view.subtree.filter((part) => isWords(part) && (anyCursor || hasTextCursor(part)));
  const blocks = new Set(words.flatMap((part) => part.above((at) => !/^(inline|contents)/.test(displayOf(at))) ?? []));
  const lines = [...blocks].flatMap((block) => {
    const box = boxOf(block);
    const isShown = area && box && hasArea(intersect({ ...box, width: Math.max(box.width, 1) }, area));
    return isShown && !block.above((at) => blocks.has(at)) ? { box, text: editorText(block) } : [];
  });
  lines.sort((a, b) => a.box.y - b.box.y);
  const spaced = lines.map(({ box, text }, at) => {
    const above = lines[at - 1]?.box;
    const blank = above ? Math.round((box.y - above.y - above.height) / Math.min(box.height, above.height)) : 0;
    return '\n'.repeat(Math.max(0, blank)) + text.replaceAll('\u00a0', ' ').replaceAll('\u200b', '').trimEnd();
  });
  return spaced.join('\n');
}

/** What such an editor has drawn. Undefined for any other node. */
export const drawnTextOf = memo((node) => {
  const view = viewOf(node);
  if (view) return linesIn(view, isTerminal(node));
  return hasGaps(node) ? editorText(node) : undefined;
});

/** Whether its text is only a picture. */
export const isPainted = (node: DomNode): boolean =>
  drawnTextOf(node) === '' &&
  viewOf(node)?.subtree.some((part) => part.tag === 'canvas' && areaOf(part) > areaOf(viewOf(node) ?? part) / 2) ===
    true;
