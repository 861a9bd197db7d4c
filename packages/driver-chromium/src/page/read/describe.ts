import type { ComputerUseActionKind } from '@computer-exec/program-api';
import type { Description } from '../../common/packed-elements.ts';
import { memo } from '../dom/nodes.ts';
import { displayOf, isVisible, scrolls } from '../dom/style.ts';
import { echoes } from '../secrets/held.ts';
import { isSecure } from '../secrets/secure.ts';
import { isClickable } from './clickable.ts';
import { contextOf } from './context.ts';
import { type Entry, entryOf } from './listing.ts';
import { FIELDS, isFocusable, PRESSABLE, roleOf, TOGGLES } from './roles.ts';
import { problemOf, stateOf, unlocksOnFocus } from './states.ts';
import { partialValueIn, valueIn } from './values.ts';

/** For each label of a combo box, the first that has it. */
const combosByLabel = memo(({ dom }) => {
  const combos = dom.select('[role=combobox], select, input[list]').filter((node) => roleOf(node) === 'combobox');
  return new Map(combos.sort((a, b) => b.index - a.index).map((node) => [entryOf(node)?.label, node]));
});

const takesFocus = ({ node }: Entry) =>
  isFocusable(node) && node.tag !== 'option' && isVisible(node) && displayOf(node) !== 'contents';

/** For an element that is enabled and not secure. */
function actionsOf(entry: Entry, readOnly = false): ComputerUseActionKind[] {
  const { node, role, label } = entry;
  if (role === 'document') return ['scroll', 'press_key'];
  if (role === 'iframe' || role === 'text') return [];
  const focusable = takesFocus(entry);
  // A combo box and its list share a label, and the value is the combo box's.
  const isList = role === 'listbox' && (combosByLabel(node.dom.root).get(label) ?? node).index >= node.index;
  const actions: ComputerUseActionKind[] = [];
  if (PRESSABLE.has(role) || isClickable(node)) actions.push('press');
  if (focusable) actions.push('focus');
  if (
    (!readOnly || unlocksOnFocus(node)) &&
    (isList || (node.tag === 'select' && role !== 'listbox') || FIELDS.has(role) || TOGGLES.has(role))
  )
    actions.push('set_value');
  if (scrolls(node)) actions.push('scroll');
  if (focusable) actions.push('press_key');
  return actions;
}

export function describe(entry: Entry): Description {
  const { node, role, label, enabled } = entry;
  const secure = isSecure(node);
  const state = stateOf(node);
  // `aria-current` is reported as `selected`, unless the element has a selected or checked state of its own.
  if (entry.current && !node.has('aria-selected') && !TOGGLES.has(role)) state.selected = true;
  return echoes.hideIn({
    role,
    enabled,
    secure,
    actions: enabled && !secure ? actionsOf(entry, state.readOnly) : !secure && scrolls(node) ? ['scroll'] : [],
    label: label || undefined,
    rawLabel: entry.rawLabel,
    value: valueIn(node),
    partialValue: partialValueIn(node),
    invalid: secure ? undefined : problemOf(node),
    context: contextOf(entry),
    ...state,
  });
}
