// A page of 20,000 elements: the time of a press by query, and the host's memory.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { launchChromium } from '@computer-exec/driver-chromium';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { report } from '../report.mjs';
import { startOurs } from './servers.mjs';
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

/** Enough for the heap to fill and be collected twice. */
export const MEMORY_ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** In MB. `maxRSS` would start from the size of the parent process. */
export const peakMemoryOf = (pid) =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6;

export async function measureMemory(site, executable) {
  if (process.platform !== 'linux') return console.log('  Memory is measured only on Linux.');
  const server = await startOurs(site.stock(20_000), executable);
  try {
    for (const round of MEMORY_ROUNDS) {
      await server.call('computer_state');
      await server.exec(OUR_PRESS, partOf(round));
      await server.exec(CHECK, partOf(round));
    }
    const work = "The MCP server's peak resident memory at 20,000 elements";
    report.alone({ work, value: peakMemoryOf(server.pid), unit: 'MB', atMost: 200 });
  } finally {
    await server.close();
  }
  const program = fileURLToPath(new URL('peak-memory.mjs', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [program, site.stock(20_000)]);
  assert(Number(stdout) > 0, stdout);
  report.alone({ work: "The same in a host with Node's default heap", value: Number(stdout), unit: 'MB', atMost: 200 });
}
