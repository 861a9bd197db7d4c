import type { ActionRecord } from '@computer-exec/program-api';
import { byteLength, oneLine, quote, word } from '@computer-exec/utils';
import { count } from './count.ts';
import { type Stretch, stretchesOf } from './rounds.ts';

/** A longer list keeps this many lines at its start, up to the last action that was tried, and for what went wrong. */
const MAX_LINES = 24;
const KEPT_LINES = 6;
const MAX_CONTEXT_BYTES = 60;
/** For the names of the elements on one line. */
const NAMES_BYTES = 400;
const MAX_ODD_NAMES = 3;

type Named = NonNullable<ActionRecord['to']>;

const OUTCOMES = {
  applied: 'applied',
  refused: 'refused, not sent',
  skipped: 'skipped, not sent',
  uncertain: 'IN DOUBT',
};

const outcomeOf = ({ outcome, code, note }: ActionRecord) =>
  `${OUTCOMES[outcome]}${code ? ` (${code})` : ''}${note ? `. ${oneLine(note)}` : ''}`;

export const wentWrong = ({ outcome, code }: ActionRecord): boolean => outcome !== 'applied' || code !== undefined;

interface Name {
  text: string;
  /** How many of the step's rounds landed on it. */
  times: number;
}

/** The first names that fit, and the last one. Between them, a few that came more often than others: a sign of a wrong match. */
function within(names: Name[], maxBytes: number): string[] {
  let left = maxBytes;
  const over = names.findIndex(({ text }) => {
    left -= byteLength(text) + 2;
    return left < 0;
  });
  const kept = Math.max(over, 1);
  const textsOf = (some: Name[]) => some.map(({ text }) => text);
  if (over === -1 || kept >= names.length - 2) return textsOf(names);
  const middle = names.slice(kept, -1);
  const fewest = names.reduce((least, { times }) => Math.min(least, times), Number.POSITIVE_INFINITY);
  const odd = middle.filter(({ times }) => times > fewest).slice(0, MAX_ODD_NAMES);
  const more = middle.length > odd.length ? [`… ${middle.length - odd.length} more`] : [];
  return [...textsOf([...names.slice(0, kept), ...odd]), ...more, ...textsOf(names.slice(-1))];
}

/** As in `button "Delete" (near "Ada"), (near "Bob") 2 times`. They have the same role. */
function describeNamed(all: readonly Named[], maxBytes: number): string {
  const distinct = new Map<string, Named & { times: number }>();
  for (const { label, context } of all) {
    const key = JSON.stringify([label, context]);
    distinct.set(key, { label, context, times: (distinct.get(key)?.times ?? 0) + 1 });
  }
  const hasOneLabel = all.every(({ label }) => label === all[0]?.label);
  const names = [...distinct.values()].map(({ label, context, times }, at) => {
    const near = context && `(near ${quote(context, MAX_CONTEXT_BYTES)})`;
    const name = [label && (at === 0 || !hasOneLabel || !near) && quote(label), near].filter(Boolean).join(' ');
    if (distinct.size === 1) return { text: name, times };
    return { text: `${name || '""'}${times > 1 ? ` ${times} times` : ''}`, times };
  });
  return `${word(all[0]?.role ?? 'element')} ${within(names, maxBytes).join(', ')}`.trimEnd();
}

/** One step, with the elements that it landed on in each of its rounds. */
function describeStep(records: readonly ActionRecord[], maxBytes = NAMES_BYTES): string {
  const kind = records[0]?.kind;
  if (!kind) return 'an invalid action';
  const seconds = records.flatMap(({ to }) => to ?? []);
  const on = records.some(({ role, label }) => role || label) ? ` on ${describeNamed(records, maxBytes)}` : '';
  return `${kind}${on}${seconds.length > 0 ? ` to ${describeNamed(seconds, maxBytes)}` : ''}`;
}

export const describeAction = (record: ActionRecord): string => describeStep([record]);

const actionsIn = (actions: readonly ActionRecord[], { start, steps, rounds }: Stretch) =>
  actions.slice(start, start + steps * rounds);

function lineOf(actions: readonly ActionRecord[], stretch: Stretch): string {
  const { start, steps, rounds } = stretch;
  const all = actionsIn(actions, stretch);
  const round = all.slice(0, steps);
  const ofStep = (step: number) => all.filter((_, at) => at % steps === step);
  const varying = round.filter(({ label, context }, step) =>
    ofStep(step).some((other) => other.label !== label || other.context !== context),
  );
  const outcomes = round.map(outcomeOf);
  const isUniform = new Set(outcomes).size === 1;
  const described = outcomes.map((outcome, step) => {
    const text = describeStep(ofStep(step), NAMES_BYTES / Math.max(varying.length, 1));
    return isUniform && step < steps - 1 ? text : `${text}: ${outcome}`;
  });
  const numbers = rounds === 1 ? `${start + 1}.` : `${start + 1}-${start + all.length}.`;
  return [
    numbers,
    ...(rounds > 1 ? [`${rounds} ${steps > 1 ? 'rounds of' : 'times'}`] : []),
    described.join('; '),
  ].join(' ');
}

function tally(actions: readonly ActionRecord[]): string {
  const counts = new Map<string, number>();
  for (const { outcome } of actions) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return [...counts].map(([outcome, number]) => `${number} more ${outcome}`).join(', ');
}

/** Numbered lines for the actions, with each repeated step or loop on one. */
export function listActions(actions: readonly ActionRecord[]): string[] {
  const stretches = stretchesOf(actions, MAX_LINES);
  const lastTried = stretches.findLastIndex(({ start }) => actions[start]?.outcome !== 'skipped');
  const notable = stretches.filter((stretch) =>
    actionsIn(actions, stretch).some((action) => (wentWrong(action) && action.outcome !== 'skipped') || action.note),
  );
  const kept = new Set([
    ...stretches.slice(0, stretches.length > MAX_LINES ? KEPT_LINES : undefined),
    ...notable.slice(0, KEPT_LINES),
    ...stretches.slice(Math.max(0, lastTried - KEPT_LINES + 1), lastTried + 2),
    ...stretches.slice(-1),
  ]);
  const lines: string[] = [];
  let next = 0;
  for (const stretch of stretches.filter((one) => kept.has(one))) {
    if (stretch.start > next) lines.push(`… ${tally(actions.slice(next, stretch.start))} …`);
    lines.push(lineOf(actions, stretch));
    next = stretch.start + stretch.steps * stretch.rounds;
  }
  return lines;
}

/** For a run that stopped in a loop: how far that had come. */
export function placeInLoop(actions: readonly ActionRecord[]): string | undefined {
  const applied = actions.slice(0, actions.findLastIndex(({ outcome }) => outcome === 'applied') + 1);
  const loop = stretchesOf(applied, MAX_LINES).findLast(({ steps }) => steps > 1);
  if (!loop) return undefined;
  const { start, steps, rounds } = loop;
  const begun = applied.slice(start + steps * rounds);
  const isNextRound = (action: ActionRecord, step: number) => {
    const [first, second] = [applied[start + step], applied[start + steps + step]];
    const fitsLabel = action.label === first?.label || first?.label !== second?.label;
    return action.kind === first?.kind && action.role === first?.role && fitsLabel && !wentWrong(action);
  };
  if (begun.length >= steps || !begun.every(isNextRound) || actionsIn(applied, loop).some(wentWrong)) return undefined;
  return `The steps from action ${start + 1} were repeated for ${count(rounds, 'whole round')}. Of round ${rounds + 1}, ${begun.length} of ${steps} steps were applied.`;
}
