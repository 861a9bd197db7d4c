import type { ComputerUseElement } from '@computer-exec/program-api';
import { quote, word } from '@computer-exec/utils';
import { setOf } from './tree.ts';

export const MAX_TEXT_BYTES = 1000;
const MAX_URL_BYTES = 120;

/** Roles that imply that the element can be pressed or edited, so that its line need not say so. */
const PRESSABLE = setOf(
  'button link checkbox radio switch tab option treeitem generic menuitem menuitemcheckbox menuitemradio',
);
export const EDITABLE = setOf('textbox searchbox combobox spinbutton slider');

const isKnownControl = (role: string) => PRESSABLE.has(role) || EDITABLE.has(role);

export const isControl = ({ role, actions }: ComputerUseElement): boolean =>
  isKnownControl(role) || actions.includes('press') || actions.includes('set_value');

export interface Wording {
  pageUrl?: string;
  /** Where a label or value is cut. */
  textBytes: number;
}

const parsed = (url: unknown) => (typeof url === 'string' && URL.canParse(url) ? new URL(url) : undefined);

/** Text is dear, so a link's address is given only if it has no label, and its origin only if that is another. */
function destination({ url, label, secure }: ComputerUseElement, pageUrl: string | undefined): string | undefined {
  if (typeof url !== 'string' || secure) return undefined;
  const [to, page] = [parsed(url), parsed(pageUrl)];
  const isOwn = to && page && to.origin === page.origin;
  if (!label) {
    const own = isOwn && to.origin !== 'null' && url.slice(to.origin.length);
    return `url=${quote(own && url.startsWith(to.origin) ? own : url, MAX_URL_BYTES)}`;
  }
  if (!to || !page || isOwn) return undefined;
  return to.origin === 'null' ? `url=${quote(url, MAX_URL_BYTES)}` : `origin=${quote(to.origin, MAX_URL_BYTES)}`;
}

/** What is said of an element after its ref, role and label. Everything that the application wrote is in quotes. */
export function statesOf(element: ComputerUseElement, { pageUrl, textBytes }: Wording, near?: string): string[] {
  const { role, actions, value, partialValue, checked, expanded, invalid, secure } = element;
  return [
    value && !secure && `value=${quote(value, textBytes)}`,
    partialValue && !secure && `partialValue=${quote(partialValue, textBytes)}`,
    destination(element, pageUrl),
    near && `near=${quote(near)}`,
    checked !== undefined && (checked === 'mixed' ? 'mixed' : checked ? 'checked' : 'unchecked'),
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    element.busy && 'busy',
    element.selected && 'selected',
    element.focused && 'focused',
    !element.enabled && 'disabled',
    element.readOnly && 'readonly',
    secure && 'secure',
    invalid !== undefined && !secure && `invalid=${quote(invalid)}`,
    !isKnownControl(role) && actions.includes('press') && 'pressable',
    !isKnownControl(role) && actions.includes('set_value') && 'editable',
    actions.includes('scroll') && 'scrollable',
  ].filter((state): state is string => typeof state === 'string' && state !== '');
}

/** As in `e4 checkbox "Paid" checked`. */
export function renderElement(element: ComputerUseElement, wording: Wording, near?: string): string {
  const { ref, role, label } = element;
  const name = label ? [quote(label, wording.textBytes)] : [];
  return [word(ref), word(role), ...name, ...statesOf(element, wording, near)].join(' ');
}
