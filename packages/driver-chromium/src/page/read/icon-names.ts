// The name of the icon that a control shows, from its markup or its style.
import { type DomNode, setOf } from '../dom/nodes.ts';
import { isDrawn, styleOf } from '../dom/style.ts';

const MAX_PARTS = 8;
const ICON_TAGS = setOf('i span svg');
/** Icon sets whose classes need not say "icon", or come with a class for the set itself. */
const ICON_CLASS = /icon|^(fa|bi|mdi|lucide)-/i;
/** These say that something is an icon, or how it is drawn, and not which it is. */
const FILLER = setOf(
  'icon icons svg inline root button btn wrapper container only has with is material symbols font size fw xs sm md lg xl ' +
    'small medium large solid regular light thin brands outline outlined round rounded sharp filled spin active disabled',
);

/** The node and the first few elements that are drawn inside it. */
export const partsOf = (node: DomNode): DomNode[] =>
  node.dom.nodes
    .slice(node.index, Math.min(node.end, node.index + 2 * MAX_PARTS))
    .filter((part) => part.element && isDrawn(part))
    .slice(0, MAX_PARTS);

const wordsIn = (name: string) => name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
const isTelling = (word: string) => /^[a-z]+\d?$/.test(word) && !FILLER.has(word) && !word.endsWith('icon');

function fromClass(part: DomNode): string | undefined {
  const classes = part.attribute('class')?.split(/\s+/) ?? [];
  const isOfSet = (name: string) =>
    (ICON_TAGS.has(part.tag) && classes.some((set) => set.length <= 3 && name.startsWith(`${set}-`))) ||
    ICON_CLASS.test(name);
  // The first word is the set's, unless the class is of the form "trash-icon".
  const says = (name: string) => wordsIn(name).slice(/^[a-z]+[-_]?icon$/i.test(name) ? 0 : 1);
  return classes.find((name) => isOfSet(name) && says(name).some(isTelling));
}

function fromAttribute(part: DomNode): string | undefined {
  if (part.tag === 'use') return /#(.+)/.exec(part.attribute('href') ?? part.attribute('xlink:href') ?? '')?.[1];
  for (const name of part.element?.getAttributeNames() ?? []) {
    const value = part.attribute(name) ?? '';
    const isName =
      /(^|-)icon(-name)?$/.test(name) ||
      (name === 'name' && part.tag.includes('icon')) ||
      (name.startsWith('data-') && /.Icon$/.test(value)) ||
      (name === 'aria-label' && part.attribute('role') === 'img');
    if (isName && /^[\w:. -]{1,60}$/.test(value) && !/^(true|false)$/.test(value)) return value;
  }
  return undefined;
}

const fileName = (address = '') =>
  /^(data|blob):/.test(address) ? undefined : /([\w-]+)(@\dx)?\.\w+$/.exec(address.split(/[?#]/)[0] ?? '')?.[1];

function fromStyle(part: DomNode): string | undefined {
  const { element } = part;
  const pseudos =
    element instanceof HTMLElement ? ['::before', '::after'].map((at) => getComputedStyle(element, at)) : [];
  for (const style of [styleOf(part), ...pseudos.filter(({ content }) => content !== 'none')]) {
    const name = fileName(/url\("([^"]*)"\)/.exec(style.maskImage + style.backgroundImage + style.content)?.[1]);
    if (name) return name;
  }
  return undefined;
}

export function iconNameOf(node: DomNode): string | undefined {
  const parts = partsOf(node).reverse();
  for (const source of [fromAttribute, fromClass, (part: DomNode) => fileName(part.attribute('src')), fromStyle]) {
    for (const part of parts) {
      const name = source(part);
      if (name) return name;
    }
  }
  return undefined;
}
