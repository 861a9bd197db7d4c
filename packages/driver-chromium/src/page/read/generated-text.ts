// The text that style sheets add to a page, with `::before` and `::after`.
import { memo } from '../dom/nodes.ts';

const CSS_STRING = /"((?:[^"\\]|\\.)*)"/gs;
const unescapeCss = (text: string) =>
  text.replace(
    /\\([\da-f]{1,6}) ?|\\(.)/gi,
    (_all, hex, plain) => plain ?? String.fromCodePoint(Number.parseInt(hex, 16)),
  );

/** The text of a `content` property, or the alternative that it gives for that. */
function parseContent(content: string): { text: string; isAlternative?: boolean } {
  if (!content.includes('"')) return { text: content === 'open-quote' ? '“' : content === 'close-quote' ? '”' : '' };
  const parts = content.replace(/url\("(?:[^"\\]|\\.)*"\)/g, '').split(/(?<=^(?:[^"]|"(?:[^"\\]|\\.)*")*)\//);
  const text = [...(parts.at(-1) ?? '').matchAll(CSS_STRING)].map(([, string = '']) => unescapeCss(string)).join('');
  return { text, isAlternative: parts.length > 1 };
}

/** Adds the text that a style sheet puts before and after an element's own, as `filter` leaves it. */
export function withGeneratedText(
  element: Element,
  own: string,
  filter: (text: string, style: CSSStyleDeclaration) => string,
): string {
  let [all, end] = [own, ''];
  for (const pseudo of ['::before', '::after']) {
    const style = getComputedStyle(element, pseudo);
    const { content } = style;
    if (content === 'none' || style.display === 'none' || style.visibility !== 'visible') continue;
    const { text: whole, isAlternative } = parseContent(content);
    const text = isAlternative ? whole : filter(whole, style);
    const gap = text && all && (isAlternative || style.display !== 'inline') ? ' ' : '';
    all = pseudo === '::before' ? text + gap + all : all + gap + text;
    if (!style.display.startsWith('inline') && !/absolute|fixed/.test(style.position)) end = ' ';
  }
  return all + end;
}

/** Leaves out the many rules that add a mark, or a glyph of an icon font. */
const mayBeWords = (content: string) =>
  /(attr|var)\(/.test(content) || /[\p{L}\p{N}]/u.test(parseContent(content).text);

function selectorsIn(rules: CSSRuleList, outer = ':scope'): string[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSImportRule) return rule.styleSheet ? selectorsOf(rule.styleSheet) : [];
    if (!(rule instanceof CSSStyleRule))
      return 'cssRules' in rule ? selectorsIn(rule.cssRules as CSSRuleList, outer) : [];
    const selector = rule.selectorText.replaceAll('&', `:is(${outer})`);
    const generates = /::(before|after)/.test(selector) && mayBeWords(rule.style.content);
    const own = generates ? [selector.replace(/(^|[\s>+~])(?=::)/g, '$1*').replace(/::(before|after)/g, '')] : [];
    return rule.cssRules.length > 0 ? [...own, ...selectorsIn(rule.cssRules, selector)] : own;
  });
}

const known = new WeakMap<CSSStyleSheet, { length: number; selectors: string[] }>();

function selectorsOf(sheet: CSSStyleSheet): string[] {
  try {
    const { length } = sheet.cssRules;
    if (known.get(sheet)?.length !== length) known.set(sheet, { length, selectors: selectorsIn(sheet.cssRules) });
  } catch {
    // A sheet from another origin does not show its rules.
  }
  return known.get(sheet)?.selectors ?? [];
}

function matchesIn(root: Document | ShadowRoot, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    // Some selectors are valid only in a style sheet.
    return [];
  }
}

/** The words before and after each element that has some. The sheets say where to look, so few styles are read. */
export const generatedWords = memo(({ dom }) => {
  const elements = [document, ...dom.shadowRoots].flatMap((root) =>
    [...root.styleSheets, ...root.adoptedStyleSheets]
      .flatMap(selectorsOf)
      .flatMap((selector) => matchesIn(root, selector)),
  );
  const wordsOf = (element: Element) =>
    ['::before', '::after'].map((pseudo) => parseContent(getComputedStyle(element, pseudo).content).text);
  return new Map([...new Set(elements)].map((element) => [element, wordsOf(element)]));
});
