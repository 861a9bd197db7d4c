// Compares an observation with the browser's own accessibility tree. The ways in which they are meant to differ are the
// rules of this file.

const setOf = (names: string) => new Set(names.split(' '));
const tidy = (text = '') => String(text).replace(/\s+/g, ' ').trim();
/** A label is as it was written, where the browser follows `text-transform`. */
const fold = (text?: string) => tidy(text).normalize('NFKC').toLowerCase();

/** Chromium's own roles that have an ARIA counterpart. Its other own roles start with a capital. */
const ARIA_ROLES = {
  ...{ RootWebArea: 'document', StaticText: 'text', Canvas: 'img', image: 'img' },
  ...{ LayoutTable: 'table', LayoutTableRow: 'row', LayoutTableCell: 'cell' },
  ...{ DisclosureTriangle: 'button', DisclosureTriangleGrouped: 'button' },
  ...{ Date: 'textbox', DateTime: 'textbox', InputTime: 'textbox', ColorWell: 'textbox' },
};
const GENERIC = setOf(
  'generic none paragraph strong emphasis code mark time subscript superscript insertion deletion rowgroup separator ' +
    'sectionheader sectionfooter',
);
/** Listed only where they add something, so the browser has more of them. */
const OPTIONAL = setOf('generic text img');
const CELLS = setOf('cell gridcell columnheader rowheader');
const FIELDS = setOf('textbox searchbox spinbutton slider combobox');
const TOGGLES = setOf('checkbox switch radio menuitemcheckbox menuitemradio option');
const COMPARED = ['label', 'value', 'checked', 'selected', 'expanded', 'focused', 'enabled', 'invalid', 'focusable'];
const ANY = Symbol('any');

/** A heading that begins so starts a section of the page. Elements are paired within their section. */
export const SECTION = '§';

/** The page's own nodes, without those that the browser draws inside its controls. */
function indexNodes(node, nodes = new Map(), parent = undefined) {
  const { attributes = [], children = [], shadowRoots = [] } = node;
  const pairs = attributes.flatMap((name, at) => (at % 2 ? [] : [[name, attributes[at + 1]]]));
  const known = { tag: node.localName, attributes: Object.fromEntries(pairs), parent };
  nodes.set(node.backendNodeId, known);
  for (const child of [...shadowRoots.filter((root) => root.shadowRootType !== 'user-agent'), ...children])
    indexNodes(child, nodes, known);
  return nodes;
}

/** What the driver should say of one node of the browser's tree. */
function expectedOf(ax, { tag, attributes }, inCurrent: boolean, inDisabled: boolean) {
  const has = Object.fromEntries((ax.properties ?? []).map(({ name, value }) => [name, value.value]));
  let role = ARIA_ROLES[ax.role.value] ?? ax.role.value;
  if (GENERIC.has(role) || /^[A-Z]/.test(role)) role = has.editable && has.focusable ? 'textbox' : 'generic';
  if (/^(iframe|object|embed)$/.test(tag)) role = 'iframe';
  const checked = has.checked ?? has.pressed;
  const value = ax.value?.value;
  const expected = {
    role,
    label: fold(ax.name?.value),
    value: typeof value === 'number' ? String(Number(value.toPrecision(7))) : value,
    checked: checked === undefined || checked === 'mixed' ? checked : String(checked) === 'true',
    selected: has.selected,
    expanded: has.expanded,
    focused: role !== 'document' && !!has.focused,
    enabled: !has.disabled && (inDisabled ? ANY : true),
    invalid: (has.invalid ?? 'false') !== 'false',
    focusable: has.disabled || role === 'document' ? ANY : !!has.focusable && tag !== 'option',
  };
  const origin = ax.name?.sources?.find((source) => source.value?.value && !source.superseded)?.type;

  // The window has the title, a row's text is in its cells, and a cell is labelled with all of its text.
  if (role === 'document' || (role === 'row' && origin === 'contents')) expected.label = '';
  if (CELLS.has(role) || role === 'iframe') expected.label = ANY;
  // A label leaves masked text out, where the browser gives its dots.
  if (typeof expected.label === 'string') expected.label = expected.label.replace(/ ?•{3,}/g, '');
  // A field has a value even when empty, and a native one has it as it was typed. A link's address is not its value.
  if (FIELDS.has(role)) expected.value ??= '';
  if (role === 'document' || role === 'link' || role === 'text') expected.value = undefined;
  if (tag === 'input' && FIELDS.has(role) && !/^(text|search|)$/.test(attributes.type ?? '')) expected.value = ANY;
  // The browser makes up a 0 for a gauge that has no value.
  if (tag !== 'input' && tag !== role && value === 0 && !('aria-valuenow' in attributes)) expected.value = ANY;
  // An editor's value is its text without its secrets, also where it says that it is a number.
  if (has.editable && (typeof value === 'number' || value?.includes('•'))) expected.value = ANY;
  // `aria-current` is reported as `selected`.
  if (inCurrent && !('aria-selected' in attributes) && !TOGGLES.has(role)) expected.selected = ANY;
  // A custom combo box takes the name of a `<label>` that points at it.
  if (role === 'combobox' && attributes.id && /^(div|span)$/.test(tag) && !expected.label) expected.label = ANY;
  // An item outside its list keeps the role that the page gave it.
  if (/^(option|treeitem)$/.test(attributes.role) && role !== attributes.role)
    return { ...Object.fromEntries(COMPARED.map((name) => [name, ANY])), role: attributes.role };
  // An option that a drop-down list hides is not offered.
  return tag === 'option' && 'hidden' in attributes ? undefined : expected;
}

async function browserTree(session) {
  const [{ nodes }, { root }] = await Promise.all([
    session.send('Accessibility.getFullAXTree'),
    session.send('DOM.getDocument', { depth: -1, pierce: true }),
  ]);
  const [byId, dom] = [new Map(nodes.map((ax) => [ax.nodeId, ax])), indexNodes(root)];
  const isCurrent = (node) => !!node && ('aria-current' in node.attributes || isCurrent(node.parent));
  // What is inside a disabled control is disabled too.
  const visit = (ax, inDisabled = false) => {
    const node = ax && !ax.ignored && dom.get(ax.backendDOMNodeId);
    const own = node && expectedOf(ax, node, isCurrent(node), inDisabled);
    return [
      ...(own ? [own] : []),
      ...(ax?.childIds ?? []).flatMap((id) => visit(byId.get(id), inDisabled || own?.enabled === false)),
    ];
  };
  return visit(nodes[0]);
}

function actualOf(element) {
  const { role, secure, enabled, actions } = element;
  const actual = {
    ...element,
    label: fold(element.rawLabel ?? element.label),
    focused: !!element.focused,
    invalid: element.invalid !== undefined,
    focusable: enabled ? actions.includes('focus') : ANY,
  };
  // A secure field says no more than its label, which is the plain text of its captions.
  if (secure) return { ...actual, label: ANY, value: ANY, invalid: ANY, focusable: ANY };
  // Something clickable with no role is labelled with its text.
  if (role === 'generic' && actions.includes('press')) return undefined;
  // So is a scrolling part listed, of which the browser may say nothing.
  if (role === 'generic' && !element.label && !actions.includes('focus')) return undefined;
  return role === 'text' ? { ...actual, selected: ANY } : actual;
}

/** A check box or radio button that is not drawn is still listed, since its label works it. */
const isUsedByLabel = ({ role, actions }) => /^(checkbox|radio)$/.test(role) && !actions.includes('focus');

const isSame = (name, a, b) => a === ANY || b === ANY || (name === 'value' && a && b ? tidy(a) === tidy(b) : a === b);
const agree = (a, b) => a.role === b.role && COMPARED.every((name) => isSame(name, a[name], b[name]));
const vagueness = (item) => COMPARED.filter((name) => item[name] === ANY).length;
const show = (item) => `${item.role} ${JSON.stringify(item, COMPARED)}`;

/** The boxes of what is under `aria-hidden`. The browser leaves all of it out, and the driver lists its controls. */
const LEFT_OUT = `[...document.querySelectorAll('[aria-hidden], [aria-hidden] *')].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map(Math.round).join();
})`;

function bySection(items) {
  const sections = new Map([['', []]]);
  let current = sections.get('');
  for (const item of items) {
    if (item.role === 'heading' && String(item.label).startsWith(SECTION)) {
      current = [];
      sections.set(item.label.slice(SECTION.length), current);
    } else current.push(item);
  }
  return sections;
}

/** What only the driver says, or only the browser, by section. Empty if they agree. */
export async function differencesOn({ observe, session, evaluate }): Promise<Record<string, string[]>> {
  const actual = bySection((await observe()).elements.flatMap((element) => actualOf(element) ?? []));
  const leftOut = new Set(await evaluate(LEFT_OUT));
  const isLeftOut = ({ actions, bounds = {} }) =>
    actions.includes('press') && leftOut.has([bounds.x, bounds.y, bounds.width, bounds.height].join());
  const differences = {};
  for (const [section, expected] of bySection(await browserTree(session))) {
    const unpaired = expected.toSorted((a, b) => vagueness(a) - vagueness(b));
    const extra = (actual.get(section) ?? [])
      .toSorted((a, b) => vagueness(a) - vagueness(b))
      .filter((item) => {
        const at = unpaired.findIndex((other) => agree(item, other));
        if (at >= 0) unpaired.splice(at, 1);
        return at < 0 && !isUsedByLabel(item) && !isLeftOut(item);
      });
    const missing = unpaired.filter(({ role }) => !OPTIONAL.has(role));
    const lines = [...extra.map((item) => `driver: ${show(item)}`), ...missing.map((item) => `browser: ${show(item)}`)];
    if (lines.length > 0) differences[section] = lines;
  }
  return differences;
}
