// Longer: FUZZ_RUNS=2000 npm test -- e2e/fault-injection. One case again: FUZZ_SEED=17 FUZZ_RUNS=1.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ComputerUseError } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { host } from './fixture.ts';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.FUZZ_RUNS ?? 32) }, (_, index) => FIRST_SEED + index);

function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (bound) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;
    return (state >>> 8) % bound;
  };
  return { below, pick: (options) => options[below(options.length)] };
}

const ACTIONS = [
  { kind: 'press' },
  { kind: 'focus' },
  { kind: 'hover' },
  { kind: 'set_value', value: 'text' },
  { kind: 'press_key', key: 'Enter' },
  { kind: 'scroll', direction: 'down', amount: 'line' },
];

/** Action n goes to the element labelled n, so the application's record shows which ran and in what order. */
function plan({ below, pick }) {
  const elements = [];
  const statements = Array.from({ length: 3 + below(10) }, (_, index) => {
    const flaw = pick([
      ...Array(9).fill({}),
      { enabled: false },
      { coveredBy: 'a banner' },
      { onValue: (field) => Object.assign(field, { value: 'other' }) },
    ]);
    elements.push({ role: 'textbox', label: String(index), scroll: { x: 0, y: 0 }, ...flaw });
    const place = pick([
      `target: { label: '${index}' }, timeoutMs: ${pick([0, 15])}`,
      `snapshotId: seen.snapshotId, elementRef: seen.elements[${index}].ref`,
    ]);
    const act = `program.act({ ...${JSON.stringify(pick(ACTIONS))}, ${place} })`;
    const before = pick([
      '',
      '',
      'seen = await program.observe();',
      'seen = await program.observe().catch(() => seen);',
      'await program.sleep(2).catch(() => {});',
    ]);
    return (
      before +
      pick([
        `await ${act};`,
        `await ${act}.catch(() => {});`,
        `await ${act}.catch(() => {});`,
        `await ${act}.catch(() => {});`,
        `${act};`,
        `batch.push(${act});`,
      ])
    );
  });
  const ending = pick([
    '',
    '',
    'await Promise.all(batch);',
    'await Promise.allSettled(batch);',
    "throw new Error('Planned.');",
  ]);
  return {
    elements,
    body: ['let seen = await program.observe(); const batch = [];', ...statements, ending].join('\n'),
  };
}

/** The Node processes that this one has started, which are this test's own. */
async function workers() {
  const pids = (await readFile(`/proc/self/task/${process.pid}/children`, 'utf8')).split(' ').filter(Boolean);
  const commands = await Promise.all(pids.map((pid) => readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')));
  return pids.filter((_, index) => /worker\.c?js/.test(commands[index])).map(Number);
}

const FAULTS = ['cancel', 'deadline', 'expiry', 'stop', 'opt-out', 'mode', 'driver error', 'killed child'];

describe.skipIf(process.platform !== 'linux')('random scripts with a fault at a random point', () => {
  test.each(seeds)('seed %i is reported as the application recorded it', async (seed) => {
    const random = randomFrom(seed);
    const { below, pick } = random;
    const { elements, body } = plan(random);
    const kind = FAULTS[seed % FAULTS.length];
    const app = new MemoryApp({ elements });
    let slept = 0;
    // Its timers never fire, as on a machine that sleeps: expiry has to be noticed by the operations themselves.
    const clock = { now: () => ({ wall: slept, monotonic: 0 }), after: () => () => {} };
    const { session, runner, run } = await host({ app, clock, trusted: below(4) === 0 });

    const cancel = new AbortController();
    let appliedWhenAuthorityEnded: number | undefined;
    const ending = (end) => () => {
      appliedWhenAuthorityEnded = app.applied.length;
      end();
    };
    const strike = {
      cancel: ending(() => cancel.abort()),
      expiry: ending(() => (slept = 600_000)),
      stop: ending(() => session.stop()),
      'opt-out': ending(() => session.setEnabled(false)),
      mode: ending(() => session.setMode(false)),
      'killed child': async () => {
        for (const pid of await workers()) process.kill(pid, 'SIGKILL');
      },
    }[kind];
    let struck: Promise<unknown> | undefined;
    const lateBy = pick([undefined, undefined, 0, 3]);
    app.inject({
      at: pick(['observe', 'beforeAction', 'afterAction', 'afterAction']),
      skip: below(4),
      run: () => {
        struck = lateBy === undefined ? strike?.() : sleep(lateBy).then(strike);
      },
      delayMs: kind === 'deadline' ? 1500 : pick([undefined, 1, 10, 60]),
      ignoreAbort: below(2) === 0,
      error:
        kind === 'driver error'
          ? pick([
              new Error('Broken'),
              'a string',
              new ComputerUseError('target_lost', 'Gone.'),
              new ComputerUseError('not_actionable', 'Busy.'),
            ])
          : undefined,
    });

    const inFlight = new Set();
    let overlapped = false;
    const act = app.act.bind(app);
    app.act = (request, signal) => {
      overlapped ||= inFlight.size > 0;
      const call = act(request, signal).finally(() => inFlight.delete(call));
      inFlight.add(call);
      return call;
    };

    const report = await run(body, { signal: cancel.signal, timeoutMs: kind === 'deadline' ? 1200 : 20_000 }).then(
      ({ actions, metrics }) => ({
        actions,
        completedActions: metrics.actions,
        outcomeUncertain: false,
        code: undefined,
      }),
      (error) => error,
    );
    const appliedAtReport = app.applied.length;
    if (report.outcomeUncertain)
      await expect(runner.act({ kind: 'press', target: { label: '0' } })).rejects.toMatchObject({
        code: 'observe_first',
      });
    await Promise.allSettled([struck, ...inFlight]);

    const applied = app.applied.map(({ label }) => Number(label));
    const withOutcome = (wanted) => report.actions.flatMap(({ outcome }, index) => (outcome === wanted ? index : []));
    const [acknowledged, doubtful] = [withOutcome('applied'), withOutcome('uncertain')];
    const story = `${kind} → ${report.code}\n${body}\n${JSON.stringify(report.actions)}`;
    expect(applied, story).toEqual([...new Set(applied)].sort((a, b) => a - b));
    expect([acknowledged, [...acknowledged, ...doubtful]], story).toContainEqual(applied);
    expect(report.completedActions, story).toBe(acknowledged.length);
    expect(doubtful.length, story).toBe(report.outcomeUncertain ? 1 : 0);
    expect(applied.length, story).toBe(appliedWhenAuthorityEnded ?? appliedAtReport);
    expect(overlapped, story).toBe(false);
    if (kind !== 'killed child') expect(report.code, story).not.toBe('worker_crashed');
  });
});
