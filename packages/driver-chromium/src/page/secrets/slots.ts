// A secure input may be invisible, while other elements draw its characters as ordinary text.
import { hasArea, intersect } from '../../common/rects.ts';
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { isVisible, styleOf } from '../dom/style.ts';

/** How far above the input the element that also holds its slots may be, and how large. */
const MAX_LEVELS = 4;
const MAX_WIDGET_NODES = 200;
const MIN_CODE_LENGTH = 4;
const MIN_READABLE_PX = 6;
const MAX_FAINT_OPACITY = 0.1;

const isClear = (colour: string) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);

/** Whether a person cannot see the text in the input itself. */
export const hidesOwnText = memo((input) => {
  const box = boxOf(input);
  if (!box || Math.min(box.width, box.height) < MIN_READABLE_PX || box.x + box.width + scrollX < 0) return true;
  const style = styleOf(input);
  if (isClear(style.webkitTextFillColor) || Number.parseFloat(style.fontSize) < MIN_READABLE_PX) return true;
  return input.lineage.slice(0, 2).some((at) => {
    const { opacity, clip, clipPath } = styleOf(at);
    return Number(opacity) <= MAX_FAINT_OPACITY || clip !== 'auto' || /^inset\((50|100)%/.test(clipPath);
  });
});

const bare = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

function overlaps(a: DomNode, b: DomNode): boolean {
  const [one, other] = [boxOf(a), boxOf(b)];
  return hasArea(one && other && intersect(one, other));
}

/** The runs of texts that spell the value. */
function spelling(texts: DomNode[], value: string): DomNode[] {
  const pieces = texts.map(({ data }) => bare(data));
  return texts.flatMap((_, start) => {
    let [end, spelt] = [start, ''];
    while (end < texts.length && spelt !== value && value.startsWith(spelt)) spelt += pieces[end++];
    return spelt === value ? texts.slice(start, end) : [];
  });
}

/** The element that draws the text, with the wrappers that hold nothing else. */
function slotAround(text: DomNode): DomNode | undefined {
  return text.above((slot) => slot.parent?.size !== slot.size + 1);
}

/** The elements that draw a secure input's value: near it if they spell the whole, and over it if they show a part. */
export function slotsOf(input: DomNode): DomNode[] {
  const value = bare(String(Reflect.get(input.node, 'value')));
  if (!value) return [];
  const widget = input.lineage.slice(1, 1 + MAX_LEVELS).findLast(({ size }) => size <= MAX_WIDGET_NODES);
  const texts = widget?.subtree.filter((node) => bare(node.data) !== '' && isVisible(node)) ?? [];
  if (texts.length === 0 || !hidesOwnText(input)) return [];
  const over = texts.filter((text) => value.includes(bare(text.data)) && overlaps(text, input));
  // The first characters of a code could be anywhere by chance.
  const near = over.length > 0 && value.length < MIN_CODE_LENGTH ? [] : spelling(texts, value);
  return [...over, ...near]
    .flatMap((text) => slotAround(text) ?? [])
    .filter((slot) => !/^(body|html|#document)$/.test(slot.tag));
}
