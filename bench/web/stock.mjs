// A page of 2,000 elements: observing it, and pressing the button of one row.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { interleave } from '../measure.mjs';
import { report } from '../report.mjs';

export const OUR_PRESS = `export async function run({ context: { program }, input }) {
  const started = Date.now();
  await program.act({ kind: 'press', target: { role: 'button', within: { role: 'row', has: { label: input } } } });
  return Date.now() - started;
}`;

/** Each round has another row, far enough from the last to need scrolling. */
export const partOf = (round) => `Part ${1 + ((round * 137) % 400)}`;
const checkOrder = (text, round) => assert(text.includes(`Ordered ${partOf(round)};`), text.slice(0, 500));

/** The rows that are listed, and those that are summed up as out of view. */
function checkOurRows(text) {
  const [, outOfView] = /in table: (\d+) rows/.exec(text);
  assert.equal(text.match(/ row: /g).length + Number(outOfView), 400);
}
const checkTheirRows = (text) => assert.match(text, /"Part 400"/);

const peer = '@playwright/mcp';

async function measureLooks(ours, playwright, site) {
  const look = (before, check) =>
    interleave(
      {
        ours: { before, run: () => ours.call('computer_state'), check: check(checkOurRows) },
        theirs: { before, run: () => playwright.call('browser_snapshot'), check: check(checkTheirRows) },
      },
      { rounds: 11, warmUps: 3 },
    );
  const first = await look(
    () => site.instruct('reload'),
    (checkRows) => checkRows,
  );
  report.versus({ work: 'Observe 2,000 elements, newly loaded', peer, ...first, target: 2 });
  const later = await look(
    (round) => site.instruct(partOf(round + 100)),
    (checkRows) => (text, round) => {
      checkRows(text);
      checkOrder(text, round + 100);
    },
  );
  report.versus({ work: 'Observe them again, after a row has changed', peer, ...later, target: 2 });
  const same = await look(
    () => sleep(500),
    (checkRows) => checkRows,
  );
  report.versus({ work: 'Observe them again, unchanged', peer, ...same, target: 1 });
}

async function measurePresses(ours, playwright) {
  const snapshot = await playwright.call('browser_snapshot');
  const refIn = (part) => new RegExp(`"${part}"[^]*?button .*?ref=(\\w+)`).exec(snapshot)[1];
  const press = { run: (round) => ours.exec(OUR_PRESS, partOf(round)), check: checkOrder };
  const presses = await interleave(
    {
      inside: { ...press, timeIn: (text) => Number(/Result: (\d+)/.exec(text)[1]) },
      theirs: {
        run: (round) => playwright.call('browser_click', { target: refIn(partOf(round)) }),
        check: async (text, round) => checkOrder(await playwright.snapshotOf(text), round),
      },
      whole: { run: (round) => press.run(round + 50), check: (text, round) => press.check(text, round + 50) },
    },
    { rounds: 9 },
  );
  const { inside, whole, theirs } = presses;
  report.versus({ work: 'One press by query there, inside a function', ours: inside, peer, theirs, target: 3 });
  report.versus({ work: 'The same as a whole call, with its final observation', ours: whole, peer, theirs });
}

export async function measureStock(ours, playwright, site) {
  await measureLooks(ours, playwright, site);
  await measurePresses(ours, playwright);
}
