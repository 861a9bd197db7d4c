// What `--record` costs: the same work with and without it, and a long run's file.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { launchAtspi } from '@computer-exec/driver-atspi';
import { findChromium, launchChromium } from '@computer-exec/driver-chromium';
import { readRecording } from '@computer-exec/replay';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { missingDesktopPackages } from '../../packages/driver-atspi/test/desktop-packages.mjs';
import { openHost } from '../host.mjs';
import { interleave, longestStall } from '../measure.mjs';
import { report } from '../report.mjs';
import { serveSite } from '../web/site.mjs';
import { checkOurs, OUR_JOB, OUR_RESET } from '../web/todos.mjs';

const MiB = 2 ** 20;

const job = (body) => `export async function run({ context: { program }, input }) {\n${body}\n}`;
/** No two of its pictures are alike. */
const LONG_JOB = job(`for (let n = 1; n <= 1000; n++)
  await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'What needs to be done?' }, value: 'Step ' + n });`);
const OPEN = job(`await program.act({ kind: 'navigate', url: input });
  await program.waitFor({ label: 'The window before step 1' }, { timeoutMs: 30000 });`);

/** A host on the window, and a second runner on its grant that records. */
async function withHost(opening, files, recordDir, work) {
  const driver = await opening;
  const host = await openHost(driver, files);
  const saved = [];
  const onRecorded = ({ file, problem }) => saved.push(file ?? assert.fail(problem));
  const recording = new ComputerScriptRunner({
    client: host.session.client,
    scriptRoot: host.root,
    recordDir,
    onRecorded,
  });
  try {
    return await work({ ...host, recording, latest: () => saved.at(-1) });
  } finally {
    await Promise.all([recording.close(), host.close()]);
    await driver.close();
  }
}

async function compare(work, { runner, recording, latest }, { before, check, input }) {
  const contender = (one) => ({ before, run: () => one.execute('job.ts', input), check });
  const times = await interleave({ plain: contender(runner), recorded: contender(recording) }, { rounds: 5 });
  const { data } = readRecording(await readFile(latest(), 'utf8'));
  assert(data.steps.every((step) => data.frames[step.before].picture && data.frames[step.after].picture));
  const [plain, recorded] = [times.plain, times.recorded].map(Math.round);
  const size = ((await stat(latest())).size / MiB).toFixed(1);
  const detail = `${data.stepCount} steps in ${recorded} ms, against ${plain} ms; a file of ${size} MiB`;
  report.alone({ work, value: (recorded - plain) / data.stepCount, unit: 'ms more for each step', detail });
}

function memoryInUse() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MiB;
}

async function longRun({ recording, latest }) {
  const before = memoryInUse();
  let kept;
  const onRecording = (one) => {
    kept = one;
  };
  const stall = await longestStall(() =>
    recording.execute('long.ts', undefined, undefined, { timeoutMs: 600_000, onRecording }),
  );
  const grown = memoryInUse() - before;
  const { frames, stepCount } = kept.data();
  assert.equal(stepCount, 1000);
  const detail = `${Object.values(frames).filter(({ picture }) => picture).length} pictures kept`;
  report.alone({
    work: 'The file of 1,000 steps',
    value: (await stat(latest())).size / MiB,
    unit: 'MiB',
    atMost: 40,
    detail,
  });
  report.alone({ work: "The host's memory for it", value: grown, unit: 'MiB', atMost: 40 });
  report.alone({ work: "The host's longest stall meanwhile", value: stall });
  return pathToFileURL(latest()).href;
}

async function onPages(recordDir) {
  const site = await serveSite();
  const files = { 'job.ts': OUR_JOB, 'reset.ts': OUR_RESET, 'long.ts': LONG_JOB };
  const url = await withHost(launchChromium({ url: site.todos }), files, recordDir, async (host) => {
    const call = async (...args) => (await host.call(...args)).content[0].text;
    await compare('TodoMVC', host, { before: () => host.runner.execute('reset.ts'), check: () => checkOurs({ call }) });
    return longRun(host);
  }).finally(site.close);
  await withHost(launchChromium({ url }), { 'open.ts': OPEN }, recordDir, async ({ runner }) => {
    const open = {
      run: () => runner.execute('open.ts', url),
      check: ({ metrics }) => assert.equal(metrics.actions, 1),
    };
    const times = await interleave({ open }, { rounds: 5 });
    report.alone({ work: 'Loading all of it, and showing its first picture', value: times.open, atMost: 2000 });
  });
}

async function onDesktop(recordDir) {
  const { env, close } = await startHeadlessDesktop();
  const source = await readFile(new URL('../../examples/native/calculate.ts', import.meta.url), 'utf8');
  await withHost(launchAtspi({ command: 'gnome-calculator', env }), { 'job.ts': source }, recordDir, (host) =>
    compare('gnome-calculator', host, { input: '112×34', check: ({ result }) => assert.equal(result, '3808') }),
  ).finally(close);
}

export async function measure() {
  const recordDir = await mkdtemp(path.join(tmpdir(), 'computer-exec-bench-'));
  try {
    if (await findChromium()) await onPages(recordDir);
    else console.log('  Pages are not measured: there is no Chromium.');
    const missing = process.platform === 'linux' ? missingDesktopPackages() : ['Linux'];
    if (missing.length === 0) await onDesktop(recordDir);
    else console.log(`  A native window is not measured. It needs: ${missing.join(', ')}.`);
  } finally {
    await rm(recordDir, { recursive: true });
  }
}
