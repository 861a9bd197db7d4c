import type { ComputerUseElement } from '@computer-exec/program-api';
import { isCovered } from '../../shared/usual-action.ts';

/** The element's states, in words. */
export function statesOf(element: ComputerUseElement): string[] {
  const { checked, expanded } = element;
  const states = {
    secure: element.secure,
    disabled: !element.enabled,
    checked: checked === true,
    unchecked: checked === false,
    mixed: checked === 'mixed',
    selected: element.selected,
    expanded,
    collapsed: expanded === false,
    busy: element.busy,
    focused: element.focused,
    'read-only': element.readOnly,
    invalid: element.invalid !== undefined,
    covered: isCovered(element),
    offscreen: element.offscreen,
  };
  return Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
}
