import { type ActionKind, type ComputerUseElement, rowOf } from '@computer-exec/program-api';

/** Whether the element lists this kind of action. */
export function offers(element: ComputerUseElement, kind: ActionKind): boolean {
  const rule = rowOf(kind).target;
  return rule !== undefined && element.actions.includes(rule.offeredAs);
}

/** A control that may list less than it otherwise would. It is still what was meant, and not the caption beside it. */
export const isUnavailable = ({ secure, enabled, readOnly }: ComputerUseElement): boolean =>
  secure || !enabled || readOnly === true;

/** Scrolling or hovering alone does not make an element a control. */
export const isControl = (element: ComputerUseElement): boolean =>
  isUnavailable(element) || element.actions.some((kind) => kind !== 'scroll' && kind !== 'hover');
