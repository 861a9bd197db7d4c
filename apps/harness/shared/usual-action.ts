import type { ComputerUseElement, ObservedGrant } from '@computer-exec/program-api';
import type { StepAction } from './protocol.ts';
import type { Tree } from './tree.ts';

const MAX_QUOTED_VALUE = 200;

export const isRadio = ({ role }: ComputerUseElement): boolean => role.endsWith('radio');
export const isTable = ({ role }: ComputerUseElement): boolean => /^(table|grid|treegrid)$/.test(role);
export const isNumeric = ({ role }: ComputerUseElement): boolean => /^(slider|spinbutton|scrollbar)$/.test(role);
/** A file input is the one button that has a value. */
export const isFileInput = ({ role, value }: ComputerUseElement): boolean => role === 'button' && value !== undefined;

/** For an element whose value is `'true'` or `'false'`: which it is now. */
export function stateOf({ role, checked, selected = false }: ComputerUseElement): boolean | undefined {
  return checked === undefined ? (role === 'option' ? selected : undefined) : checked === true;
}

/** The options that their label alone can choose. */
export function optionsIn(tree: Tree, container: ComputerUseElement): ComputerUseElement[] {
  const options = tree.inside(container, Number.POSITIVE_INFINITY).filter(({ role }) => role === 'option');
  const counts = new Map<string | undefined, number>();
  for (const { label } of options) counts.set(label, (counts.get(label) ?? 0) + 1);
  return options.filter(({ label, enabled }) => label && enabled && counts.get(label) === 1);
}

export function isCovered({ bounds, overlays = [] }: ComputerUseElement): boolean {
  if (!bounds) return false;
  const { x, y, width, height } = bounds;
  return overlays.some(
    (box) => box.x <= x && box.y <= y && box.x + box.width >= x + width && box.y + box.height >= y + height,
  );
}

/** A value that `set_value` takes for the element, if one is known. */
function valueFor(tree: Tree, element: ComputerUseElement): string | undefined {
  const { role, value } = element;
  const state = stateOf(element);
  if (state !== undefined) return String(isRadio(element) || role === 'option' || !state);
  if (role === 'listbox' || role === 'combobox') {
    const options = optionsIn(tree, element);
    return (options.find(({ selected }) => selected) ?? options[0])?.label;
  }
  if (isNumeric(element)) return value && Number.isFinite(Number(value)) ? value : undefined;
  // A cell shows its content as its label, and may not be editable after all.
  return /^(textbox|searchbox)$/.test(role) ? (value ?? '') : undefined;
}

/** What a function would most likely do with the element, of what would work on it as it is now. */
export function usualAction(tree: Tree, element: ComputerUseElement, grant?: ObservedGrant): StepAction {
  const { actions, role, secure, enabled, partialValue, value = '' } = element;
  const [secret] = grant?.secrets ?? [];
  const [file] = grant?.files ?? [];
  if (!enabled || isCovered(element)) return { kind: 'waitFor' };
  if (secure) return secret && role === 'textbox' ? { kind: 'set_value', secret } : { kind: 'waitFor' };
  if (isFileInput(element) && file) return { kind: 'upload', files: [file] };
  if (isTable(element)) return { kind: 'readTable' };
  if (partialValue !== undefined || value.length > MAX_QUOTED_VALUE) return { kind: 'readText' };
  const next = actions.includes('set_value') ? valueFor(tree, element) : undefined;
  if (next !== undefined) return { kind: 'set_value', value: next };
  return actions.includes('press') && !isFileInput(element) ? { kind: 'press' } : { kind: 'waitFor' };
}
