// The sandbox against `run`. Both get the same function body, and the same application behind `program`.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { importPeer } from '../peers/index.mjs';
import { report } from '../report.mjs';
import { counter, invoices } from '../windows.mjs';

const PAUSE_MS = 1000;
const BURST = 20;

const TRIVIAL = {
  work: 'Trivial .ts function, calls a second apart',
  rounds: 15,
  open: counter,
  body: `const terms: number[] = [1, 2, 3];
    return terms.reduce((sum: number, term: number) => sum + term, 0);`,
  check: (result) => assert.equal(result, 6),
};

const OPERATIONS = {
  work: '1,000 operations in one function',
  rounds: 5,
  open: counter,
  limits: { maxBridgeRequests: 1000 },
  body: `let seen: string = '';
    for (let round = 0; round < 500; round++) {
      const { snapshotId, elements } = await program.observe();
      seen = elements[1].label;
      await program.act({ kind: 'press', snapshotId, elementRef: elements[0].ref });
    }
    return seen;`,
  check(result, app, round) {
    assert.equal(app.applied.length, 500 * (round + 1));
    assert.equal(result, String(app.applied.length - 1));
  },
};

const ELEMENTS = {
  work: 'Deliver 2,000 elements to a function',
  rounds: 5,
  open: () => invoices(2000),
  body: `const { elements } = await program.observe();
    const buttons: unknown[] = elements.filter((element) => element.actions.includes('press'));
    return [elements.length, buttons.length, elements.at(-1)];`,
  async check(result, app) {
    assert.deepEqual(result, [2000, 1000, (await app.observe()).elements.at(-1)]);
  },
};

/** What `program` does for the application, with no grant, check or record. */
function bareProgram(app) {
  const { signal } = new AbortController();
  let latest;
  let count = 0;
  return {
    async observe() {
      latest = await app.observe(signal);
      const { generation, ...content } = latest;
      return { runId: 'bench', snapshotId: `s${++count}`, targetGeneration: generation, ...content };
    },
    async act({ snapshotId: _snapshotId, elementRef, ...action }) {
      const element = latest.elements.find(({ ref }) => ref === elementRef);
      await app.act({ action, element, generation: latest.generation, beforeSend() {} }, signal);
      return { applied: true };
    },
  };
}

/** Gives `use` the two contenders for this work, each with an application of its own. */
async function withContenders({ open, body, limits, check }, use) {
  const { run } = await importPeer('run');
  const [ourApp, theirApp] = [open(), open()];
  const host = await openHost(ourApp, { 'main.ts': `export async function run({ context: { program } }) {${body}}` });
  const hostFunctions = { program: bareProgram(theirApp) };
  try {
    return await use({
      ours: {
        run: () => host.runner.execute('main.ts'),
        check: ({ result }, round) => check(result, ourApp, round),
      },
      theirs: {
        run: () => run({ source: body, hostFunctions, limits }),
        check: ({ value }, round) => check(value, theirApp, round),
      },
    });
  } finally {
    await host.close();
  }
}

const mapBoth = ({ ours, theirs }, change) => ({ ours: change(ours), theirs: change(theirs) });

async function apart(job) {
  const paused = (contender) => ({ ...contender, before: () => sleep(PAUSE_MS) });
  const times = await withContenders(job, (both) => interleave(mapBoth(both, paused), { rounds: job.rounds }));
  report.versus({ work: job.work, peer: 'run', target: 2, ...times });
}

async function backToBack() {
  const burst = ({ run, check }) => ({
    async run() {
      const results = [];
      while (results.length < BURST) results.push(await run());
      return results;
    },
    check: (results) => results.map(check),
  });
  const times = await withContenders(TRIVIAL, (both) => interleave(mapBoth(both, burst), { rounds: 3, warmUps: 0 }));
  const rate = (ms) => (BURST * 1000) / ms;
  const detail = `run, which keeps its worker thread: ${Math.round(rate(times.theirs))} calls/s`;
  report.alone({ work: 'Trivial calls back to back', value: rate(times.ours), unit: 'calls/s', detail });
}

export async function measure() {
  for (const job of [TRIVIAL, OPERATIONS, ELEMENTS]) await apart(job);
  await backToBack();
}
