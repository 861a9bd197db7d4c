import { listensForClicks } from '../dom/listeners.ts';
import { type DomNode, FRAME_TAGS, memo, setOf } from '../dom/nodes.ts';
import { ownerOf, related } from '../dom/relations.ts';
import { shadowOf } from '../dom/shadow-roots.ts';
import { roleInDrawnList } from './drawn-lists.ts';

export const CELLS = setOf('cell gridcell columnheader rowheader');
export const ROWS = setOf('row listitem treeitem');
export const TOGGLES = setOf('checkbox switch radio menuitemcheckbox menuitemradio option');
export const FIELDS = setOf('textbox searchbox spinbutton slider combobox');
export const PRESSABLE = new Set([
  ...TOGGLES,
  ...setOf('button link menuitem tab treeitem combobox textbox searchbox'),
]);
const CONTROLS = new Set([...PRESSABLE, ...FIELDS]);
export const isControl = (role = '') => CONTROLS.has(role);

/** Roles that add nothing to their text, and so are not listed as elements. */
export const UNLISTED = setOf(
  'generic none paragraph strong emphasis code mark time subscript superscript insertion deletion rowgroup separator ' +
    'sectionheader sectionfooter',
);

export const SHAPES = setOf('circle ellipse rect polygon polyline path line text use');

const PUBLISHING_ROLES = setOf(
  'abstract acknowledgments afterword appendix backlink biblioentry bibliography biblioref chapter colophon ' +
    'conclusion cover credit credits dedication endnote endnotes epigraph epilogue errata example footnote foreword ' +
    'glossary glossref index introduction noteref notice pagebreak pagefooter pageheader pagelist part preface ' +
    'prologue pullquote qna subtitle tip toc',
);
const ARIA_ROLES = new Set([
  ...[...CELLS, ...ROWS, ...PRESSABLE, ...FIELDS, ...UNLISTED],
  ...[...PUBLISHING_ROLES].map((name) => `doc-${name}`),
  ...setOf(
    'alert alertdialog application article banner blockquote caption comment complementary contentinfo definition ' +
      'dialog document feed figure form grid group heading img list listbox log main marquee math menu menubar meter ' +
      'navigation note progressbar radiogroup region scrollbar search status suggestion table tablist tabpanel term ' +
      'timer toolbar tooltip tree treegrid graphics-document graphics-object graphics-symbol',
  ),
]);
const SYNONYMS = new Map(Object.entries({ presentation: 'none', image: 'img', directory: 'list' }));

/** Expands groups of the form "role: tag tag". */
const tableOf = (...groups: string[]) =>
  new Map(
    groups.flatMap((group) => {
      const [role = '', names = ''] = group.split(': ');
      return names.split(' ').map((name) => [name, role] as const);
    }),
  );

const BY_TAG = tableOf(
  ...['heading: h1 h2 h3 h4 h5 h6', 'list: ul ol menu', 'group: details fieldset optgroup address hgroup'],
  ...['term: dt dfn', 'definition: dd', 'navigation: nav', 'status: output', 'progressbar: progress', 'img: canvas'],
  ...['textbox: textarea', 'separator: hr', 'paragraph: p', 'text: #text', 'document: #document'],
  ...[...setOf('article blockquote button caption dialog figure form main meter option search table')].map(
    (tag) => `${tag}: ${tag}`,
  ),
);
const BY_INPUT_TYPE = tableOf(
  ...['button: button submit reset image file', 'checkbox: checkbox', 'radio: radio', 'slider: range'],
  ...['spinbutton: number', 'searchbox: search', 'none: hidden'],
);
const GRAPHICS = tableOf(
  ...[
    'group: g',
    'img: image',
    'graphics-object: use',
    'graphics-symbol: circle ellipse rect polygon polyline path line',
  ],
);
const SECTIONS = setOf('article aside main nav section');
const SECTION_ROLES = setOf('article complementary main navigation region');
const FOCUSABLE_TAGS = setOf('button input select textarea dialog');
const TABLES = setOf('table grid treegrid');
const GLOBAL_ARIA = /^aria-(label|labelledby|describedby|description|details|owns|controls|live|current|keyshortcuts)$/;

export const hasAuthoredName = (node: DomNode) =>
  ['aria-label', 'title'].some((name) => node.attribute(name)?.trim()) || related(node, 'aria-labelledby').length > 0;

/** The outermost element of something that can be edited in place. */
export const isEditor = memo(({ element, parent }) => {
  const editable = (at: unknown) => at instanceof HTMLElement && at.isContentEditable === true;
  return editable(element) && (!editable(parent?.element) || parent?.tag === 'html') && parent?.tag !== '#document';
});

const hasAddress = (node: DomNode) => node.has('href') || node.has('xlink:href');

/** Whether it is of a kind that takes the focus when it is enabled. */
export const isFocusable: (node: DomNode) => boolean = memo((node) => {
  const { element, tag } = node;
  if (!element) return false;
  if (/^\s*[-+]?\d/.test(node.attribute('tabindex') ?? '')) return !shadowOf(element)?.delegatesFocus;
  if (tag === 'a' || tag === 'area') return hasAddress(node) && !(element as HTMLElement).isContentEditable;
  if (tag === 'video' || tag === 'audio') return node.has('controls');
  if (tag === 'summary') return element.matches('details > summary:first-of-type');
  return FOCUSABLE_TAGS.has(tag) || isEditor(node);
});

/** The nearest ancestor that is more than a wrapper. */
const containerAround: (node: DomNode) => DomNode | undefined = memo((node) => {
  const { parent } = node;
  return parent && /^(generic|none)$/.test(roleOf(parent)) ? containerAround(parent) : parent;
});

function isInList(node: DomNode): boolean {
  const container = containerAround(node);
  return (!!container && /^(list|group)$/.test(roleOf(container))) || ownerOf(node) !== undefined;
}

const declaredRole: (node: DomNode) => string | undefined = memo((node) => {
  for (const token of node.attribute('role')?.toLowerCase().split(/\s+/) ?? []) {
    const role = SYNONYMS.get(token) ?? token;
    if ((role === 'region' || role === 'form') && !hasAuthoredName(node)) continue;
    if (role === 'listitem' && !isInList(node)) continue;
    if (role === 'cell' && node.tag === 'td' && tablePartRole(node) === 'gridcell') continue;
    if (role === 'none' && ((isFocusable(node) && !node.element?.matches(':disabled')) || hasGlobalAria(node)))
      return undefined;
    if (ARIA_ROLES.has(role)) return role;
  }
  return undefined;
});

const hasGlobalAria = ({ element }: DomNode) => element?.getAttributeNames().some((name) => GLOBAL_ARIA.test(name));

function headerRole(cell: DomNode): string {
  const scope = cell.attribute('scope')?.toLowerCase() ?? '';
  if (/^(row|col)(group)?$/.test(scope)) return scope.startsWith('row') ? 'rowheader' : 'columnheader';
  const { previousElementSibling: before, nextElementSibling: after, parentElement: row } = cell.node as Element;
  if (before?.localName === 'th' && after?.localName === 'th') return 'columnheader';
  const [first, last] = [row?.firstElementChild, row?.lastElementChild];
  const others = [before, after, first, first?.nextElementSibling, last, last?.previousElementSibling];
  return others.some((other) => other?.localName === 'td' && other.hasChildNodes()) ? 'rowheader' : 'columnheader';
}

const tableAround: (node: DomNode) => DomNode | undefined = memo(({ parent }) =>
  !parent || parent.tag === 'table' ? parent : tableAround(parent),
);

/** The parts of a table have their roles only while it is one. */
function tablePartRole(node: DomNode): string {
  const table = tableAround(node);
  const kind = table ? roleOf(table) : '';
  if (!TABLES.has(kind)) return 'generic';
  const { parent } = node;
  if (parent && (node.tag === 'tr' ? roleOf(parent) === 'none' : roleOf(parent) !== 'row')) return 'generic';
  if (node.tag === 'tr') return 'row';
  if (node.tag === 'th') return headerRole(node);
  return kind === 'table' ? 'cell' : 'gridcell';
}

const isInSection = (node: DomNode, orMain: boolean) =>
  node.above(
    (at) =>
      (declaredRole(at) ? SECTION_ROLES.has(roleOf(at)) : SECTIONS.has(at.tag)) && (orMain || roleOf(at) !== 'main'),
  );

/** A part of a drawing has a role only if it has a name or a use. */
function graphicRole(node: DomNode): string | undefined {
  const role = GRAPHICS.get(node.tag);
  if (!role) return undefined;
  const isDescribed = node.children.some((child) => child.tag === 'title' || child.tag === 'desc');
  return isDescribed || hasAuthoredName(node) || isFocusable(node) || listensForClicks(node) ? role : undefined;
}

const hasExposedParts = (drawing: DomNode): boolean =>
  drawing.children.some(
    (part) =>
      part.element &&
      !/^(defs|symbol)$/.test(part.tag) &&
      !part.is('aria-hidden') &&
      (/^(text|a|foreignObject)$/.test(part.tag) || !UNLISTED.has(roleOf(part)) || hasExposedParts(part)),
  );

function nativeRole(node: DomNode): string | undefined {
  const { element, tag, parent } = node;
  if (element instanceof HTMLInputElement) {
    const role = BY_INPUT_TYPE.get(element.type) ?? 'textbox';
    return element.list && /^(textbox|searchbox|spinbutton)$/.test(role) && element.type !== 'color'
      ? 'combobox'
      : role;
  }
  if (element instanceof HTMLSelectElement)
    return element.size > 1 || (element.multiple && element.size !== 1) ? 'listbox' : 'combobox';
  switch (tag) {
    case 'td':
    case 'th':
    case 'tr':
      return tablePartRole(node);
    case 'a':
    case 'area':
      return hasAddress(node) || listensForClicks(node) ? 'link' : undefined;
    case 'li':
      return parent && BY_TAG.get(parent.tag) === 'list' && roleOf(parent) !== 'list' ? 'none' : 'listitem';
    case 'img':
      return node.attribute('alt') === '' && !hasGlobalAria(node) && !isFocusable(node) && !listensForClicks(node)
        ? 'none'
        : 'img';
    case 'svg':
      return hasExposedParts(node) ? undefined : 'img';
    case 'summary':
      return parent?.tag === 'details' ? 'button' : undefined;
    case 'section':
      return hasAuthoredName(node) ? 'region' : undefined;
    case 'aside':
      return hasAuthoredName(node) || !isInSection(node, false) ? 'complementary' : undefined;
    case 'header':
    case 'footer':
      return isInSection(node, true) ? undefined : tag === 'header' ? 'banner' : 'contentinfo';
    default:
      if (element instanceof SVGElement) return graphicRole(node);
      return (
        BY_TAG.get(tag) ?? (node.has('popover') || node.has('autofocus') || node.is('draggable') ? 'group' : undefined)
      );
  }
}

/** The node's ARIA role, from its markup alone. Besides those, there are `text` and `iframe`. */
export const roleOf: (node: DomNode) => string = memo((node) => {
  if (node.tag === '#text') return 'text';
  if (FRAME_TAGS.has(node.tag)) return 'iframe';
  const role = declaredRole(node) ?? nativeRole(node) ?? 'generic';
  return UNLISTED.has(role) && isEditor(node) ? 'textbox' : role;
});

/** Whether the node would have this role if it were listed. */
export const mayHaveRole = (node: DomNode, role: string): boolean =>
  roleOf(node) === role || (UNLISTED.has(roleOf(node)) && (role === 'generic' || role === roleInDrawnList(node)));
