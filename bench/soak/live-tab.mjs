import { once } from 'node:events';
import { createServer } from 'node:http';
import { attachChromium } from '@computer-exec/driver-chromium';
import { openHost } from '../host.mjs';
import { startBrowser } from './browser.mjs';
import { exerciseLivePage, LEAST_APPLIED, LIVE_FILES, livePage, MOST_UNCERTAIN } from './live-page.mjs';
import { verdict } from './verdicts.mjs';

const SHOWN_PROBLEMS = 10;
/** A grant must outlast the actions, on a slow machine too. */
const ACTIONS_IN_GRANT = 1000;
/** Much of an action's time is spent waiting for the page's late answers. */
const TABS = 4;

/** Acts on the live page, in a Chromium tab that is never reloaded, and passes on the counts of each grant. */
async function soakTab({ actions, seed }, onCounts) {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(livePage(seed)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { endpoint, evaluate, close } = await startBrowser(`http://127.0.0.1:${server.address().port}/`);
  const driver = await attachChromium({ endpoint });
  try {
    for (let done = 0; done < actions; done += ACTIONS_IN_GRANT) {
      const host = await openHost(driver, LIVE_FILES);
      const part = { seed: `${seed} ${done}`, actions: Math.min(ACTIONS_IN_GRANT, actions - done) };
      onCounts(await exerciseLivePage({ runner: host.runner, evaluate, ...part }).finally(host.close));
    }
  } finally {
    await driver.close();
    await close();
    server.close();
  }
}

export async function soakLivePage({ actions, seed }) {
  const started = performance.now();
  const totals = { applied: 0, refused: 0, uncertain: 0, wrong: 0 };
  function add({ wrong, ...counts }) {
    for (const [outcome, count] of Object.entries(counts)) totals[outcome] += count;
    for (const problem of wrong) if (++totals.wrong <= SHOWN_PROBLEMS) console.log(`    ${problem}`);
    const summary = Object.entries(totals).map(([name, count]) => `${count} ${name}`);
    console.log(`  ${summary.join(', ')}; ${Math.round((performance.now() - started) / 1000)} s`);
  }
  const shareOf = (tab) => ({ actions: Math.floor((actions + tab) / TABS), seed: seed * TABS + tab });
  await Promise.all(Array.from({ length: TABS }, (_, tab) => soakTab(shareOf(tab), add)));
  verdict(totals.wrong === 0, `wrong reports: ${totals.wrong}`);
  verdict(
    totals.uncertain <= actions * MOST_UNCERTAIN,
    `uncertain: ${totals.uncertain} (at most ${MOST_UNCERTAIN * 100}%)`,
  );
  verdict(totals.applied >= actions * LEAST_APPLIED, `applied: ${totals.applied} (at least ${LEAST_APPLIED * 100}%)`);
}
