// A host that does nothing but look at a stock list and press in it. Prints its peak resident memory, in bytes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openStock } from './large.mjs';

/** Enough for the heap to fill and be collected twice. */
const ROUNDS = 8;

/** On Linux, `maxRSS` starts from the size of the parent process. */
function peakKiB() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

const stock = await openStock(process.argv[2]);
try {
  for (let round = 1; round <= ROUNDS; round++) {
    const { content, isError } = await stock.call('computer_state');
    assert(!isError, content[0].text);
    await stock.press(round);
    await stock.check(round);
  }
  console.log(peakKiB() * 1024);
} finally {
  await stock.close();
}
