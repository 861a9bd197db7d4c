import { randomFrom } from './random.mjs';

const MAX_ITEMS = 8;
const LOOP_DEADLINE_MS = 3000;
/** Far more than a run needs, so that a loaded machine does not end one. */
const DEADLINE_MS = 120_000;

/** For each kind of run: how the script ends, what is done to it from outside, and the code that must be reported. */
const KINDS = {
  plain: { ending: 'return' },
  'script error': { ending: 'throw', code: 'script_error' },
  refusal: { ending: 'refusal', code: 'not_found' },
  'expired wait': { ending: 'wait', code: 'wait_expired' },
  loop: { ending: 'loop', code: 'timeout' },
  heap: { ending: 'heap', code: 'memory_limit' },
  stack: { ending: 'stack', code: 'stack_limit' },
  cancelled: { ending: 'park', strike: 'cancel', code: 'cancelled' },
  killed: { ending: 'park', strike: 'kill', code: 'worker_crashed' },
};
const ORDINARY = [...Array(7).fill('plain'), 'script error', 'refusal', 'expired wait'];
/** Every tenth run takes the next of these. */
const VIOLENT = ['loop', 'cancelled', 'killed', 'heap', 'cancelled', 'killed', 'stack'];

/** From the start of an operation: before its action is sent, while it is on its way, or after. */
const STRIKE_MS = [0, 2, 5, 10, 20, 40];

const REFUSALS = { Locked: 'not_actionable', Absent: 'not_found' };

/** Some steps, with the answer of each and the actions that they take. An action's `items` is the list after it. */
function planSteps({ below, pick }, id, itemsBefore) {
  let items = itemsBefore;
  const actions = [];
  const apply = (name, after = items) => {
    items = after;
    actions.push({ name, outcome: 'applied', items });
  };
  const planners = {
    add(index) {
      const item = `${id}.${index} ${pick(['pens', 'café', '語', '😀', '"ink"'])}`;
      apply('set_value Item');
      apply('press Add', [...items, item]);
      return { argument: item };
    },
    remove() {
      const item = pick(items);
      apply(
        `press Remove ${item}`,
        items.filter((other) => other !== item),
      );
      return { argument: item };
    },
    read: () => ({ answer: items }),
    refuse() {
      const label = pick(Object.keys(REFUSALS));
      actions.push({ name: `press ${label}`, outcome: 'refused' });
      return { argument: label, answer: REFUSALS[label] };
    },
    sleep: () => ({ argument: below(20) }),
  };
  const steps = [];
  const answers = [];
  for (let left = 1 + below(5); left > 0; left--) {
    const change = items.length > below(MAX_ITEMS) ? 'remove' : 'add';
    const name = pick([change, change, change, 'read', 'refuse', 'sleep']);
    const { argument = null, answer = null } = planners[name](steps.length);
    steps.push([name, argument]);
    answers.push(answer);
  }
  return { steps, answers, actions };
}

/** Run `number` on a list that holds `items`: the tool's arguments, and what must come of them. */
export function planRun(seed, number, items) {
  const random = randomFrom(`${seed} ${number}`);
  const id = `run-${number}`;
  const kind = number % 10 === 9 ? VIOLENT[Math.floor(number / 10) % VIOLENT.length] : random.pick(ORDINARY);
  const { ending, strike, code } = KINDS[kind];
  // A trusted script has no limit on its heap.
  const trusted = random.below(8) === 0 && kind !== 'heap';
  const { steps, answers, actions } = planSteps(random, id, items);
  if (kind === 'refusal') actions.push({ name: 'press Absent', outcome: 'refused' });
  return {
    id,
    kind,
    args: {
      scriptPath: 'main.ts',
      input: { id, steps, ending },
      trusted,
      timeoutMs: kind === 'loop' ? LOOP_DEADLINE_MS : DEADLINE_MS,
    },
    // Every action is an operation, and so is the sleep that the script ends in, so this one is always reached.
    strike: strike && { how: strike, operation: 1 + random.below(actions.length + 1), afterMs: random.pick(STRIKE_MS) },
    expected: { code, answers, actions, itemsBefore: items, mayBeCutShort: strike !== undefined || kind === 'loop' },
  };
}
