// The accessible name, by the W3C's computation as Chromium applies it. A secret never enters one.
import { type DomNode, memo, setOf } from '../dom/nodes.ts';
import { labelsOf, related } from '../dom/relations.ts';
import { displayOf, isAriaHidden, isDrawn, isInline, isVisible, styleOf } from '../dom/style.ts';
import { tidy } from '../dom/text.ts';
import { isSecure } from '../secrets/secure.ts';
import { CELLS, FIELDS, isControl, isEditor, isFocusable, roleOf, TOGGLES } from './roles.ts';
import { RANGES, valueIn } from './values.ts';

export interface Name {
  text: string;
  fromContent?: true;
  /** The labels, or other nodes, that the text was taken from. */
  sources?: DomNode[];
}

export const NAMED_BY_CONTENT = new Set([
  ...[...CELLS, ...TOGGLES],
  ...setOf('button link menuitem tab treeitem heading tooltip term math doc-backlink doc-biblioref doc-noteref'),
]);
/** What is inside these says nothing of the control around them. */
const CONTAINERS = setOf(
  'alert alertdialog application article banner blockquote comment complementary contentinfo dialog document feed ' +
    'figure form grid group iframe img listbox log main marquee menu menubar navigation note radiogroup search ' +
    'separator status tablist tabpanel timer toolbar tree treegrid',
);
const CAPTIONS = new Map(Object.entries({ fieldset: 'legend', table: 'caption' }));
const BUTTON_DEFAULTS = new Map(Object.entries({ submit: 'Submit', reset: 'Reset', image: 'Submit', button: '' }));

/** One computation. */
interface Walk {
  visited: Set<DomNode>;
  /** It has followed `aria-labelledby`, which it may do only once. */
  referred?: boolean;
  /** What was referred to is hidden, so all that is inside it counts. */
  hidden?: boolean;
}

const CSS_STRING = /"((?:[^"\\]|\\.)*)"/gs;
const unescapeCss = (text: string) =>
  text.replace(
    /\\([\da-f]{1,6}) ?|\\(.)/gi,
    (_all, hex, plain) => plain ?? String.fromCodePoint(Number.parseInt(hex, 16)),
  );

/** The text that a style sheet puts before or after an element, or the alternative that it gives for that. */
function generatedText({ element }: DomNode, pseudo: string): string {
  const style = element && getComputedStyle(element, pseudo);
  const content = style?.content ?? '';
  if (!style || !content.includes('"') || style.display === 'none' || style.visibility !== 'visible') return '';
  const parts = content.replace(/url\("(?:[^"\\]|\\.)*"\)/g, '').split(/(?<=^(?:[^"]|"(?:[^"\\]|\\.)*")*)\//);
  const text = [...(parts.at(-1) ?? '').matchAll(CSS_STRING)].map(([, string = '']) => unescapeCss(string)).join('');
  return text && (parts.length > 1 || style.display !== 'inline') ? ` ${text} ` : text;
}

function asDrawn(node: DomNode): string {
  const { data } = node;
  const transform = styleOf(node).textTransform;
  if (transform === 'capitalize') return data.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase());
  return transform === 'uppercase' ? data.toUpperCase() : transform === 'lowercase' ? data.toLowerCase() : data;
}

function contentOf(node: DomNode, walk: Walk): string {
  const parts = [...node.children, ...related(node, 'aria-owns')].map((child) => partOf(child, walk)).join('');
  return isDrawn(node) ? generatedText(node, '::before') + parts + generatedText(node, '::after') : parts;
}

/** What a node adds to the name of another. */
function partOf(node: DomNode, walk: Walk, named = false): string {
  if (walk.visited.has(node) && !(named && walk.referred)) return ' ';
  if (isSecure(node)) return ' ';
  if (!walk.hidden && (!isDrawn(node) || isAriaHidden(node))) return '';
  const shown = walk.hidden || isVisible(node);
  if (node.tag === '#text') return shown ? asDrawn(node) : '';
  if (node.tag === 'br') return ' ';
  const isSelf = walk.visited.has(node);
  walk.visited.add(node);
  const role = roleOf(node);
  if (shown && !isSelf && (FIELDS.has(role) || RANGES.has(role))) {
    // Only a field that is drawn can be known by its wording to be secure.
    const value = isVisible(node) ? (node.attribute('aria-valuetext') ?? valueIn(node)) : '';
    if (value) return ` ${value} `;
  }
  const own = shown && role !== 'none' ? authoredName(node, walk)?.text : undefined;
  if (own) return ` ${own} `;
  const opaque = node.tag === 'textarea' || node.tag === 'select' || (CONTAINERS.has(role) && !named && !walk.referred);
  const content = opaque && node.tag !== 'svg' ? '' : contentOf(node, walk);
  const fallback = content.trim() || !shown || (role === 'generic' && !named) ? '' : hintOf(node);
  if (fallback) return ` ${fallback} `;
  return isInline(node) && !isControl(role) && displayOf(node) !== 'none' ? content : ` ${content} `;
}

function nameFrom(sources: DomNode[], walk: Walk, referred: boolean): Name | undefined {
  const parts = sources.map((source) => {
    const hidden = referred && (!isVisible(source) || isAriaHidden(source));
    return partOf(source, { visited: walk.visited, referred: referred || walk.referred, hidden }, true);
  });
  const text = tidy(parts.join(' '));
  return text ? { text, sources } : undefined;
}

function svgTitle(node: DomNode): string | undefined {
  const title = (element: Element | null | undefined) => element?.querySelector(':scope > title')?.textContent;
  const { element } = node;
  const used = element instanceof SVGUseElement && /^#./.test(element.href.baseVal) ? element.href.baseVal : '';
  return title(element) ?? title(used ? document.getElementById(used.slice(1)) : null) ?? undefined;
}

function nativeText(node: DomNode): string | undefined {
  const { element, tag } = node;
  if (element instanceof HTMLInputElement) {
    const given = (element.type === 'image' && node.attribute('alt')) || node.attribute('value');
    if (element.type === 'file') return element.multiple ? 'Choose Files' : 'Choose File';
    if (!BUTTON_DEFAULTS.has(element.type)) return undefined;
    return given ?? ((element.type === 'image' && node.attribute('title')) || BUTTON_DEFAULTS.get(element.type));
  }
  if (element instanceof HTMLOptionElement || element instanceof HTMLOptGroupElement) return element.label;
  if (element instanceof SVGElement) return svgTitle(node);
  return tag === 'img' || tag === 'area'
    ? node.attribute('alt')
    : tag === 'table'
      ? node.attribute('summary')
      : undefined;
}

/** The name that a node is given by ARIA or by HTML, as against by its content. */
function authoredName(node: DomNode, walk: Walk): Name | undefined {
  const referred = walk.referred ? undefined : nameFrom(related(node, 'aria-labelledby'), walk, true);
  if (referred) return referred;
  const label = tidy(node.attribute('aria-label') ?? '');
  if (label) return { text: label };
  const caption = CAPTIONS.get(node.tag);
  const sources = caption
    ? node.children.filter(({ tag }) => tag === caption).slice(0, 1)
    : labelsOf(node).filter(({ element }) => (element as HTMLLabelElement).control === node.element);
  const native = tidy(nativeText(node) ?? '');
  return nameFrom(sources, walk, false) ?? (native ? { text: native } : undefined);
}

function hintOf(node: DomNode): string {
  const hints = FIELDS.has(roleOf(node)) ? ['title', 'placeholder', 'aria-placeholder'] : ['title'];
  return hints.map((name) => tidy(node.attribute(name) ?? '')).find(Boolean) ?? '';
}

/** The browser also names what can be tabbed to after its content, so that it has something to announce. */
function isNamedByContent(node: DomNode, role: string): boolean {
  if (NAMED_BY_CONTENT.has(role)) return true;
  if (CONTAINERS.has(role) || FIELDS.has(role) || RANGES.has(role) || role === 'table' || role === 'row') return false;
  const tabbable = isFocusable(node) && Number(node.attribute('tabindex')) >= 0;
  return tabbable && !isEditor(node) && !node.has('aria-activedescendant');
}

export const nameOf: (node: DomNode) => Name = memo((node) => {
  const walk = { visited: new Set([node]) };
  const authored = authoredName(node, walk);
  if (authored) return authored;
  const content = isNamedByContent(node, roleOf(node)) && !isSecure(node) ? tidy(contentOf(node, walk)) : '';
  return content ? { text: content, fromContent: true } : { text: hintOf(node) };
});
