import { type DomNode, setOf } from '../dom/nodes.ts';
import { tidy } from '../dom/text.ts';
import { isSecure } from '../secrets/secure.ts';
import { editorText } from './editor-text.ts';
import { hasGaps, viewOf } from './editors.ts';
import { FIELDS, isEditor, isFocusable, roleOf } from './roles.ts';

export const RANGES = setOf('slider spinbutton progressbar meter scrollbar');

function numberIn(node: DomNode, attribute: string): number | undefined {
  const value = Number.parseFloat(node.attribute(attribute) ?? '');
  return Number.isFinite(value) ? value : undefined;
}

function rangeValue(node: DomNode, role: string): string | undefined {
  const { element } = node;
  const native = element instanceof HTMLMeterElement || (element instanceof HTMLProgressElement && node.has('value'));
  const open = role === 'spinbutton' || native;
  const least = numberIn(node, 'aria-valuemin') ?? (open ? Number.NEGATIVE_INFINITY : 0);
  const most = numberIn(node, 'aria-valuemax') ?? (open ? Number.POSITIVE_INFINITY : 100);
  const middle = /^(slider|scrollbar|separator)$/.test(role) ? (least + most) / 2 : undefined;
  const value = numberIn(node, 'aria-valuenow') ?? (native ? element.value : middle);
  return value === undefined ? undefined : String(Number(Math.max(least, Math.min(value, most)).toPrecision(7)));
}

/** Whether it is a native field for free text. */
export const takesTyping = ({ element, tag }: DomNode) =>
  tag === 'textarea' ||
  (element instanceof HTMLInputElement && /^(text|search|url|tel|email|number|password)$/.test(element.type));

/** Whether it is a combo box whose content is its value. One that takes no focus only wraps the real field. */
export const showsChoice = (node: DomNode) =>
  roleOf(node) === 'combobox' && !/^(input|select|textarea)$/.test(node.tag) && isFocusable(node) && !isEditor(node);

/** What a field or a gauge holds. Undefined for a secure one, one that is known only in part, and any other element. */
export function heldValueIn(node: DomNode): string | undefined {
  const { element } = node;
  const role = roleOf(node);
  const isFile = element instanceof HTMLInputElement && element.type === 'file';
  const isRange = RANGES.has(role) || (role === 'separator' && isFocusable(node));
  const isField =
    FIELDS.has(role) || takesTyping(node) || isEditor(node) || (node.tag === 'select' && role !== 'listbox');
  if (!(isField || isRange || isFile) || isSecure(node)) return undefined;
  if (viewOf(node) || hasGaps(node)) return undefined;
  if (isFile) return [...(element.files ?? [])].map(({ name }) => name).join(', ') || 'No file chosen';
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement)
    return tidy([...element.selectedOptions].map(({ ariaLabel, label }) => ariaLabel || label).join(', '));
  if (isEditor(node) || role === 'textbox' || role === 'searchbox') return editorText(node);
  if (isRange) return rangeValue(node, role) ?? (isField ? '' : undefined);
  return '';
}
