// A host that does nothing but look at a stock list and press in it. Prints its peak resident memory, in MB.
import assert from 'node:assert/strict';
import { MEMORY_ROUNDS, openStock, peakMemoryOf } from './large.mjs';

const stock = await openStock(process.argv[2]);
try {
  for (const round of MEMORY_ROUNDS) {
    const { content, isError } = await stock.call('computer_state');
    assert(!isError, content[0].text);
    await stock.press(round);
    await stock.check(round);
  }
  console.log(peakMemoryOf(process.pid));
} finally {
  await stock.close();
}
