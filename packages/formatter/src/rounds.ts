// Finds the loops in a list of actions, so that a report can give each one once.
import type { ActionRecord } from '@computer-exec/program-api';

const MAX_STEPS_IN_ROUND = 50;
const MIN_FOLDED = 3;

/** Consecutive actions: `rounds` times the same `steps` steps. One that is not repeated has one of each. */
export interface Stretch {
  start: number;
  steps: number;
  rounds: number;
}

/** Equal numbers for steps that are alike. With `byLabel`, a label that comes more than once is part of its step. */
function likenesses(actions: readonly ActionRecord[], byLabel: boolean): number[] {
  const labelled = ({ kind, role, label }: ActionRecord) => `${kind} ${role} ${label}`;
  const uses = new Map<string, number>();
  for (const key of actions.map(labelled)) uses.set(key, (uses.get(key) ?? 0) + 1);
  const numbers = new Map<string, number>();
  return actions.map((action) => {
    const { kind, role, label, to, outcome, code, note } = action;
    const repeated = byLabel && uses.get(labelled(action)) !== 1 && label;
    const key = JSON.stringify([kind, role, repeated, to?.role, outcome, code, note]);
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  });
}

/** The loop that covers the most actions from `start`. */
function stretchAt(keys: readonly number[], start: number): Stretch {
  let best = { start, steps: 1, rounds: 1 };
  for (let steps = 1; steps <= MAX_STEPS_IN_ROUND; steps++) {
    let end = start + steps;
    while (end < keys.length && keys[end] === keys[end - steps]) end++;
    const rounds = Math.floor((end - start) / steps);
    if (rounds > 1 && steps * rounds >= MIN_FOLDED && steps * rounds > best.steps * best.rounds)
      best = { start, steps, rounds };
  }
  return best;
}

function split(keys: readonly number[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let start = 0; start < keys.length; ) {
    const stretch = stretchAt(keys, start);
    stretches.push(stretch);
    start += stretch.steps * stretch.rounds;
  }
  return stretches;
}

/** If there would be more than `most` stretches, steps that differ only in their labels count as the same. */
export function stretchesOf(actions: readonly ActionRecord[], most: number): Stretch[] {
  const exact = split(likenesses(actions, true));
  return exact.length <= most ? exact : split(likenesses(actions, false));
}
