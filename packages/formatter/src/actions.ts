import { type ActionRecord, describeElement } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';

/** A long list shows this many actions from its start, and this many up to the last one that was not skipped. */
const HEAD_ACTIONS = 6;

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

const describeNamed = ({ role = 'element', label, context }: ActionRecord['to'] = {}) =>
  describeElement({ role, label, context });

export function describeAction(record: ActionRecord): string {
  const { kind, role, label, to } = record;
  if (!kind) return 'an invalid action';
  return `${kind}${role || label ? ` on ${describeNamed(record)}` : ''}${to ? ` to ${describeNamed(to)}` : ''}`;
}

const OUTCOMES = {
  applied: 'applied',
  refused: 'refused, not sent',
  skipped: 'skipped, not sent',
  uncertain: 'IN DOUBT',
};

/**
 * Numbered lines for the actions that `show` picks. A long list keeps its start, its end, and the actions around the
 * last one that was not skipped.
 */
export function listActions(
  actions: readonly ActionRecord[],
  show: (action: ActionRecord) => boolean = () => true,
): string[] {
  const picked = [...actions.entries()].filter(([, action]) => show(action));
  const lastNotSkipped = picked.findLastIndex(([, { outcome }]) => outcome !== 'skipped');
  const lines: string[] = [];
  let hidden: ActionRecord[] = [];
  for (const [place, [index, action]] of picked.entries()) {
    const near =
      place < HEAD_ACTIONS ||
      place >= picked.length - 2 ||
      (place > lastNotSkipped - HEAD_ACTIONS && place <= lastNotSkipped + 1);
    if (!near) {
      hidden.push(action);
      continue;
    }
    if (hidden.length > 0) lines.push(`… ${tally(hidden)} …`);
    hidden = [];
    lines.push(
      `${index + 1}. ${describeAction(action)}: ${OUTCOMES[action.outcome]}${action.code ? ` (${action.code})` : ''}${action.note ? `. ${oneLine(action.note)}` : ''}`,
    );
  }
  return lines;
}

function tally(actions: readonly ActionRecord[]): string {
  const counts = new Map<string, number>();
  for (const { outcome } of actions) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return [...counts].map(([outcome, number]) => `${number} more ${outcome}`).join(', ');
}
