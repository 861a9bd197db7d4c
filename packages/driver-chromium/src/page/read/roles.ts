import { type DomNode, FRAME_TAGS, memo, setOf } from '../dom/nodes.ts';
import { related } from '../dom/relations.ts';

export const CELLS = setOf('cell gridcell columnheader rowheader');
export const ROWS = setOf('row listitem treeitem');
export const TOGGLES = setOf('checkbox switch radio menuitemcheckbox menuitemradio option');
export const FIELDS = setOf('textbox searchbox spinbutton slider combobox');
export const PRESSABLE = new Set([
  ...TOGGLES,
  ...setOf('button link menuitem tab treeitem combobox textbox searchbox'),
]);
export const isControl = (role = '') => PRESSABLE.has(role) || FIELDS.has(role);

/** Roles that add nothing to their text, and so are not listed as elements. */
export const UNLISTED = setOf(
  'generic none paragraph strong emphasis code mark time subscript superscript insertion deletion rowgroup separator ' +
    'sectionheader sectionfooter',
);

const ARIA_ROLES = new Set([
  ...[...CELLS, ...ROWS, ...PRESSABLE, ...FIELDS, ...UNLISTED],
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
  ...[...setOf('article blockquote button caption dialog figure form main math meter option search table')].map(
    (tag) => `${tag}: ${tag}`,
  ),
);
const BY_INPUT_TYPE = tableOf(
  ...['button: button submit reset image file', 'checkbox: checkbox', 'radio: radio', 'slider: range'],
  ...['spinbutton: number', 'searchbox: search', 'none: hidden'],
);
const SECTIONS = setOf('article aside main nav section');
const SECTION_ROLES = setOf('article complementary main navigation region');
const GLOBAL_ARIA = /^aria-(label|labelledby|describedby|description|details|owns|controls|live|current|keyshortcuts)$/;

export const hasAuthoredName = (node: DomNode) =>
  ['aria-label', 'title'].some((name) => node.attribute(name)?.trim()) || related(node, 'aria-labelledby').length > 0;

/** The outermost element of something that can be edited in place. */
export const isEditor = memo(({ element, parent }) => {
  const editable = (at: unknown) => at instanceof HTMLElement && at.isContentEditable === true;
  return editable(element) && (!editable(parent?.element) || parent?.tag === 'html') && parent?.tag !== '#document';
});

/** Whether it is of a kind that takes the focus when it is enabled. */
export function isFocusable(node: DomNode): boolean {
  const { element, tag } = node;
  if (!element) return false;
  if (/^\s*[-+]?\d/.test(node.attribute('tabindex') ?? '')) return true;
  if (tag === 'a' || tag === 'area') return node.has('href') || node.has('xlink:href');
  if (tag === 'video' || tag === 'audio') return node.has('controls');
  if (tag === 'summary') return node.parent?.tag === 'details';
  return /^(button|input|select|textarea|dialog)$/.test(tag) || isEditor(node);
}

const declaredRole = memo((node) => {
  for (const token of node.attribute('role')?.toLowerCase().split(/\s+/) ?? []) {
    const role = SYNONYMS.get(token) ?? token;
    if ((role === 'region' || role === 'form') && !hasAuthoredName(node)) continue;
    if (role === 'none' && (isFocusable(node) || hasGlobalAria(node))) return undefined;
    if (ARIA_ROLES.has(role) || /^doc-[a-z]+$/.test(role)) return role;
  }
  return undefined;
});

const hasGlobalAria = ({ element }: DomNode) => element?.getAttributeNames().some((name) => GLOBAL_ARIA.test(name));

function headerRole(cell: DomNode): string {
  const scope = cell.attribute('scope')?.toLowerCase() ?? '';
  if (/^(row|col)(group)?$/.test(scope)) return scope.startsWith('row') ? 'rowheader' : 'columnheader';
  const cells = cell.parent?.children ?? [];
  return cells.some(({ tag, size }) => tag === 'td' && size > 1) ? 'rowheader' : 'columnheader';
}

const tableAround: (node: DomNode) => DomNode | undefined = memo(({ parent }) =>
  !parent || parent.tag === 'table' ? parent : tableAround(parent),
);

/** The parts of a table have their roles only while it is one. */
function tablePartRole(node: DomNode): string {
  const table = tableAround(node);
  const kind = table ? roleOf(table) : '';
  if (!/^(table|grid|treegrid)$/.test(kind)) return 'generic';
  if (node.tag === 'tr') return 'row';
  if (node.tag === 'th') return headerRole(node);
  return kind === 'table' ? 'cell' : 'gridcell';
}

const isInSection = (node: DomNode, orMain: boolean) =>
  node.above(
    (at) => (SECTIONS.has(at.tag) || SECTION_ROLES.has(declaredRole(at) ?? '')) && (orMain || roleOf(at) !== 'main'),
  );

function nativeRole(node: DomNode): string | undefined {
  const { element, tag, parent } = node;
  if (element instanceof HTMLInputElement) {
    const role = BY_INPUT_TYPE.get(element.type) ?? 'textbox';
    return element.list && /^(text|search|url|tel|email|number)$/.test(element.type) ? 'combobox' : role;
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
      return node.has('href') || node.has('xlink:href') ? 'link' : undefined;
    case 'li':
      return parent && BY_TAG.get(parent.tag) === 'list' && roleOf(parent) !== 'list' ? 'none' : 'listitem';
    case 'img':
      return node.attribute('alt') === '' && !hasAuthoredName(node) ? 'none' : 'img';
    case 'svg':
      return node.subtree.some((part) => /^(text|a|foreignObject)$/.test(part.tag)) ? undefined : 'img';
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
      return BY_TAG.get(tag) ?? (node.has('popover') ? 'group' : undefined);
  }
}

/** The node's ARIA role, from its markup alone. Besides those, there are `text` and `iframe`. */
export const roleOf: (node: DomNode) => string = memo((node) => {
  if (node.tag === '#text') return 'text';
  if (FRAME_TAGS.has(node.tag)) return 'iframe';
  const role = declaredRole(node) ?? nativeRole(node) ?? 'generic';
  return UNLISTED.has(role) && isEditor(node) ? 'textbox' : role;
});
