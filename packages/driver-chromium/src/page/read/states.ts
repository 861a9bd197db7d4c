import type { ComputerUseElement } from '@computer-exec/program-api';
import { type DomNode, memo, setOf } from '../dom/nodes.ts';
import { related } from '../dom/relations.ts';
import { focusOf } from '../dom/style.ts';
import { textOf, tidy } from '../dom/text.ts';
import { FIELDS, isControl, isEditor, isFocusable, roleOf, TOGGLES } from './roles.ts';

const SELECTABLE = setOf('option tab treeitem row gridcell columnheader rowheader');
const EXPANDABLE = setOf(
  'application button checkbox columnheader combobox gridcell link listitem menuitem menuitemcheckbox menuitemradio ' +
    'row rowheader switch tab treeitem',
);

/** An ARIA state that is true or false. Undefined if it is not given. */
function flag(node: DomNode, attribute: string): boolean | undefined {
  const value = node.attribute(attribute)?.toLowerCase();
  return !value || value === 'undefined' ? undefined : value !== 'false';
}

export function checkedOf(node: DomNode): boolean | 'mixed' | undefined {
  const { element } = node;
  const role = roleOf(node);
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio'))
    return element.indeterminate && element.type === 'checkbox' ? 'mixed' : element.checked;
  if (role !== 'button' && role !== 'treeitem' && !TOGGLES.has(role)) return undefined;
  const attribute = role === 'button' ? 'aria-pressed' : 'aria-checked';
  if (node.attribute(attribute) === 'mixed') return /radio|switch/.test(role) ? false : 'mixed';
  return flag(node, attribute) ?? (TOGGLES.has(role) && role !== 'option' ? false : undefined);
}

export function selectedOf(node: DomNode): boolean | undefined {
  if (node.element instanceof HTMLOptionElement) return node.element.selected;
  const role = roleOf(node);
  if (!SELECTABLE.has(role)) return undefined;
  return flag(node, 'aria-selected') ?? (/^(option|tab|treeitem)$/.test(role) ? false : undefined);
}

export function expandedOf(node: DomNode): boolean | undefined {
  const { element, tag, parent } = node;
  const role = roleOf(node);
  if (!element || !EXPANDABLE.has(role)) return undefined;
  if (tag === 'select') return element.matches(':open');
  if (tag === 'summary' && parent?.tag === 'details') return parent.has('open');
  const popover = element instanceof HTMLButtonElement ? element.popoverTargetElement : null;
  return flag(node, 'aria-expanded') ?? popover?.matches(':popover-open');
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
  if (FIELDS.has(role)) return (node.has('readonly') || node.is('aria-readonly')) && !isSelectOnly(node);
  return /^(grid|treegrid|gridcell|listbox|checkbox|radiogroup)$/.test(role) && node.is('aria-readonly');
}

const isInDisabledRegion: (node: DomNode) => boolean = memo(
  (node) => flag(node, 'aria-disabled') ?? (node.parent !== undefined && isInDisabledRegion(node.parent)),
);

export function isDisabled(node: DomNode): boolean {
  if (!node.element) return false;
  if (node.is('aria-disabled')) return true;
  if (!isControl(roleOf(node)) && !isFocusable(node)) return false;
  return node.element.matches(':disabled') || isInDisabledRegion(node);
}

/** Undefined if the element is valid. Else the page's explanation, or the browser's. */
export function problemOf(node: DomNode): string | undefined {
  const { element } = node;
  const field = element && 'validity' in element && node.tag !== 'form' ? (element as HTMLInputElement) : undefined;
  // A required field that nobody has touched yet is not wrong.
  const fails =
    field?.willValidate && !field.validity.valid && (!field.validity.valueMissing || roleOf(node) !== 'textbox');
  if (!(flag(node, 'aria-invalid') ?? fails)) return undefined;
  const textIn = (nodes: DomNode[]) => tidy(nodes.map((each) => textOf(each)).join(' '));
  const described = node.has('aria-invalid') ? related(node, 'aria-describedby') : [];
  return textIn(related(node, 'aria-errormessage')) || textIn(described) || field?.validationMessage || 'Invalid value';
}

/** A calendar's current date is today, and not the day that was chosen. */
export const isCurrent = (node: DomNode) => !/^(|false|date|time)$/i.test(node.attribute('aria-current')?.trim() ?? '');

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
