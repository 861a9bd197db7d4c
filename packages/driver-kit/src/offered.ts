import {
  type ActionKind,
  type ComputerUseElement,
  ComputerUseError,
  describeElement,
  rowOf,
} from '@computer-exec/program-api';

/** Throws `not_actionable` unless the element's `actions` list what this kind needs. */
export function assertOffered(element: ComputerUseElement, kind: ActionKind): void {
  const { offeredAs } = rowOf(kind).target ?? {};
  if (!offeredAs || element.actions.includes(offeredAs)) return;
  const reason =
    offeredAs === 'set_value' && element.readOnly
      ? 'is read-only'
      : `cannot take ${kind}. It takes: ${element.actions.join(', ') || 'nothing'}`;
  throw new ComputerUseError('not_actionable', `The ${describeElement(element)} ${reason}.`);
}
