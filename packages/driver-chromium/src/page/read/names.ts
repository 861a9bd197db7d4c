// The accessible name, by the W3C's computation as Chromium applies it. A secret never enters one.
import { hasGlyphs, withoutGlyphs } from '@computer-exec/utils';
import { type DomNode, memo, setOf } from '../dom/nodes.ts';
import { labelsOf, ownerOf, related } from '../dom/relations.ts';
import { displayOf, flagOf, isAriaHidden, isDrawn, isInert, isInline, isVisible, styleOf } from '../dom/style.ts';
import { textOf, tidy } from '../dom/text.ts';
import { isSecure } from '../secrets/secure.ts';
import { withGeneratedText } from './generated-text.ts';
import { heldValueIn, RANGES, showsChoice, takesTyping } from './held-values.ts';
import { namesIcon, type Wording, wordingFrom } from './icon-fonts.ts';
import { widgetFor } from './replaced-selects.ts';
import { CELLS, FIELDS, isControl, isEditor, isFocusable, roleOf, TOGGLES } from './roles.ts';
import { isInGrid, selectedOf } from './states.ts';

export interface Name extends Wording {
  fromContent?: true;
  /** The labels, or other nodes, that the text was taken from. */
  sources?: DomNode[];
}

export const NAMED_BY_CONTENT = new Set([
  ...[...CELLS, ...TOGGLES],
  ...setOf('button link menuitem tab treeitem heading tooltip term math graphics-object'),
  ...setOf('doc-backlink doc-biblioref doc-glossref doc-noteref doc-subtitle'),
]);
/** What is inside these says nothing of the control around them. */
const CONTAINERS = setOf(
  'alert alertdialog application article banner blockquote comment complementary contentinfo dialog document feed ' +
    'figure form grid group iframe img listbox log main marquee menu menubar navigation note radiogroup search ' +
    'separator status tablist tabpanel timer toolbar tree treegrid progressbar row rowgroup sectionheader ' +
    'sectionfooter suggestion table combobox graphics-document graphics-symbol',
);
/** Their roles are containers', yet the browser reads on into them. */
const OPEN_TAGS = setOf('address canvas details footer svg tr');
/** ARIA allows these no name, so their `title` gives them none. */
const NAMELESS = setOf(
  'caption code definition deletion emphasis generic insertion mark none paragraph strong subscript suggestion ' +
    'superscript term time',
);
/** The browser has roles of its own for these, which may be named. */
const NAMEABLE_TAGS = setOf('abbr dl figcaption label legend ruby');
const CAPTIONS = new Map(Object.entries({ fieldset: 'legend', table: 'caption' }));
const BUTTON_DEFAULTS = new Map(Object.entries({ submit: 'Submit', reset: 'Reset', image: 'Submit', button: '' }));

/** One computation. */
interface Walk {
  /** The node whose name is wanted. */
  self: DomNode;
  visited: Set<DomNode>;
  /** Whether the text of icon fonts is left out, and whether any has been met. */
  icons: { drop: boolean; met?: boolean };
  /** It has followed `aria-labelledby`, which it may do only once. */
  referred?: boolean;
  /** What was referred to is hidden, so all that is inside it counts. */
  hidden?: boolean;
}

const walkFrom = (self: DomNode, drop = false): Walk => ({ self, visited: new Set([self]), icons: { drop } });

function filterIcons({ icons }: Walk, node: DomNode, text: string, style?: CSSStyleDeclaration): string {
  const isName = namesIcon(node, text, style);
  if (!isName && !hasGlyphs(text)) return text;
  icons.met = true;
  if (!icons.drop) return text;
  return isName || withoutGlyphs(text) === '' ? ' ' : text;
}

function asDrawn(node: DomNode): string {
  const { data } = node;
  const transform = styleOf(node).textTransform;
  if (transform === 'capitalize') return data.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase());
  return transform === 'uppercase' ? data.toUpperCase() : transform === 'lowercase' ? data.toLowerCase() : data;
}

function contentOf(node: DomNode, walk: Walk): string {
  const own = node.children.map((child) => (child.has('id') && ownerOf(child) ? '' : partOf(child, walk))).join('');
  const owned = related(node, 'aria-owns').filter((child) => ownerOf(child) === node);
  // A list may add a hint to the option that is under the pointer, and that must stay the same option.
  const isPlain = node.tag === 'input' || (roleOf(node) === 'option' && own.trim() !== '');
  const drawn =
    node.element && !isPlain && isDrawn(node)
      ? withGeneratedText(node.element, own, (text, style) => filterIcons(walk, node, text, style))
      : own;
  return drawn + owned.map((child) => (isInline(node) ? '' : ' ') + partOf(child, walk)).join('');
}

/** A table without any of these only lays its content out. */
const holdsData = (table: DomNode) =>
  table.has('role') || table.element?.querySelector(':scope > :is(caption, thead, tfoot), :scope > * > tr > th');

function isContainer(node: DomNode, role: string): boolean {
  if (node.tag === 'table') return role === 'table' ? !!holdsData(node) : CONTAINERS.has(role);
  if (OPEN_TAGS.has(node.tag) && !node.has('role')) return false;
  return CONTAINERS.has(role) || node.tag === 'math' || (role.startsWith('doc-') && !NAMED_BY_CONTENT.has(role));
}

/** Whether its text runs on with its neighbours', with no space between. */
function runsOn(node: DomNode, role: string): boolean {
  if (!isDrawn(node) || !/^(inline|ruby)$/.test(displayOf(node))) return false;
  if (/^(br|wbr|canvas|output)$/.test(node.tag) || (node.tag === 'img' && role !== 'none')) return false;
  return role === 'link' || !(isControl(role) || /^(listbox|tree|treegrid)$/.test(role));
}

/** What a control that is inside a label adds to it. */
function embeddedValue(node: DomNode, role: string, walk: Walk): string | undefined {
  // Only a field that is drawn can be known by its wording to be secure.
  if (!isVisible(node) || node.attribute('type') === 'color') return undefined;
  if (showsChoice(node)) return tidy(contentOf(node, walk));
  if (role !== 'listbox')
    return FIELDS.has(role) || RANGES.has(role) ? (node.attribute('aria-valuetext') ?? heldValueIn(node)) : undefined;
  const chosen = node.subtree.filter((option) => roleOf(option) === 'option' && selectedOf(option));
  return chosen.map((option) => (option.tag === 'option' ? nativeText(option) : textOf(option))).join(' ');
}

/** A control that is listed although `aria-hidden` is around it keeps its content and its labels. */
const isHiddenFrom = (self: DomNode, node: DomNode) =>
  isAriaHidden(node) && (!isAriaHidden(self) || flagOf(node, 'aria-hidden') === true);

/** What a node adds to the name of another. */
function partOf(node: DomNode, walk: Walk, named = false): string {
  if (walk.visited.has(node) || isSecure(node) || (node !== walk.self && widgetFor(node))) return ' ';
  if (!walk.hidden && !isDrawn(node)) return '';
  const shown = walk.hidden || isVisible(node);
  const isShutOut = isDrawn(node) && isInert(node) && !isInert(walk.self);
  if (node.tag === '#text')
    return !shown || isShutOut ? '' : filterIcons(walk, node, isDrawn(node) ? asDrawn(node) : ` ${node.data} `);
  if (node.tag === 'rt' && !walk.referred) return '';
  const role = roleOf(node);
  const gap = runsOn(node, role) ? '' : ' ';
  if ((!walk.hidden && isHiddenFrom(walk.self, node)) || (isShutOut && !named)) return gap;
  walk.visited.add(node);
  const isSelf = node === walk.self;
  const own =
    shown && ((!isSelf && embeddedValue(node, role, walk)) || (role !== 'none' && authoredName(node, walk)?.text));
  if (own) return ` ${own} `;
  const isOpaque =
    /^(textarea|select)$/.test(node.tag) ||
    (isSelf && FIELDS.has(role)) ||
    (!named && !walk.referred && isContainer(node, role));
  const content = isOpaque ? '' : contentOf(node, walk);
  const hint =
    content.trim() ||
    !shown ||
    (!named && (node.tag === 'select' || role === 'textbox' || role === 'searchbox') && !takesTyping(node))
      ? ''
      : hintOf(node, named);
  return hint ? ` ${hint} ` : gap + content + gap;
}

function nameFromReferences(node: DomNode, walk: Walk): Name | undefined {
  const sources = related(node, 'aria-labelledby');
  const parts = sources.map((source) => {
    const hidden = !isVisible(source) || isAriaHidden(source);
    walk.visited.add(source);
    return partOf(source, { ...walk, visited: new Set(), referred: true, hidden }, true);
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
  if (element instanceof SVGElement) return svgTitle(node) ?? node.attribute('xlink:title');
  return tag === 'img' || tag === 'area'
    ? node.attribute('alt')
    : tag === 'table'
      ? node.attribute('summary')
      : undefined;
}

/** The name that a node is given by ARIA or by HTML, as against by its content. */
function authoredName(node: DomNode, walk: Walk): Name | undefined {
  const referred = walk.referred ? undefined : nameFromReferences(node, walk);
  if (referred) return referred;
  const label = tidy(node.attribute('aria-label') ?? '');
  if (label) return { text: label };
  const caption = CAPTIONS.get(node.tag);
  const sources = caption
    ? node.children.filter(({ tag }) => tag === caption).slice(0, 1)
    : labelsOf(node).filter(({ element }) => (element as HTMLLabelElement).control === node.element);
  const text = tidy(sources.map((source) => partOf(source, { ...walk, hidden: false }, true)).join(' '));
  // A label that is empty or hidden still takes the place of every other name.
  if (text || (sources.length > 0 && node.tag !== 'table')) return { text, sources };
  const native = tidy(nativeText(node) ?? '');
  return native ? { text: native } : undefined;
}

/** The name of last resort. */
function hintOf(node: DomNode, referred = false): string {
  const role = roleOf(node);
  const isNameable = !NAMELESS.has(role) || NAMEABLE_TAGS.has(node.tag) || node.tag.includes('-') || isFocusable(node);
  if (!isNameable && !referred) return '';
  const given = tidy(node.attribute('title') ?? '');
  // A title that only repeats the text is there for when that is cut short.
  const title = given && given === textOf(node, given.length) ? '' : given;
  const hints = takesTyping(node)
    ? [title, node.attribute('placeholder')?.replace(/[\r\n]/g, ''), node.attribute('aria-placeholder')]
    : [FIELDS.has(role) ? node.attribute('aria-placeholder') : '', title];
  return hints.map((hint) => tidy(hint ?? '')).find(Boolean) ?? '';
}

/** The name that the node's content would give it. */
export const contentNameOf = (node: DomNode) => tidy(contentOf(node, walkFrom(node)));

function computeName(node: DomNode, walk: Walk): Name {
  const authored = authoredName(node, walk);
  if (authored) return authored;
  const byContent = NAMED_BY_CONTENT.has(roleOf(node)) && !isEditor(node) && !isSecure(node);
  const content = byContent ? contentOf(node, walk) : '';
  // A no-break space counts as content, and so keeps the title out.
  if (/[^ \t\r\n]/.test(content)) return { text: tidy(content), fromContent: true };
  // The browser names a grid's row after its cells, which are listed themselves.
  const hint = hintOf(node);
  return { text: hint && roleOf(node) === 'row' && isInGrid(node) && contentNameOf(node) ? '' : hint };
}

/** `raw` is the browser's name, where that has icons. */
export const nameOf: (node: DomNode) => Name = memo((node) => {
  const walk = walkFrom(node);
  const whole = computeName(node, walk);
  if (!walk.icons.met && !hasGlyphs(whole.text)) return whole;
  const plain = computeName(node, walkFrom(node, true));
  return { ...(plain.text ? plain : whole), ...wordingFrom(whole.text, plain.text) };
});
