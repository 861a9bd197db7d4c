import type { ComputerUseElement } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';

export type AxNode = Protocol.Accessibility.AXNode;

/** Chromium's own roles that have an ARIA counterpart. Its other own roles all start with a capital, and are dropped. */
const ARIA_ROLES = new Map(
  Object.entries({
    RootWebArea: 'document',
    StaticText: 'text',
    LayoutTable: 'table',
    LayoutTableRow: 'row',
    LayoutTableCell: 'cell',
    DisclosureTriangle: 'button',
    DisclosureTriangleGrouped: 'button',
    Date: 'textbox',
    DateTime: 'textbox',
    InputTime: 'textbox',
    ColorWell: 'textbox',
    Canvas: 'img',
    image: 'img',
  }),
);

const set = (names: string) => new Set(names.split(' '));

/** Roles that add nothing to their text, and so are not listed as elements. */
const UNLISTED_ROLES = set(
  'generic none presentation paragraph strong emphasis code mark time subscript superscript insertion deletion ' +
    'rowgroup separator sectionheader sectionfooter',
);
export const CELLS = set('cell gridcell columnheader rowheader');
export const ROWS = set('row listitem treeitem');
export const TOGGLES = set('checkbox switch radio menuitemcheckbox menuitemradio option');
export const FIELDS = set('textbox searchbox spinbutton slider combobox');
export const PRESSABLE = new Set([...TOGGLES, ...set('button link menuitem tab treeitem combobox textbox searchbox')]);
export const isControl = (role: string) => PRESSABLE.has(role) || FIELDS.has(role);

export function property(ax: AxNode | undefined, name: Protocol.Accessibility.AXPropertyName): unknown {
  return ax?.properties?.find((candidate) => candidate.name === name)?.value.value;
}

export function relatedIds(ax: AxNode | undefined, relation: Protocol.Accessibility.AXPropertyName): number[] {
  const related = ax?.properties?.find(({ name }) => name === relation)?.value.relatedNodes ?? [];
  return related.map(({ backendDOMNodeId }) => backendDOMNodeId);
}

/** Undefined for a node that is not an element in its own right. */
export function roleOf(ax: AxNode | undefined): string | undefined {
  if (!ax || ax.ignored) return undefined;
  const own = String(ax.role?.value ?? 'none');
  const role = ARIA_ROLES.get(own) ?? own;
  if (!UNLISTED_ROLES.has(role) && !/^[A-Z]/.test(role)) return role;
  return property(ax, 'editable') && property(ax, 'focusable') ? 'textbox' : undefined;
}

export const nameOf = (ax: AxNode | undefined) => String(ax?.name?.value ?? '');

/** Whether the name comes from the node's own content, from other nodes, or from an attribute. */
export function nameOrigin(ax: AxNode | undefined): Protocol.Accessibility.AXValueSourceType | undefined {
  return ax?.name?.sources?.find(({ value, superseded }) => value?.value && !superseded)?.type;
}

/** The browser's role and name for a node, to tell whether they have changed. It can hold a secret. */
export const signatureOf = (ax: AxNode | undefined) => (!ax || ax.ignored ? '' : `${ax.role?.value} ${nameOf(ax)}`);

type State = Pick<ComputerUseElement, 'checked' | 'selected' | 'expanded' | 'focused' | 'readOnly'>;

export function stateOf(ax: AxNode | undefined): State {
  const state: State = {};
  for (const { name, value } of ax?.properties ?? []) {
    if (name === 'checked' || name === 'pressed') {
      state.checked = value.value === 'mixed' ? 'mixed' : String(value.value) === 'true';
    } else if (name === 'selected' || name === 'expanded') state[name] = value.value === true;
    else if (name === 'focused' && value.value && ax?.role?.value !== 'RootWebArea') state.focused = true;
    else if (name === 'readonly' && value.value) state.readOnly = true;
  }
  return state;
}
