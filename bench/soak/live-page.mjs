// A list that never keeps still, actions on it, and the check of every report against the page's own record. The seed
// fixes the actions and the page's choices, but not how the two interleave.
import { isDeepStrictEqual } from 'node:util';
import { randomFrom } from './random.mjs';

const NAMES = ['Ada', 'Bob', 'Cyd', 'Dan', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jon'];
const CONTROLS = ['button', 'switch', 'textbox'];
const ACTIONS_IN_RUN = 20;
/** The share of actions that may be left in doubt. */
export const MOST_UNCERTAIN = 0.02;
/** The share that must be applied. One row is always away, and some actions do not wait for it. */
export const LEAST_APPLIED = 0.9;

/** Runs in the page. Each handler records the name that its row shows as the event arrives. */
function startList(names, seed) {
  let state = seed;
  function below(bound) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  }
  const people = Object.fromEntries(names.map((name) => [name, { on: false, note: '' }]));
  const list = document.querySelector('ul');
  const anyRow = () => list.children[below(list.children.length)];
  const nameIn = (row) => row.firstChild.textContent;
  const record = [];
  const unanswered = new Set();

  function fill(row, name) {
    const [title, , toggle, field] = row.children;
    if (nameIn(row) !== name) title.firstChild.data = name;
    toggle.ariaChecked = people[name].on;
    if (field.value !== people[name].note) field.value = people[name].note;
    return row;
  }

  function newRow(name) {
    const row = document.querySelector('template').content.firstChild.cloneNode(true);
    const [, button, toggle, field] = row.children;
    button.onclick = () => {
      record.push({ name: nameIn(row), role: 'button' });
      answer(change);
    };
    toggle.onclick = () => {
      const name = nameIn(row);
      record.push({ name, role: 'switch' });
      answer(() => {
        people[name].on = !people[name].on;
        for (const shown of list.children) fill(shown, nameIn(shown));
      });
    };
    field.oninput = () => {
      record.push({ name: nameIn(row), role: 'textbox', value: field.value });
      people[nameIn(row)].note = field.value;
      answer(() => below(4) === 0 && change());
    };
    return fill(row, name);
  }

  /** Mostly at once; otherwise after a timer, or after a request and a timer. */
  function answer(effect) {
    const way = below(10);
    if (way > 1) return effect();
    const pause = () => new Promise((resolve) => setTimeout(resolve, below(120)));
    const answered = (way === 0 ? pause() : fetch(location.href).then(pause)).then(() => {
      unanswered.delete(answered);
      effect();
    });
    unanswered.add(answered);
  }

  /** All the names but one, in a new order. */
  function deal() {
    const left = [...names];
    return names.slice(1).map(() => left.splice(below(left.length), 1)[0]);
  }

  const changes = {
    move: () => list.insertBefore(anyRow(), anyRow()),
    shift: () => list.style.setProperty('margin-top', `${below(4) * 30}px`),
    recycle: () => deal().map((name, at) => fill(list.children[at], name)),
    replaceOne: (row = anyRow()) => row.replaceWith(newRow(nameIn(row))),
    replaceAll: () => list.replaceChildren(...deal().map(newRow)),
  };
  function change() {
    const all = Object.values(changes);
    all[below(all.length)]();
  }

  changes.replaceAll();
  setInterval(() => below(8) === 0 && change(), 25);
  // The worst moment: after the driver has aimed, and before it presses.
  list.addEventListener('pointermove', () => below(12) === 0 && change());

  window.takeState = async () => {
    await Promise.all(unanswered);
    return { record: record.splice(0), people };
  };
}

export const livePage = (seed) => `<!doctype html><title>People</title>
<style>li { height: 30px } span { display: inline-block; width: 60px } [aria-checked=true] { color: green }</style>
<template><li><span>-</span><button>Open</button><button role="switch">Active</button><input aria-label="Note"></li></template>
<ul></ul><script>(${startList})(${JSON.stringify(NAMES)}, ${seed})</script>`;

/** The script that `exerciseLivePage` runs, as `live.ts`. The run's report has each outcome, so it ignores errors. */
export const LIVE_FILES = {
  'live.ts': `export async function run({ context: { program }, input }) {
    for (const action of input) await program.act(action).catch(() => {});
  }`,
};

/** Steps on different controls, each with its action and what the page records when that is applied. */
function planRun({ below }, people, count, firstNumber) {
  const controls = NAMES.flatMap((name) => CONTROLS.map((role) => ({ name, role })));
  return Array.from({ length: count }, (_, index) => {
    const [control] = controls.splice(below(controls.length), 1);
    const { name, role } = control;
    const target = { role, within: { role: 'listitem', has: { label: name } } };
    const step = (action, events) => ({
      ...control,
      action: { ...action, target, timeoutMs: below(8) === 0 ? 0 : 2000 },
      events,
    });
    if (role === 'button') return step({ kind: 'press' }, [control]);
    if (role === 'textbox') {
      const value = `Text ${firstNumber + index}`;
      return step({ kind: 'set_value', value }, [{ ...control, value }]);
    }
    const flips = below(5) > 0;
    return step({ kind: 'set_value', value: String(people[name].on !== flips) }, flips ? [control] : []);
  });
}

/**
 * Where the page disagrees with the reports. An applied action reached its control once, a refused one did not, an
 * uncertain one did so at most once, and nothing else reached any control.
 */
function disagreements(steps, reports, { record, people }) {
  const unexplained = new Set(record);
  const problems = reports.flatMap(({ outcome, code }, index) => {
    const { name, role, events } = steps[index];
    const got = record.filter((event) => event.name === name && event.role === role);
    for (const event of got) unexplained.delete(event);
    const allowed = { applied: [events], uncertain: [events, []] }[outcome] ?? [[]];
    if (!allowed.some((expected) => isDeepStrictEqual(got, expected)))
      return `The ${role} of ${name} is reported as ${outcome}, and got ${JSON.stringify(got)}.`;
    // This page takes every value that it is given.
    if (code === 'value_mismatch')
      return `The ${role} of ${name} is reported as a mismatch, and the page has ${JSON.stringify(people[name])}.`;
    return [];
  });
  return [...problems, ...[...unexplained].map((event) => `No action named ${JSON.stringify(event)}.`)];
}

/**
 * Makes this many actions through a runner that has `LIVE_FILES`, on a window that shows `livePage`. `evaluate` reaches
 * the page without the driver. Gives the count of each outcome, and a line for each thing that was wrong.
 */
export async function exerciseLivePage({ runner, evaluate, seed, actions }) {
  const counts = { applied: 0, refused: 0, uncertain: 0 };
  const wrong = [];
  let state = await evaluate('takeState()');
  for (let run = 0, done = 0; done < actions; run++) {
    const count = Math.min(ACTIONS_IN_RUN, actions - done);
    const steps = planRun(randomFrom(`live ${seed} ${run}`), state.people, count, done);
    const input = steps.map(({ action }) => action);
    const report = await runner.execute('live.ts', input, undefined, { timeoutMs: 120_000 }).catch((error) => {
      if (error.code !== 'outcome_uncertain') throw error;
      return runner.observe().then(() => error);
    });
    state = await evaluate('takeState()');
    const reports = report.actions.filter(({ outcome }) => outcome !== 'skipped');
    for (const { outcome } of reports) counts[outcome]++;
    wrong.push(...disagreements(steps, reports, state).map((problem) => `Run ${run}: ${problem}`));
    done += reports.length;
  }
  return { ...counts, wrong };
}
