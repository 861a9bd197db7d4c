import type { DomNode } from '../dom/nodes.ts';
import { setOf } from '../dom/nodes.ts';
import { textOf, tidy } from '../dom/text.ts';
import { isSecure } from '../secrets/secure.ts';
import { editorText } from './editor-text.ts';
import { FIELDS, isEditor, roleOf } from './roles.ts';

export const RANGES = setOf('slider spinbutton progressbar meter scrollbar');

function numberIn(node: DomNode, attribute: string): number | undefined {
  const value = Number.parseFloat(node.attribute(attribute) ?? '');
  return Number.isFinite(value) ? value : undefined;
}

function rangeValue(node: DomNode, role: string): string | undefined {
  const { element } = node;
  const native = element instanceof HTMLMeterElement || (element instanceof HTMLProgressElement && node.has('value'));
  const [least, most] = [numberIn(node, 'aria-valuemin'), numberIn(node, 'aria-valuemax')];
  const middle = role === 'slider' || role === 'scrollbar' ? ((least ?? 0) + (most ?? 100)) / 2 : undefined;
  const value = numberIn(node, 'aria-valuenow') ?? (native ? element.value : middle);
  return value === undefined ? undefined : String(Number(value.toPrecision(7)));
}

/** What a field or a gauge holds. Undefined for a secure one, and for any other element. */
export function valueIn(node: DomNode): string | undefined {
  const { element } = node;
  const role = roleOf(node);
  const isFile = element instanceof HTMLInputElement && element.type === 'file';
  if (!(FIELDS.has(role) || RANGES.has(role) || isFile) || isSecure(node)) return undefined;
  if (isFile) return [...(element.files ?? [])].map(({ name }) => name).join(', ') || 'No file chosen';
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement)
    return tidy([...element.selectedOptions].map(({ label }) => label).join(', '));
  if (isEditor(node)) return editorText(node);
  if (RANGES.has(role)) return rangeValue(node, role) ?? (FIELDS.has(role) ? '' : undefined);
  return textOf(node, undefined, (part) => roleOf(part) === 'listbox');
}
