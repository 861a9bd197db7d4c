// LibreOffice Calc, on the sheet of 200 rows that the jobs use.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchAtspi, listAtspiWindows } from '@computer-exec/driver-atspi';
import { start } from '../../jobs/applications/calc.mjs';
import { whySkipped } from '../../jobs/install.mjs';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { report } from '../report.mjs';

const SCRIPTS = {
  'read.ts': `export const run = async ({ context: { program } }) => (await program.readTable({ role: 'table' })).rows;`,
  'fill.ts': `export async function run({ context: { program }, input }) {
    for (const [label, value] of input) await program.act({ kind: 'set_value', target: { role: 'cell', label }, value });
  }`,
};
/** So that neither application is timed while the other still draws. */
const REST_MS = 500;
const READING_MS = 60_000;
/** After this, LibreOffice has to make each cell's object anew. */
const OBJECTS_GONE_MS = 16_000;

const residentMb = (pid) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
const valueAt = ({ elements }, address) => elements.find(({ label }) => label === address)?.value;

async function measureWith(calc, factory, env) {
  const fill = (cells) => calc.runner.execute('fill.ts', cells);
  const observe = () => calc.runner.observe();
  const rest = () => sleep(REST_MS);
  const change = (round) => fill([['B2', `Round ${round}`]]).then(rest);
  const times = await interleave(
    {
      factory: {
        before: rest,
        run: () => factory.runner.observe(),
        check: ({ elements }) => assert(elements.length > 50),
      },
      changed: {
        before: change,
        run: observe,
        check: (seen, round) => assert.equal(valueAt(seen, 'B2'), `Round ${round}`),
      },
    },
    { rounds: 9 },
  );
  const detail = `${Math.round(times.changed)} ms against ${Math.round(times.factory)}`;
  const work = 'Observe Calc after a change, against gtk3-widget-factory';
  report.alone({ work, value: times.changed / times.factory, unit: 'times', atMost: 5, detail });

  const cellsOf = (round) => Array.from({ length: 20 }, (_, at) => [`H${at + 2}`, `Note ${round}.${at}`]);
  const { read, filled } = await interleave(
    {
      read: {
        before: async (round) => Promise.all([change(round), sleep(OBJECTS_GONE_MS)]),
        run: () => calc.runner.execute('read.ts', null),
        check: ({ result }, round) =>
          assert.deepEqual([result.length, result[1][1], result[200][7]], [201, `Round ${round}`, 'Room 300']),
      },
      filled: {
        run: (round) => fill(cellsOf(round)),
        check: ({ observation }, round) => assert.equal(valueAt(observation, 'H21'), `Note ${round}.19`),
      },
    },
    { rounds: 3, warmUps: 0 },
  );
  report.alone({ work: 'Read 200 rows of 8 columns after a change, as a whole call', value: read, atMost: 5000 });
  report.alone({ work: 'Fill 20 cells, as a whole call', value: filled, atMost: 10_000 });

  const { pid } = (await listAtspiWindows({ env })).windows.find(({ title }) => title.includes('Calc'));
  const growthIn = async (ms, read) => {
    const before = residentMb(pid);
    let rounds = 0;
    for (const until = Date.now() + ms; Date.now() < until; rounds++) await read();
    return { value: residentMb(pid) - before, rounds };
  };
  await growthIn(OBJECTS_GONE_MS, observe);
  const still = await growthIn(READING_MS, observe);
  const minute = "Calc's growth in a minute of observing a still sheet";
  report.alone({ work: minute, value: still.value, unit: 'MB', atMost: 2, detail: `${still.rounds} times` });
  const whole = await growthIn(OBJECTS_GONE_MS, () => calc.runner.execute('read.ts', null));
  report.alone({ work: "Calc's growth for each reading of all rows", value: whole.value / whole.rounds, unit: 'MB' });
}

export async function measure() {
  const reason = whySkipped('calc');
  if (reason) return console.log(`  Not measured: ${reason}. \`npm run jobs -- calc\` installs it.`);
  const home = await mkdtemp(path.join(tmpdir(), 'computer-exec-bench-'));
  const { app, env, stop } = await start({ home });
  const closers = [stop, () => rm(home, { recursive: true })];
  try {
    const hosts = [];
    for (const command of [app, 'gtk3-widget-factory']) {
      const driver = await launchAtspi({ env, command });
      const host = await openHost(driver, SCRIPTS);
      closers.unshift(host.close, driver.close);
      hosts.push(host);
    }
    await measureWith(...hosts, env);
  } finally {
    for (const close of closers) await close();
  }
}
