import type { ComputerUseElement, ComputerUseObservation } from '@computer-exec/program-api';
import { isContent } from './names.ts';
import type { StepAction } from './protocol.ts';
import { queryFor } from './query-for.ts';
import { statementOf } from './source-text.ts';
import { Tree } from './tree.ts';
import { usualAction } from './usual-action.ts';

interface Known {
  action?: StepAction;
  toRef?: string;
  /** The ref of the element that the pointer was on when this one appeared. */
  shownBy?: string;
}

/** The code to paste for an element. If the element may show only under the pointer, a hover comes first. */
export function statementFor(
  { elements, truncated, grant, url }: ComputerUseObservation,
  element: ComputerUseElement,
  { action, toRef, shownBy }: Known = {},
): string {
  const tree = new Tree(elements);
  const find = (one: ComputerUseElement | undefined) => one && queryFor(elements, one, truncated);
  const row = url !== undefined && !isContent(element) ? tree.rowAround(element) : undefined;
  const hovered = tree.get(shownBy) ?? (row && !tree.isInEveryRow(element, row) ? row : undefined);
  const lead = hovered ? `${statementOf({ target: find(hovered), action: { kind: 'hover' } })}\n` : '';
  const step = {
    target: queryFor(elements, element, truncated, action?.kind === 'readText'),
    to: find(tree.get(toRef)),
    action: action ?? usualAction(tree, element, grant),
  };
  return lead + statementOf(step);
}
