import { parseArgs } from 'node:util';

const USAGE = `npm run soak -- [options]
  --runs N          mixed runs on in-memory applications (2000)
  --runners N       how many runners share them, at once (16)
  --tab-runs N      runs in one Chromium tab (500)
  --live-actions N  actions on a page whose rows keep changing (20000)
  --seed N          chooses the runs (1)
  --no-idle         does not wait the five minutes after which idle spares retire
  --only-live       leaves out everything but the live actions`;

const COUNTS = { runs: 2000, runners: 16, 'tab-runs': 500, 'live-actions': 20_000, seed: 1 };
const FLAGS = { 'no-idle': { type: 'boolean' }, 'only-live': { type: 'boolean' } };

/** The command line's options. Ends the process if they are wrong. */
export function readOptions() {
  try {
    const counts = Object.entries(COUNTS).map(([name, value]) => [name, { type: 'string', default: String(value) }]);
    const { values } = parseArgs({ options: { ...Object.fromEntries(counts), ...FLAGS } });
    const count = (name, least = 0) => {
      if (/^\d+$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
      throw new Error(`--${name} must be a whole number, ${least} or more.`);
    };
    return {
      runs: count('runs'),
      runners: count('runners', 1),
      tabRuns: count('tab-runs'),
      liveActions: count('live-actions'),
      seed: count('seed'),
      idle: !values['no-idle'],
      ...(values['only-live'] && { runs: 0, runners: 0, tabRuns: 0, idle: false }),
    };
  } catch ({ message }) {
    console.error(`${message}\n\n${USAGE}`);
    process.exit(2);
  }
}
