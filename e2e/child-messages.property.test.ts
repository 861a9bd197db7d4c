import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ERROR_CODES } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import fc from 'fast-check';
import { expect, inject, test } from 'vitest';
import { folderWith, host, script } from './fixture.ts';

const CHILD = await readFile(new URL('scripted-child.cjs', import.meta.url), 'utf8');
const LABELS = ['A', 'B', 'é😀'];

const text = fc.string({ unit: 'binary', maxLength: 12 });
const label = fc.constantFrom(...LABELS);
const act = (fields) =>
  fc.record({ label, value: text }).map(({ label, value }) => ({
    name: 'act',
    args: [{ target: { label }, timeoutMs: 0, ...fields(value) }],
  }));
const operation = fc.oneof(
  act(() => ({ kind: 'press' })),
  act((value) => ({ kind: 'set_value', value })),
  fc.constantFrom({ name: 'observe', args: [] }, { name: 'sleep', args: [1] }),
  label.map((label) => ({ name: 'waitFor', args: [{ label }, { timeoutMs: 0 }] })),
);
const honestRun = fc.record({
  turns: fc.array(fc.record({ log: text, operations: fc.array(operation, { minLength: 1, maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 4,
  }),
  result: text,
});

const PLACE = { line: 1, column: 1 };
const PARSED = {
  code: '',
  imports: [{ specifier: './main.ts', names: ['run'], exportsAll: false, ...PLACE }],
  exports: [{ name: 'run', ...PLACE }],
  discardedCalls: [{ offset: 1, ...PLACE }],
};

/** What a real child would say for that run, each message with the words of the host that it waits for. */
function transcript({ turns, result }) {
  const steps = [{ after: '"ask"', message: { type: 'answer', value: { module: PARSED } } }];
  let after = '"start"';
  let id = 100;
  for (const { log, operations } of turns) {
    const numbered = operations.map((request) => ({ id: ++id, ...request }));
    steps.push({ after, message: { type: 'log', level: 'info', text: log } });
    steps.push({ message: { type: 'turn', operations: numbered } });
    const lastAction = numbered.findLast(({ name }) => name === 'act');
    after = lastAction && `"id":${lastAction.id}`;
  }
  const finished = { heard: [], droppedWaits: 0 };
  return [...steps, { after, message: { type: 'turn', operations: [], returned: JSON.stringify(result), finished } }];
}

const lineOf = (message) => Buffer.from(`${JSON.stringify(message)}\n`);
const cuts = fc.array(fc.nat(), { maxLength: 4 });

function split(bytes, places) {
  const ends = [...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end).toString('base64'));
}

/** Calls `computer_exec` with a child that plays these steps. */
async function converse(steps, { ending, timeoutMs = 30_000, slowAction = undefined }) {
  const worker = path.join(await folderWith(), 'worker.cjs');
  await writeFile(worker, `${CHILD}\nexports.play(${JSON.stringify({ steps, ending })});`);
  const app = new MemoryApp({ elements: LABELS.map((label) => ({ role: 'textbox', label })) });
  if (slowAction) app.inject(slowAction);
  const { call, runner } = await host({ app, files: { 'main.ts': script('') }, sandboxWorkerPath: worker });
  const answer = await call('computer_exec', { scriptPath: 'main.ts', timeoutMs });
  const appliedAtReport = [...app.applied];
  await runner.close();
  expect(app.applied).toEqual(appliedAtReport);
  return { ...answer, applied: app.applied };
}

test('an honest child is understood, wherever its lines are split', () =>
  fc.assert(
    fc.asyncProperty(honestRun, cuts, async (run, places) => {
      const steps = transcript(run).map(({ after, message }) => ({ after, chunks: split(lineOf(message), places) }));
      const { details, applied } = await converse(steps, { ending: 'wait' });
      const asked = run.turns.flatMap(({ operations }) => operations).filter(({ name }) => name === 'act');
      const actions = asked.map(({ args: [{ target, timeoutMs: _wait, ...rest }] }) => ({ ...target, ...rest }));
      expect(applied).toMatchObject(actions);
      expect(details).toMatchObject({
        result: run.result,
        logs: run.turns.map(({ log }) => `[info] ${log}`),
        actions: actions.map(({ kind, label }) => ({ kind, label, outcome: 'applied' })),
      });
    }),
    { numRuns: 6, ...inject('fuzz') },
  ));

const DEEP = 'an array nested too deeply for JSON.stringify';
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, -1, 0, 101, 2 ** 53, 1e308, '', 'act', '__proto__', 'constructor', DEEP),
  fc.constantFrom({ toString: 1, valueOf: 1 }, { length: 1e9 }, JSON.parse('{"__proto__":{"kind":"press"}}')),
  fc.constantFrom('x', '[', '\ud800').map((unit) => unit.repeat(20_000)),
);
const stray = fc.oneof(
  fc.constantFrom(
    { type: 'poll' },
    { type: 'answer', value: { problem: { code: 'syntax_error', message: 'No.', ...PLACE } } },
    { type: 'fatal', code: 'memory_limit' },
    { type: 'turn', operations: [], returned: '1' },
    { type: 'turn', operations: [], finished: { heard: [101, 102], droppedWaits: 1 } },
    { type: 'turn', operations: [{ id: 103, name: 'act', args: [], unsendable: 'No.', heard: [101] }] },
  ),
  fc
    .record({ name: text, message: text, stack: fc.constant('at run (main.ts:1:9)'), failureId: fc.nat(105) })
    .map((threw) => ({ type: 'turn', operations: [], threw })),
);
const mutation = fc.oneof(
  { arbitrary: fc.record({ kind: fc.constant('field'), step: fc.nat(), field: fc.nat(), value: oddValue }), weight: 5 },
  { arbitrary: fc.record({ kind: fc.constant('insert'), step: fc.nat(), message: stray }), weight: 2 },
  fc.record({ kind: fc.constantFrom('drop', 'repeat', 'swap'), step: fc.nat(), other: fc.nat() }),
  fc.record({ kind: fc.constant('bytes'), step: fc.nat(), at: fc.nat(), bytes: fc.uint8Array({ maxLength: 6 }) }),
);

/** Every place in a JSON value, as its holder and key. */
const placesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** The transcript after these mutations, with a line in place of each message. */
function corrupt(run, mutations) {
  const steps = structuredClone(transcript(run)).map((step) => ({ ...step, garbage: [] }));
  for (const { kind, step, ...how } of mutations) {
    // Counted from the end, since small numbers are drawn most, and a broken first line hides all the others.
    const index = steps.length - 1 - (step % steps.length);
    const other = how.other % steps.length;
    if (kind === 'insert') steps.splice(index + 1, 0, { message: structuredClone(how.message), garbage: [] });
    if (kind === 'drop' && steps.length > 1) steps.splice(index, 1);
    if (kind === 'repeat') steps.splice(other, 0, steps[index]);
    if (kind === 'swap') [steps[index], steps[other]] = [steps[other], steps[index]];
    if (kind === 'bytes') steps[index].garbage.push(how);
    if (kind !== 'field') continue;
    const places = placesIn(steps[index].message);
    const [holder, key] = places[how.field % places.length];
    holder[key] = structuredClone(how.value);
  }
  return steps.map(({ after, message, garbage }) => {
    const line = Buffer.from(String(lineOf(message)).replaceAll(`"${DEEP}"`, '['.repeat(20_000) + ']'.repeat(20_000)));
    for (const { at, bytes } of garbage) Buffer.from(bytes).copy(line, at % line.length);
    return { after, line };
  });
}

const brokenRun = fc.record({
  run: honestRun,
  mutations: fc.array(mutation, { minLength: 1, maxLength: 2 }),
  places: cuts,
  ending: fc.constantFrom('exit', 'exit', 'crash', 'crash', 'wait'),
  slowAction: fc.option(
    fc.record({
      at: fc.constantFrom('afterAction', 'beforeAction'),
      skip: fc.nat(1),
      delayMs: fc.constantFrom(10, 150),
    }),
  ),
});

test('whatever a child writes, the call ends with a report whose actions are those that the application got', () =>
  fc.assert(
    fc.asyncProperty(brokenRun, async ({ run, mutations, places, ending, slowAction }) => {
      // A broken run may never be told what it waits for.
      const patienceMs = 25;
      const steps = [
        { after: '"ask"', chunks: [] },
        ...corrupt(run, mutations).map(({ after, line }) => ({ after, patienceMs, chunks: split(line, places) })),
      ];
      const timeoutMs = ending === 'wait' ? 500 : undefined;
      const { details, isError, text, applied } = await converse(steps, { ending, timeoutMs, slowAction });

      expect(text).toMatch(isError ? `Failed (${details.code})` : /^Done: /);
      if (isError) expect(ERROR_CODES).toContain(details.code);
      if (ending !== 'wait') expect(details.code).not.toBe('timeout');
      expect(text, 'an exception inside the host').not.toContain('The runner failed');

      const name = ({ kind, label }) => `${kind} ${label}`;
      const withOutcome = (wanted) => details.actions.filter(({ outcome }) => outcome === wanted).map(name);
      const [acknowledged, doubtful] = [withOutcome('applied'), withOutcome('uncertain')];
      expect([acknowledged, [...acknowledged, ...doubtful]]).toContainEqual(applied.map(name));
      expect(details.metrics.actions).toBe(acknowledged.length);
      expect(doubtful.length).toBe(details.outcomeUncertain ? 1 : 0);
    }),
    { numRuns: 25, ...inject('fuzz') },
  ));
