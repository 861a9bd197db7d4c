// How to know a control that has no words: by its icon's name, by its colour and shape, and by its id.
import { boxOf } from '../dom/geometry.ts';
import { type Dom, type DomNode, memo } from '../dom/nodes.ts';
import { styleOf } from '../dom/style.ts';
import { tidy } from '../dom/text.ts';
import { colourName } from './colours.ts';
import { holderOf } from './diagrams.ts';
import { iconNameOf, partsOf } from './icon-names.ts';
import { entryOf } from './listing.ts';
import { SHAPES } from './roles.ts';

/** What the browser paints a button that has no style. */
const BUTTON_FACES = /^(rgb\(239, 239, 239\)|rgb\(107, 107, 107\)|rgba\(239, 239, 239, 0\.3\))$/;

interface Appearance {
  /** Empty if only an id or a class is known. */
  picture: string;
  name: string;
}

function drawnShape(shape: DomNode): string {
  const { fill, stroke } = styleOf(shape);
  const colour = (shape.tag === 'line' ? undefined : colourName(fill)) ?? colourName(stroke) ?? '';
  // A keyword such as "steelblue" says more.
  const keyword = shape.attribute('fill') ?? '';
  return tidy(`${colour && /^[a-z]+$/.test(keyword) && keyword.endsWith(colour) ? keyword : colour} ${shape.tag}`);
}

function drawnBox(part: DomNode): string | undefined {
  const { backgroundColor, borderTopLeftRadius: radius } = styleOf(part);
  const colour = BUTTON_FACES.test(backgroundColor) ? undefined : colourName(backgroundColor);
  const box = colour && boxOf(part);
  if (!box) return undefined;
  const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  const isRound = Number.parseFloat(radius) >= (radius.endsWith('%') ? 40 : short * 0.4);
  return `${colour} ${long > short * 1.2 ? 'rectangle' : isRound ? 'circle' : 'square'}`;
}

/** An icon's outline has many strokes, or is a path, and says nothing by its colour and shape. */
function drawingOf(node: DomNode): string | undefined {
  if (SHAPES.has(node.tag)) return drawnShape(node);
  const parts = partsOf(node);
  const [shape, ...others] = parts.filter(({ tag }) => SHAPES.has(tag));
  if (shape && (node.tag === 'g' || (others.length === 0 && shape.tag !== 'path'))) return drawnShape(shape);
  return shape ? undefined : parts.map(drawnBox).findLast(Boolean);
}

/** A glyph with no name can still be told from another. */
function glyphOf(node: DomNode): string | undefined {
  const code = /\p{Co}/u.exec(entryOf(node)?.rawLabel ?? '')?.[0].codePointAt(0);
  return code ? `icon ${code.toString(16)}` : undefined;
}

function look(node: DomNode, icon: string | undefined): Appearance {
  const picture = icon ?? glyphOf(node) ?? drawingOf(node) ?? '';
  const id = node.attribute('id') || node.attribute('name');
  const classes = () =>
    [partsOf(node).find((part) => part.attribute('class')), holderOf(node)]
      .map((part) => part?.attribute('class') ?? '')
      .join(' ');
  return { picture, name: tidy(`${picture} ${id === picture ? '' : id || (icon ? '' : classes())}`) };
}

const lastSeen = new WeakMap<Node, { markup: string; icon: string | undefined; appearance: Appearance }>();
const readings = new WeakSet<Dom>();

/** Tells a reading from the checks of an action, which follow it. */
export function beginReading(dom: Dom): void {
  readings.add(dom);
}

/**
 * A control often looks different under the pointer, and is still the same control. So it keeps its earlier look there
 * until its markup changes, and during an action until its icon does.
 */
export const appearanceOf = memo((node): Appearance => {
  const markup = partsOf(node)
    .flatMap((part) => ['class', 'style', 'fill', 'src', 'href'].map((name) => part.attribute(name)))
    .concat(entryOf(node)?.rawLabel)
    .join();
  const last = lastSeen.get(node.node);
  const icon = iconNameOf(node);
  const mayKeep = last && (last.markup === markup || (last.icon === icon && !readings.has(node.dom)));
  if (mayKeep && node.element?.matches(':hover, :focus')) return last.appearance;
  const appearance = look(node, icon);
  lastSeen.set(node.node, { markup, icon, appearance });
  return appearance;
});
