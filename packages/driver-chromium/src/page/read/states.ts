import type { ComputerUseElement } from '@computer-exec/program-api';
import { listensFor, mayHear } from '../dom/listeners.ts';
import { type DomNode, memo, setOf } from '../dom/nodes.ts';
import { related } from '../dom/relations.ts';
import { flagOf, focusOf } from '../dom/style.ts';
import { textOf, tidy } from '../dom/text.ts';
import { takesTyping } from './held-values.ts';
import { CELLS, FIELDS, isControl, isEditor, isFocusable, roleOf, TOGGLES } from './roles.ts';

const ITEMS = setOf('option tab treeitem');
const GRID_PARTS = setOf('row columnheader rowheader');
const GRIDS_AND_CELLS = setOf('grid treegrid gridcell');
const EXPANDABLE = setOf(
  'application button checkbox columnheader combobox gridcell link listitem menuitem menuitemcheckbox menuitemradio ' +
    'row rowheader switch tab treeitem',
);

export function checkedOf(node: DomNode): boolean | 'mixed' | undefined {
  const { element } = node;
  const role = roleOf(node);
  if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type) && TOGGLES.has(role))
    return element.indeterminate && element.type === 'checkbox' ? 'mixed' : element.checked;
  if (role !== 'button' && role !== 'treeitem' && !TOGGLES.has(role)) return undefined;
  const attribute = role === 'button' ? 'aria-pressed' : 'aria-checked';
  if (node.attribute(attribute) === 'mixed') return /radio|switch/.test(role) ? false : 'mixed';
  return flagOf(node, attribute) ?? (TOGGLES.has(role) && role !== 'option' ? false : undefined);
}

const WIDGETS = setOf('listbox tablist tree treegrid grid');
const widgetAround: (node: DomNode) => DomNode | undefined = memo(({ parent }) =>
  !parent || WIDGETS.has(roleOf(parent)) ? parent : widgetAround(parent),
);
export const isInGrid = (node: DomNode) => /grid$/.test(roleOf(widgetAround(node) ?? node));

/** In a widget whose items declare no state, the browser takes the focused one as selected. */
const selectsByFocus = memo(
  (widget) =>
    !widget.is('aria-multiselectable') &&
    !widget.subtree.some(
      (item) => ['aria-selected', 'aria-checked'].some((name) => item.has(name)) && ITEMS.has(roleOf(item)),
    ),
);

export function selectedOf(node: DomNode): boolean | undefined {
  if (node.element instanceof HTMLOptionElement) return isDisabled(node) ? undefined : node.element.selected;
  const role = roleOf(node);
  if (!ITEMS.has(role) && role !== 'gridcell' && !(GRID_PARTS.has(role) && isInGrid(node))) return undefined;
  const declared = flagOf(node, 'aria-selected');
  if (declared !== undefined || !ITEMS.has(role)) return declared;
  const widget = widgetAround(node);
  if (!widget) return role === 'tab' ? false : undefined;
  const focus = focusOf(node.dom.root);
  const showsFocus =
    role === 'tab' &&
    !!focus &&
    related(node, 'aria-controls').some((panel) => roleOf(panel) === 'tabpanel' && panel.contains(focus));
  if (!selectsByFocus(widget)) return undefined;
  return (
    showsFocus ||
    focus === node ||
    (node.has('id') && focus?.attribute('aria-activedescendant') === node.attribute('id'))
  );
}

function expandedOf(node: DomNode): boolean | undefined {
  const { element, tag, parent } = node;
  const role = roleOf(node);
  if (!element || !EXPANDABLE.has(role)) return undefined;
  if (tag === 'select') return element.matches(':open');
  if (tag === 'summary' && parent?.tag === 'details') return parent.has('open');
  const { popoverTargetElement, commandForElement, command = '' } = element as Partial<HTMLButtonElement>;
  const popover = popoverTargetElement ?? (command.endsWith('-popover') ? commandForElement : undefined);
  return flagOf(node, 'aria-expanded') ?? popover?.matches(':popover-open');
}

/** A combo box that takes no text. Libraries often build one from an input that blocks typing. */
export function isSelectOnly(node: DomNode): boolean {
  if (roleOf(node) !== 'combobox' || node.tag === 'select' || node.tag === 'textarea') return false;
  const locked = node.is('aria-readonly');
  if (node.tag !== 'input') return !locked && !isEditor(node);
  if (node.attribute('inputmode') === 'none') return true;
  return !locked && node.has('readonly') && node.attribute('aria-haspopup') === 'listbox';
}

export function isReadOnly(node: DomNode): boolean {
  const role = roleOf(node);
  if (FIELDS.has(role)) {
    const locked = node.is('aria-readonly') && (role === 'combobox' || role === 'textbox');
    return (node.has('readonly') || locked) && !isSelectOnly(node);
  }
  if (!GRIDS_AND_CELLS.has(role) && !(role.endsWith('header') && isInGrid(node))) return false;
  return flagOf(node, 'aria-readonly') ?? (CELLS.has(role) && widgetAround(node)?.is('aria-readonly') === true);
}

/** Pages keep a field read-only until it is entered, so that the browser does not fill it in. */
export const unlocksOnFocus = (node: DomNode): boolean =>
  takesTyping(node) && (listensFor(node, 'focus') || (node.has('autocomplete') && mayHear(node, 'focus')));

const isInDisabledRegion: (node: DomNode) => boolean = memo(
  (node) => flagOf(node, 'aria-disabled') ?? (node.parent !== undefined && isInDisabledRegion(node.parent)),
);

export function isDisabled(node: DomNode): boolean {
  if (!node.element) return false;
  if (node.is('aria-disabled')) return true;
  if (!isControl(roleOf(node)) && !isFocusable(node)) return false;
  return node.element.matches(':disabled') || (isFocusable(node) && isInDisabledRegion(node));
}

/** Undefined if the element is valid. Else the page's explanation, or the browser's. */
export function problemOf(node: DomNode): string | undefined {
  const { element } = node;
  const field = element && 'validity' in element && node.tag !== 'form' ? (element as HTMLInputElement) : undefined;
  // A required field that nobody has touched yet is not wrong.
  const fails = field?.willValidate && !field.validity.valid && (!field.validity.valueMissing || !takesTyping(node));
  if (!(flagOf(node, 'aria-invalid') ?? fails)) return undefined;
  const textIn = (nodes: DomNode[]) => tidy(nodes.map((each) => textOf(each)).join(' '));
  const described = node.has('aria-invalid') ? related(node, 'aria-describedby') : [];
  return textIn(related(node, 'aria-errormessage')) || textIn(described) || field?.validationMessage || 'Invalid value';
}

/** A calendar's current date is today, and not the day that was chosen. */
export const isCurrent = (node: DomNode) =>
  node.has('aria-current') && !/^(|false|date|time)$/i.test(node.attribute('aria-current')?.trim() ?? '');

type State = Pick<ComputerUseElement, 'checked' | 'selected' | 'expanded' | 'focused' | 'readOnly' | 'busy'>;

/** The states that do not apply are undefined. */
export function stateOf(node: DomNode): State {
  if (!node.element) return {};
  return {
    checked: checkedOf(node),
    selected: selectedOf(node),
    expanded: expandedOf(node),
    focused: node === focusOf(node.dom.root) || undefined,
    readOnly: isReadOnly(node) || undefined,
    busy: node.is('aria-busy') || undefined,
  };
}
