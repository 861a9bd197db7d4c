import type { ComputerUseElement } from '@computer-exec/program-api';
import { quote, word } from '@computer-exec/utils';

const MAX_TEXT_BYTES = 1000;

/** Roles that imply that the element can be pressed or edited, so that its line need not say so. */
const PRESSABLE = new Set([
  'button',
  'link',
  'checkbox',
  'radio',
  'switch',
  'tab',
  'option',
  'treeitem',
  'generic',
  'menuitem',
  'menuitemcheckbox',
  'menuitemradio',
]);
const EDITABLE = new Set(['textbox', 'searchbox', 'combobox', 'spinbutton', 'slider']);

function actionsNotImpliedByRole({ role, actions }: ComputerUseElement): string[] {
  const known = PRESSABLE.has(role) || EDITABLE.has(role);
  return [
    ...(!known && actions.includes('press') ? ['pressable'] : []),
    ...(!known && actions.includes('set_value') ? ['editable'] : []),
    ...(actions.includes('scroll') ? ['scrollable'] : []),
  ];
}

/** One element on one line. Everything that the application wrote is in quotes. */
export function renderElement(element: ComputerUseElement): string {
  const { ref, role, label, value, partialValue, context, checked, expanded, invalid } = element;
  return [
    word(ref),
    word(role),
    label && quote(label, MAX_TEXT_BYTES),
    value && !element.secure && `value=${quote(value, MAX_TEXT_BYTES)}`,
    partialValue && !element.secure && `partialValue=${quote(partialValue, MAX_TEXT_BYTES)}`,
    context && `near=${quote(context)}`,
    checked !== undefined && (checked === 'mixed' ? 'mixed' : checked ? 'checked' : 'unchecked'),
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    element.busy && 'busy',
    element.selected && 'selected',
    element.focused && 'focused',
    !element.enabled && 'disabled',
    element.readOnly && 'readonly',
    element.secure && 'secure',
    element.offscreen && 'offscreen',
    invalid !== undefined && !element.secure && `invalid=${quote(invalid)}`,
    ...actionsNotImpliedByRole(element),
  ]
    .filter(Boolean)
    .join(' ');
}
