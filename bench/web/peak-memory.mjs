// A host that does nothing but look at a stock list and press in it. Prints its peak resident memory, in bytes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openStock } from './large.mjs';

/** On Linux, `maxRSS` starts from the size of the parent process. */
function peakKiB() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

const stock = await openStock(process.argv[2]);
try {
  for (const round of [1, 2, 3]) {
    const { content, isError } = await stock.call('computer_state');
    assert(!isError, content[0].text);
    await stock.press(round);
    await stock.check(round);
  }
  console.log(peakKiB() * 1024);
} finally {
  await stock.close();
}
