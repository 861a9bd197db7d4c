// A page of 20,000 elements: the time of a press by query, and the host's memory.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { launchChromium } from '@computer-exec/driver-chromium';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { report } from '../report.mjs';
import { OUR_PRESS, partOf } from './stock.mjs';

const CHECK = `export async function run({ context: { program }, input }) {
  await program.waitFor({ text: 'Ordered ' + input + ';' });
}`;

/** A host on a stock list. `press` gives the milliseconds that the action took inside its function. */
export async function openStock(url) {
  const driver = await launchChromium({ url });
  const host = await openHost(driver, { 'press.ts': OUR_PRESS, 'check.ts': CHECK });
  return {
    call: host.call,
    press: async (round) => (await host.runner.execute('press.ts', partOf(round))).result,
    check: (round) => host.runner.execute('check.ts', partOf(round)),
    async close() {
      await host.close();
      await driver.close();
    },
  };
}

export async function measurePressGrowth(site) {
  const stocks = [];
  try {
    for (const size of [2_000, 20_000]) stocks.push(await openStock(site.stock(size)));
    const contenders = stocks.map(({ press, check }) => ({
      run: press,
      check: (_, round) => check(round),
      timeIn: (ms) => ms,
    }));
    const [small, large] = Object.values(await interleave(contenders, { rounds: 7 }));
    const work = 'One press by query, among 20,000 elements against 2,000';
    report.alone({ work, value: large / small, unit: 'times', atMost: 3, detail: `${small} ms, then ${large} ms` });
  } finally {
    await Promise.all(stocks.map((stock) => stock.close()));
  }
}

export async function measureMemory(site) {
  const program = fileURLToPath(new URL('peak-memory.mjs', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [program, site.stock(20_000)]);
  const value = Number(stdout) / 1e6;
  assert(value > 0, stdout);
  report.alone({ work: "The host's peak resident memory at 20,000 elements", value, unit: 'MB', atMost: 200 });
}
