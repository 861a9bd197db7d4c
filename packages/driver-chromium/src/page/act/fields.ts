// Finds out how a control takes a value, and sets those that take no input from the page's session.

import type { Description } from '../../common/packed-elements.ts';
import { announceChange } from '../dom/changes.ts';
import { idOf, nodeOf } from '../dom/ids.ts';
import { isStillGuarded } from '../guard/gate.ts';
import { describe } from '../read/describe.ts';
import { viewOf } from '../read/editors.ts';
import { widgetFor } from '../read/replaced-selects.ts';
import { isSelectOnly } from '../read/states.ts';
import { echoes } from '../secrets/held.ts';
import { requireEntry } from './identity.ts';

export interface SelectOption {
  label: string;
  value: string;
  enabled: boolean;
  selected: boolean;
}

/** How an element takes a value. */
export type Field =
  | { kind: 'text'; rich: boolean; suggests: boolean }
  | { kind: 'stepped'; vertical: boolean }
  | { kind: 'popup' | 'list' | 'none' }
  | { kind: 'replaced'; widget: Description & { id: number }; options: SelectOption[] }
  | { kind: 'picker'; type: string }
  | { kind: 'select'; options: SelectOption[] }
  | { kind: 'option'; multiple: boolean; selected: boolean; select: Description & { id: number } };

const TYPED = ['text', 'search', 'url', 'tel', 'email', 'number'];
const PICKED = ['date', 'time', 'datetime-local', 'month', 'week', 'range', 'color'];

const described = (node: Node) => ({ ...describe(requireEntry(idOf(node))), id: idOf(node) });

const optionsIn = (select: HTMLSelectElement): SelectOption[] =>
  Array.from(select.options, (option) => {
    const { label, value, selected } = option;
    return {
      label: echoes.hide(label),
      value: echoes.hide(value),
      selected,
      enabled: !option.matches(':disabled') && option.hidden !== true,
    };
  });

export function fieldOf(id: number): Field {
  const { node, role } = requireEntry(id);
  const { element } = node;
  const text = (rich = false): Field => ({ kind: 'text', rich, suggests: role === 'combobox' && !node.has('list') });
  if (isSelectOnly(node)) return { kind: 'popup' };
  if (element instanceof HTMLInputElement && PICKED.includes(element.type))
    return { kind: 'picker', type: element.type };
  if (element instanceof HTMLInputElement) return TYPED.includes(element.type) ? text() : { kind: 'none' };
  if (element instanceof HTMLTextAreaElement || viewOf(node)) return text();
  if (element instanceof HTMLSelectElement) {
    const [widget, options] = [widgetFor(node), optionsIn(element)];
    return widget ? { kind: 'replaced', widget: described(widget.node), options } : { kind: 'select', options };
  }
  const select = element instanceof HTMLOptionElement && element.closest('select');
  if (select)
    return { kind: 'option', multiple: select.multiple, selected: element.selected, select: described(select) };
  if (role === 'listbox') return { kind: node.has('aria-haspopup') && node.has('aria-expanded') ? 'popup' : 'list' };
  if (element instanceof HTMLElement && element.isContentEditable) return text(true);
  if (!node.has('aria-valuenow')) return { kind: 'none' };
  return { kind: 'stepped', vertical: role !== 'slider' || node.attribute('aria-orientation') === 'vertical' };
}

/** The value as an input of this type would spell it ("09:30" for "09:30:00"), or undefined if it would not keep it. */
export function spellValue(type: string, value: string): string | undefined {
  if (type === 'color') return /^#[\da-f]{6}$/i.test(value) ? value.toLowerCase() : undefined;
  if (type === 'range')
    return value.trim() !== '' && Number.isFinite(Number(value)) ? String(Number(value)) : undefined;
  const probe = Object.assign(document.createElement('input'), { type, value });
  // Through its number, which drops what is optional.
  if (probe.value !== '') probe.valueAsNumber += 0;
  return probe.value || (value === '' ? '' : undefined);
}

/** Each of these setters sets nothing, and returns false, unless the guarded control is still what it was. */
export function assign(id: number, value: string): boolean {
  const input = nodeOf(id);
  if (!(input instanceof HTMLInputElement) || !isStillGuarded()) return false;
  input.value = value;
  announceChange(input);
  return true;
}

function choose(select: unknown, wanted: (option: HTMLOptionElement, multiple: boolean) => boolean): boolean {
  if (!(select instanceof HTMLSelectElement) || !isStillGuarded()) return false;
  const options = [...select.options];
  const states = options.map((option) => wanted(option, select.multiple));
  if (options.every((option, index) => option.selected === states[index])) return true;
  if (select.multiple) for (const [index, option] of options.entries()) option.selected = states[index] === true;
  else select.selectedIndex = states.indexOf(true);
  announceChange(select);
  return true;
}

export function chooseOnly(id: number, index: number, label: string): boolean {
  const select = nodeOf(id);
  const isThere = select instanceof HTMLSelectElement && optionsIn(select)[index]?.label === label;
  return isThere && choose(select, (option) => option.index === index);
}

export function chooseOption(id: number, selectId: number, selected: boolean): boolean {
  const chosen = nodeOf(id);
  if (!(chosen instanceof HTMLOptionElement) || !chosen.isConnected) return false;
  if (chosen.selected === selected) return true;
  return choose(nodeOf(selectId), (option, multiple) => (option === chosen ? selected : multiple && option.selected));
}
