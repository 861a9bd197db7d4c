// Text that an icon font draws as a picture: a private-use character, or a word that is one glyph.
import { hasGlyphs, withoutGlyphs } from '@computer-exec/utils';
import { type DomNode, memo } from '../dom/nodes.ts';
import { styleOf } from '../dom/style.ts';
import { textOf } from '../dom/text.ts';

const ICON_NAME = /^\s*\d*[a-z][a-z\d_-]+\s*$/;
const ICON_FAMILY = /(?<![A-Za-z])(icons?|symbols)(?![a-z])|(Icons?|Symbols|Awesome)(?![a-z])/;
const EM = 100;
const MAX_GLYPH_WIDTH = 1.3 * EM;

export interface Wording {
  text: string;
  /** The text with its icons, if it has any. */
  raw?: string;
}

const unquoted = (family: string) => family.trim().replace(/^"|"$/g, '');
const webFonts = memo(
  () => new Set([...document.fonts].flatMap(({ status, family }) => (status === 'loaded' ? unquoted(family) : []))),
);

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** Whether the font draws the word no wider than a glyph, and not as its letters side by side. */
function joinsLetters(family: string, word: string): boolean {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return false;
  const font = `${EM}px "${family}"`;
  if (ruler.font !== font) ruler.font = font;
  const widthOf = (text: string) => ruler?.measureText(text).width ?? 0;
  const whole = widthOf(word);
  if (whole > MAX_GLYPH_WIDTH) return false;
  return Math.abs([...word].reduce((sum, letter) => sum + widthOf(letter), 0) - whole) > whole / 3;
}

/** Whether a text of the node, in its own style or in a pseudo-element's, is the name of the icon that is drawn. */
export function namesIcon(node: DomNode, text: string, style?: CSSStyleDeclaration): boolean {
  if (!ICON_NAME.test(text)) return false;
  const family = unquoted((style ?? styleOf(node)).fontFamily.split(',')[0] ?? '');
  return ICON_FAMILY.test(family) || (webFonts(node.dom.root).has(family) && joinsLetters(family, text.trim()));
}

const isIconText = memo((node) => namesIcon(node, node.data));
export const isLigature = (node: DomNode): boolean => node.tag === '#text' && isIconText(node);

/** Whether the node is a text that shows only glyphs. */
export const isGlyphs = ({ data }: DomNode): boolean => hasGlyphs(data) && withoutGlyphs(data) === '';

/** An icon's name stays where there are no other words. */
export function wordingFrom(raw: string, withoutLigatures: string): Wording {
  const text = withoutGlyphs(withoutLigatures) || withoutGlyphs(raw);
  return text === raw ? { text } : { text, raw };
}

/** Like `textOf`, without the icons. */
export function wordsOf(node: DomNode, limit?: number, skip?: (node: DomNode) => boolean): Wording {
  let met = false;
  const text = textOf(node, limit, (part) => {
    const isIcon = isLigature(part);
    met ||= isIcon;
    return isIcon || skip?.(part) === true;
  });
  return wordingFrom(met ? textOf(node, limit, skip) : text, text);
}
