// Many runs of every kind, each checked against the application's own state. Any breach gives the exit status 1.
import os from 'node:os';
import { openAgent } from './agent.mjs';
import { soakLivePage } from './live-tab.mjs';
import { createMemoryList } from './memory-list.mjs';
import { readOptions } from './options.mjs';
import { awaitRetirement } from './retirement.mjs';
import { soakInRounds } from './rounds.mjs';
import { openTabList } from './tab-list.mjs';
import { verdict } from './verdicts.mjs';
import { becomes, countChildren } from './vitals.mjs';

const { runs, runners, tabRuns, liveActions, seed, idle } = readOptions();
if (process.platform !== 'linux') {
  console.error('The soak counts descriptors and children in /proc, so it needs Linux.');
  process.exit(2);
}
console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, Node ${process.version}, seed ${seed}`);

const agents = await Promise.all(Array.from({ length: runners }, () => openAgent(createMemoryList())));
if (runs > 0) {
  console.log(`\n${runs} runs over ${runners} runners`);
  await soakInRounds({ agents, runs, seed });
}
const idleSince = performance.now();

if (tabRuns > 0) {
  console.log(`\n${tabRuns} runs in one tab`);
  const list = await openTabList();
  const agent = await openAgent(list);
  await soakInRounds({ agents: [agent], runs: tabRuns, seed, bystanders: agents, moreVitals: list.vitals });
  await agent.close();
  await list.close();
}

if (idle) {
  console.log(`\n${runners} idle runners`);
  await awaitRetirement({ agents, idleSince, seed, nextRun: runs });
}

if (liveActions > 0) {
  console.log(`\n${liveActions} actions on a live page`);
  await soakLivePage({ actions: liveActions, seed });
}

console.log('\nAfter closing');
await Promise.all(agents.map((agent) => agent.close()));
await becomes(() => countChildren() === 0, 10_000);
verdict(countChildren() === 0, `children: ${countChildren()}`);
console.log(process.exitCode ? '\nThe soak failed.' : '\nThe soak passed.');
