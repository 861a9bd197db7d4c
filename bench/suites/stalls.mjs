// The host's longest stall while computer_exec runs the worst that the limits allow.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { openHost } from '../host.mjs';
import { longestStall } from '../measure.mjs';
import { report } from '../report.mjs';
import { script } from '../script.mjs';
import { counter, invoices } from '../windows.mjs';

const KiB = 1024;
const AT_MOST_MS = 50;
/** How long a script that never ends is given. */
const RUNAWAY_MS = 1200;

const large = () => invoices(10_000);
const LONG_QUERY = `{ anyOf: Array.from({ length: 63 }, (_, n) => ({ role: 'listitem', text: 'nowhere ' + n })) }`;
const FAR_LABEL = `{ label: 'Ünlike any label '.repeat(900) }`;
const times64 = (call) => `Promise.allSettled(Array.from({ length: 64 }, () => ${call}))`;
const twoHelpers = (source) => ({ 'a.js': source, 'b.js': source });
const endless = (work, body, open = counter) => ({ work, body: `for (;;) ${body};`, open, endsIn: 'timeout' });

const JOBS = [
  endless('Endless loop', ''),
  endless('Flood of short logs', `logger.info('x')`),
  endless('Flood of long logs', `logger.info('語\\n'.repeat(20_000))`),
  endless('Flood of polls', 'signal.aborted'),
  endless('Flood of invalid actions', `await ${times64('program.act({ kind: "press" })')}`),
  endless(
    '64 outstanding actions with the longest values',
    `await ${times64(`program.act({ kind: 'set_value', target: { label: 'Add' }, value: '\\0'.repeat(16_384) })`)}`,
  ),
  endless('Observing 10,000 elements in a loop', 'await program.observe()', large),
  endless(
    '64 outstanding observations of 10,000 elements',
    `await ${times64('program.observe().then(() => {})')}`,
    large,
  ),
  endless('64-part queries on 10,000 elements', `await ${times64(`program.observe({ query: ${LONG_QUERY} })`)}`, large),
  endless(
    '64 waits for a long label that 10,000 elements lack',
    `await ${times64(`program.waitFor(${FAR_LABEL}, { timeoutMs: 0 })`)}`,
    large,
  ),
  endless('Acting on that label', `await program.act({ kind: 'press', target: ${FAR_LABEL} })`, large),
  {
    work: 'The largest input and result',
    body: 'return input;',
    args: { input: Array.from({ length: 85 * KiB }, () => ({})) },
  },
  {
    work: 'The largest source',
    body: `await import('./a.js'); await import('./b.js');`,
    files: twoHelpers(`const f=Date;${'f();'.repeat(63 * KiB)}`),
  },
  {
    work: 'The most exports',
    body: `if (input) await import('./all.js');`,
    files: {
      'all.js': `export { $0 } from './a.js'; export * from './b.js';`,
      ...twoHelpers(`const a=1;export{${Array.from({ length: 25_000 }, (_, n) => `a as $${n.toString(36)}`)}}`),
    },
  },
  {
    work: 'The largest screenshots',
    body: 'for (let n = 0; n < 3; n++) await program.observe({ includeScreenshot: true });',
    open: () => Object.assign(counter(), { image: randomBytes(6 * KiB * KiB).toString('base64') }),
    args: { includeScreenshot: true },
  },
  { work: 'Starting a child for each of 10 calls', body: '', calls: 10 },
];

async function endure({ work, body, open = counter, files, args, endsIn, calls = 1 }) {
  const host = await openHost(open(), { 'main.ts': script(body), ...files });
  const call = { scriptPath: 'main.ts', ...(endsIn && { timeoutMs: RUNAWAY_MS }), ...args };
  try {
    // An agent looks at the window before it writes a script.
    await host.call('computer_state');
    const value = await longestStall(async () => {
      for (let count = 0; count < calls; count++) {
        const { details } = await host.call('computer_exec', call);
        assert.equal(details.code, endsIn, details.message);
      }
    });
    report.alone({ work, value, atMost: AT_MOST_MS });
  } finally {
    await host.close();
  }
}

export async function measure() {
  for (const job of JOBS) await endure(job);
}
