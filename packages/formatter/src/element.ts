import type { ComputerUseElement } from '@computer-exec/program-api';
import { quote, word } from '@computer-exec/utils';

const MAX_TEXT_BYTES = 1000;
const MAX_URL_BYTES = 120;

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

const originOf = (url: unknown) => (typeof url === 'string' && URL.canParse(url) ? new URL(url).origin : undefined);

/** Text is dear, so a link's address is given only if it has no label, and its origin only if that is another. */
function destination({ url, label, secure }: ComputerUseElement, pageUrl: string | undefined): string | undefined {
  if (typeof url !== 'string' || secure) return undefined;
  if (!label) return `url=${quote(url, MAX_URL_BYTES)}`;
  const [origin, own] = [originOf(url), originOf(pageUrl)];
  if (!origin || !own || origin === own) return undefined;
  return origin === 'null' ? `url=${quote(url, MAX_URL_BYTES)}` : `origin=${quote(origin, MAX_URL_BYTES)}`;
}

/** One element on one line. Everything that the application wrote is in quotes. */
export function renderElement(element: ComputerUseElement, pageUrl?: string): string {
  const { ref, role, label, value, partialValue, context, checked, expanded, invalid } = element;
  return [
    word(ref),
    word(role),
    label && quote(label, MAX_TEXT_BYTES),
    value && !element.secure && `value=${quote(value, MAX_TEXT_BYTES)}`,
    partialValue && !element.secure && `partialValue=${quote(partialValue, MAX_TEXT_BYTES)}`,
    destination(element, pageUrl),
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
