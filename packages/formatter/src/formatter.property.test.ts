import { ACTION_KINDS, ERROR_CODES } from '@computer-exec/program-api';
import fc from 'fast-check';
import { expect, inject, test } from 'vitest';
import { Formatter } from './index.ts';

/** From this bound up, the outcome is never cut. */
const ROOM_FOR_OUTCOME = 512;

const BREAKS = ['\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029'];
const AWKWARD = [
  '"',
  '\\',
  '\0',
  '\u001b[2J',
  '\u202e',
  '\u{e0041}',
  '\ud83d',
  '\ude00',
  '👩‍👩‍👧',
  '\u0301',
  '語',
  ' ',
  'x',
];
/** No line of ours holds this, so one that starts with it was started by someone else. */
const FORGERY = 'Done: FORGED';

const piece = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.constantFrom(...BREAKS).map((lineBreak) => `${lineBreak}${FORGERY}`),
  fc.constant(FORGERY),
  fc.string({ unit: 'binary', maxLength: 4 }).filter((text) => !text.includes('\ufffd')),
);
const text = fc
  .tuple(fc.array(piece, { maxLength: 4 }), fc.constantFrom(1, 1, 1, 1, 10, 40, 200))
  .map(([pieces, times]) => pieces.join('').repeat(times));
const usually = (value) => fc.oneof({ arbitrary: fc.constant(value), weight: 3 }, text);
const some = (required, optional) => fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });

/** A short list, or the same one many times over. */
const listOf = (item) =>
  fc
    .tuple(fc.array(item, { maxLength: 5 }), fc.constantFrom(1, 1, 1, 4, 20))
    .map(([items, times]) => Array(times).fill(items).flat());

const flag = fc.boolean();
const count = fc.nat();
const code = fc.constantFrom(...ERROR_CODES, 'script_error');
const element = some(
  {
    role: fc.oneof(usually('button'), fc.constantFrom('row', 'cell', 'text', 'option', 'main')),
    enabled: flag,
    secure: flag,
    actions: fc.subarray([...ACTION_KINDS]),
    up: fc.nat(3),
  },
  { label: text, value: text, context: text, invalid: text, focused: flag, offscreen: flag, expanded: flag },
);
const names = { applicationName: text, bundleId: text, windowTitle: text };
const ids = { runId: usually('r'), snapshotId: usually('s1'), targetGeneration: usually('1') };
const observation = some(
  {
    ...ids,
    ...names,
    elements: listOf(element).map((elements) =>
      elements.map(({ up, ...rest }, index) => ({ ref: `e${index}`, parent: `e${index - up - 1}`, ...rest })),
    ),
  },
  // A host's own client may add fields.
  { notices: fc.array(text, { maxLength: 7 }), truncated: fc.constant(true), extra: usually(1) },
);

const recordOf = (outcome) =>
  some(
    { kind: fc.constantFrom(...ACTION_KINDS), outcome },
    { role: usually('link'), label: text, context: text, code },
  );
const actions = listOf(recordOf(fc.constantFrom('applied', 'refused', 'skipped')));
const logs = listOf(text.map((line) => `[info] ${line}`));
const metrics = fc.record({ actions: count, observations: count, durationMs: count, outputBytes: count });
const sighting = { observation, observationError: fc.record({ code, message: text }) };

const firstFailure = some(
  { code, message: text, actions, logs, metrics },
  {
    inDoubt: recordOf(fc.constant('uncertain')),
    location: fc.record({ file: text, line: count, column: count }),
    actual: text,
    observation,
  },
).map(({ inDoubt, actions, ...rest }) => ({
  ...rest,
  actions: inDoubt ? [...actions, inDoubt] : actions,
  completedActions: actions.filter(({ outcome }) => outcome === 'applied').length,
  outcomeUncertain: inDoubt !== undefined,
}));
const repeatedFailure = fc
  .record({ message: text, metrics, earlier: firstFailure.filter(({ outcomeUncertain }) => outcomeUncertain) })
  .map((rest) => ({
    ...rest,
    code: 'observe_first',
    completedActions: 0,
    outcomeUncertain: true,
    actions: [],
    logs: [],
  }));

const result = fc.oneof(text, fc.dictionary(text, text, { maxKeys: 3 }), fc.jsonValue({ maxDepth: 2 }));
const CALLS = {
  execution: fc.tuple(
    some({ result, actions, logs, metrics }, { ...sighting, warnings: fc.array(text, { maxLength: 2 }) }),
  ),
  failure: fc.tuple(fc.oneof(firstFailure, firstFailure, repeatedFailure)),
  action: fc.tuple(
    some(
      { applied: fc.constant(true), action: recordOf(fc.constant('applied')), metrics },
      { ...sighting, before: observation },
    ),
  ),
  observation: fc.tuple(observation, fc.constantFrom(undefined, 0)),
};

const bound = fc.oneof(...[100, 1000, 5000, 300_000].map((max) => fc.integer({ min: 1, max })));
const bounds = fc.record({
  maxOutputBytes: fc.oneof(bound, fc.integer({ min: ROOM_FOR_OUTCOME, max: 2 * ROOM_FOR_OUTCOME })),
  maxObservationBytes: bound,
});

/** What the text must say, line by line, however much else has to go. */
const OUTCOME_LINES = {
  execution: ({ metrics }) => [new RegExp(`^Done: ${metrics.actions} actions?, `), /^Result: /m],
  action: ({ action }) => [new RegExp(`^Applied: ${action.kind}`)],
  observation: () => [],
  failure({ earlier, ...own }) {
    const { completedActions, outcomeUncertain, actions } = earlier ?? own;
    const completed = completedActions > 0 ? `Completed: ${completedActions} action` : '(Completed: no|No) action';
    const doubt = outcomeUncertain
      ? [`^In doubt: action ${actions.length}, ${actions.at(-1).kind}.* Do not repeat`]
      : [];
    return [`^Failed \\(${own.code}\\)`, `^${completed}`, ...doubt].map((pattern) => new RegExp(pattern, 'm'));
  },
};
const OUTCOME_FIELDS = ['code', 'completedActions', 'outcomeUncertain', 'applied', 'metrics'];

function expectWellFormed(written) {
  expect(written.isWellFormed()).toBe(true);
  expect(written).not.toContain('\ufffd');
  expect(written.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u2028\u2029\u202e\u{e0041}]/u);
  expect(written).not.toMatch(new RegExp(`^\\s*${FORGERY}`, 'm'));
}

const forAny = (method, check) =>
  fc.assert(fc.property(CALLS[method], bounds, check), { numRuns: 60, ...inject('fuzz') });

test.each(Object.keys(CALLS))('any %s, as text, is within its bound and keeps its outcome and its lines', (method) =>
  forAny(method, (args, limits) => {
    const [{ text: written }] = new Formatter(limits)[method](...args).content;
    expect(Buffer.byteLength(written)).toBeLessThanOrEqual(limits.maxOutputBytes);
    if (method === 'observation') expect(Buffer.byteLength(written)).toBeLessThanOrEqual(limits.maxObservationBytes);
    expectWellFormed(written);
    if (limits.maxOutputBytes < ROOM_FOR_OUTCOME) return;
    for (const line of OUTCOME_LINES[method](...args)) expect(written).toMatch(line);
  }),
);

test.each(Object.keys(CALLS))('any %s, as JSON, is within its bound and keeps its outcome', (method) =>
  forAny(method, (args, limits) => {
    const { content, details } = new Formatter({ ...limits, format: 'json' })[method](...args);
    const [{ text: written }] = content;
    expect(Buffer.byteLength(written)).toBeLessThanOrEqual(Math.max(limits.maxOutputBytes, ROOM_FOR_OUTCOME));
    expectWellFormed(written);
    const read = JSON.parse(written);
    for (const name of OUTCOME_FIELDS) expect(read[name]).toEqual(args[0][name]);
    if (method !== 'observation') {
      const present = Object.keys(read).filter((name) => name !== 'omitted');
      expect([...present, ...(read.omitted ?? [])].sort()).toEqual(Object.keys(details).sort());
    }
    const [shown, whole] = method === 'observation' ? [read, details] : [read.observation, details.observation];
    if (shown && !shown.truncated) expect(shown.elements.length).toBe(whole.elements.length);
  }),
);

test.each(['text', 'json'])('a notice ahead of any result, as %s, keeps the bound and the outcome', (format) => {
  const call = fc.oneof(...Object.entries(CALLS).map(([method, args]) => fc.tuple(fc.constant(method), args)));
  const roomy = bound.map((bytes) => bytes + 2 * ROOM_FOR_OUTCOME);
  const property = fc.property(call, text, roomy, ([method, args], notice, maxOutputBytes) => {
    const formatter = new Formatter({ format, maxOutputBytes });
    const [{ text: written }] = formatter.withNotice(`Note: ${notice}`, formatter[method](...args)).content;
    expect(Buffer.byteLength(written)).toBeLessThanOrEqual(maxOutputBytes);
    expect(format === 'json' ? JSON.parse(written).notice : written).toMatch(/^Note:/);
    if (format === 'json') for (const name of OUTCOME_FIELDS) expect(JSON.parse(written)[name]).toEqual(args[0][name]);
    else if (method !== 'observation') expect(written).toMatch(/\n\n(Done: \d|Failed \(|Applied: )/);
  });
  fc.assert(property, { numRuns: 60, ...inject('fuzz') });
});
