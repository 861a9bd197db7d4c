// Each work at one size and at ten times that size, through the tools. Start-up is not subtracted.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { report } from '../report.mjs';
import { script } from '../script.mjs';
import { counter, invoices } from '../windows.mjs';

/** "About ten times", with room for noise and for the processor's caches. */
const AT_MOST = 12;
/** Long enough for the next child to be ready, so that its start does not hide what grows. */
const SPARE_READY_MS = 800;

const lastRow = (size) => size / 4 - 1;
const onElements = (work, tool, args, check) => ({
  work,
  small: 1000,
  unit: 'elements',
  open: invoices,
  tool,
  args,
  check,
});
const inScript = (job) => ({ tool: 'computer_exec', args: (size) => ({ scriptPath: 'main.ts', input: size }), ...job });

/** A module of about this many KiB, whose `total` calls each of its functions. */
function helperOf(kib) {
  const names = Array.from({ length: kib * 8 }, (_, index) => `step${index}`);
  const define = (name) =>
    `function ${name}(sum: number, options: { by?: number } = {}): number {\n  return sum + (options.by ?? 1);\n}\n`;
  return `${names.map(define).join('')}export const total = [${names}].reduce((sum, step) => step(sum), 0);`;
}

const JOBS = [
  onElements(
    'computer_state',
    'computer_state',
    () => ({}),
    ({ elements }, size) => assert.equal(elements.length, size),
  ),
  onElements(
    'computer_state with a nested query',
    'computer_state',
    (size) => ({ query: { role: 'checkbox', within: { role: 'listitem', has: { text: `open ${lastRow(size)}` } } } }),
    ({ elements }) => assert.equal(elements.length, 1),
  ),
  onElements(
    'computer_action by query',
    'computer_action',
    (size) => ({ kind: 'press', target: { label: `Open ${lastRow(size)}` } }),
    (_details, size, app) => assert.equal(app.applied.at(-1).label, `Open ${lastRow(size)}`),
  ),
  onElements(
    'A query that finds only near labels',
    'computer_action',
    () => ({ kind: 'press', target: { label: 'Opne 7' }, timeoutMs: 0 }),
    ({ code, message }) => assert.match(`${code} ${message}`, /^not_found .*"Open 7"/),
  ),
  inScript({
    work: 'A function that observes',
    small: 1000,
    unit: 'elements',
    open: invoices,
    files: () => ({ 'main.ts': script('return (await program.observe()).elements.length;') }),
    check: ({ result }, size) => assert.equal(result, size),
  }),
  inScript({
    work: 'A function that acts by query',
    small: 250,
    unit: 'operations',
    open: counter,
    files: () => ({
      'main.ts': script(
        `for (let n = 0; n < input; n++) await program.act({ kind: 'press', target: { label: 'Add' } });`,
      ),
    }),
    check: ({ message }, size, app) => assert.equal(app.applied.splice(0).length, size, message),
  }),
  inScript({
    work: 'Loading',
    small: 50,
    unit: 'KiB of source',
    open: counter,
    files: (size) => ({
      'main.ts': `import { total as a } from './a.ts'; import { total as b } from './b.ts'; ${script('return a + b;')}`,
      'a.ts': helperOf(size / 2),
      'b.ts': helperOf(size / 2),
    }),
    check: ({ result }, size) => assert.equal(result, size * 8),
  }),
];

async function compare({ work, small, unit, open, files, tool, args, check }) {
  const hosts = [];
  async function contender(size) {
    const app = open(size);
    const host = await openHost(app, files?.(size));
    hosts.push(host);
    return {
      before: () => files && sleep(SPARE_READY_MS),
      run: () => host.call(tool, args(size)),
      check: ({ details }) => check(details, size, app),
    };
  }
  try {
    const both = { one: await contender(small), ten: await contender(10 * small) };
    await sleep(SPARE_READY_MS);
    const { one, ten } = await interleave(both, files ? { rounds: 3 } : { rounds: 9, warmUps: 3 });
    const detail = `${one.toFixed(1)} ms, then ${ten.toFixed(1)} ms`;
    const sizes = [small, 10 * small].map((size) => size.toLocaleString('en')).join(' to ');
    report.alone({ work: `${work}, ${sizes} ${unit}`, value: ten / one, unit: 'times', atMost: AT_MOST, detail });
  } finally {
    for (const host of hosts) await host.close();
  }
}

export async function measure() {
  for (const job of JOBS) await compare(job);
}
