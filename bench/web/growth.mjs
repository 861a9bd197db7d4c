// What a page's size costs the host, for the first observation of a document. The browser's own time is left out.
import assert from 'node:assert/strict';
import { launchChromium } from '@computer-exec/driver-chromium';
import { openHost } from '../host.mjs';
import { interleave, longestStall, median } from '../measure.mjs';
import { report } from '../report.mjs';

const SIZES = [2_000, 10_000, 20_000];

async function observeNew(url, size) {
  const driver = await launchChromium({ url });
  const host = await openHost(driver);
  try {
    const start = performance.eventLoopUtilization();
    const stallMs = await longestStall(async () =>
      assert.equal((await host.runner.observe()).elements.length, size + 4),
    );
    const { active, idle } = performance.eventLoopUtilization(start);
    return { stallMs, busyMs: active, wholeMs: active + idle };
  } finally {
    await host.close();
    await driver.close();
  }
}

export async function measureGrowth(site) {
  const results = SIZES.map(() => []);
  const contenders = SIZES.map((size, at) => ({
    run: () => observeNew(site.stock(size), size),
    check: (result, round) => round > 0 && results[at].push(result),
    timeIn: ({ busyMs }) => busyMs,
  }));
  const [small, , large] = Object.values(await interleave(contenders, { rounds: 5 }));
  const detail = `${Math.round(small)} ms, then ${Math.round(large)} ms`;
  const work = "The host's time to observe, 2,000 to 20,000 elements";
  report.alone({ work, value: large / small, unit: 'times', atMost: 12, detail });
  for (const [at, size] of SIZES.entries()) {
    const [value, whole] = ['stallMs', 'wholeMs'].map((key) => median(results[at].map((result) => result[key])));
    const work = `The host's longest stall for ${size.toLocaleString('en')} elements`;
    report.alone({ work, value, atMost: 50, detail: `in an observation of ${Math.round(whole)} ms` });
  }
}
