// TodoMVC: add 20 todos, and complete every second one.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { attachChromium } from '@computer-exec/driver-chromium';
import WebSocket from 'ws';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { report } from '../report.mjs';
import { startBrowser } from '../soak/browser.mjs';
import { startOurs, startPlaywright } from './servers.mjs';

const TITLES = Array.from({ length: 20 }, (_, index) => `Todo ${index + 1}`);
const COMPLETED = TITLES.filter((_, index) => index % 2 === 1);
/** A model takes at least this long to write its call. */
const THINKING_MS = 1000;

export const OUR_JOB = `export async function run({ context: { program } }) {
  const target = { role: 'textbox', label: 'What needs to be done?' };
  for (let n = 1; n <= 20; n++) {
    await program.act({ kind: 'set_value', target, value: 'Todo ' + n });
    await program.act({ kind: 'press_key', target, key: 'Enter' });
  }
  for (let n = 2; n <= 20; n += 2) {
    const within = { role: 'listitem', has: { label: 'Todo ' + n } };
    await program.act({ kind: 'press', target: { role: 'checkbox', within } });
  }
}`;

export const OUR_RESET = `export async function run({ context: { program } }) {
  if ((await program.observe({ query: { role: 'checkbox' } })).elements.length === 0) return;
  await program.act({ kind: 'press', target: { role: 'checkbox', nth: 0 } });
  await program.act({ kind: 'press', target: { role: 'button', text: 'Clear completed' } });
}`;

const THEIR_JOB = `async (page) => {
  const field = page.getByRole('textbox', { name: 'What needs to be done?' });
  for (let n = 1; n <= 20; n++) {
    await field.fill('Todo ' + n);
    await field.press('Enter');
  }
  for (let n = 2; n <= 20; n += 2) {
    const has = page.getByText('Todo ' + n, { exact: true });
    await page.getByRole('listitem').filter({ has }).getByRole('checkbox').click();
  }
}`;

async function stepByStep(playwright) {
  let snapshot = await playwright.call('browser_snapshot');
  const step = async (name, args) => {
    snapshot = await playwright.snapshotOf(await playwright.call(name, args));
  };
  const refAt = (pattern) => new RegExp(pattern).exec(snapshot)[1];
  for (const text of TITLES) await step('browser_type', { target: refAt('textbox .*ref=(\\w+)'), text, submit: true });
  for (const title of COMPLETED)
    await step('browser_click', { target: refAt(`checkbox .*ref=(\\w+).*\n.*${title}\n`) });
  return snapshot;
}

/** Each matches a check box, whether it is checked, and its todo's title. */
const OUR_ROW = /checkbox(?<state>.*), text "(?<title>Todo \d+)"/g;
const THEIR_ROW = /checkbox(?<state>.*)\n.*: (?<title>Todo \d+)\n/g;

const ALL_ITEMS = { query: { role: 'listitem' } };

function checkList(text, row) {
  const rows = [...text.matchAll(row)].map(({ groups }) => [groups.title, /\bchecked/.test(groups.state)]);
  const wanted = TITLES.map((title) => [title, COMPLETED.includes(title)]);
  assert.deepEqual(rows, wanted);
}

export const checkOurs = async (server) => checkList(await server.call('computer_state', ALL_ITEMS), OUR_ROW);
const checkTheirs = async (server) => checkList(await server.call('browser_snapshot'), THEIR_ROW);

export async function measureTodos(ours, playwright, url) {
  const texts = {};
  /** Also notes how much text the job took. */
  const contender = (name, server, { reset, run, check }) => ({
    async before() {
      await reset();
      await sleep(THINKING_MS);
      server.textBytes = 0;
    },
    run,
    async check() {
      texts[name] = server.textBytes / 1024;
      await check(server);
    },
  });
  const theirs = {
    async reset() {
      await playwright.call('browser_evaluate', { function: '() => localStorage.clear()' });
      await playwright.call('browser_navigate', { url });
    },
    check: checkTheirs,
  };
  const times = await interleave(
    {
      ours: contender('ours', ours, {
        reset: () => ours.exec(OUR_RESET),
        run: () => ours.exec(OUR_JOB),
        check: checkOurs,
      }),
      steps: contender('steps', playwright, { ...theirs, run: () => stepByStep(playwright) }),
      code: contender('code', playwright, {
        ...theirs,
        run: () => playwright.call('browser_run_code_unsafe', { code: THEIR_JOB }),
      }),
    },
    { rounds: 5 },
  );
  const [work, steps] = ['TodoMVC: add 20, complete 10', '@playwright/mcp step by step'];
  report.versus({ work, ours: times.ours, peer: steps, theirs: times.steps, target: 12 });
  report.versus({ work: 'Its text', ours: texts.ours, peer: steps, theirs: texts.steps, unit: 'KiB', target: 10 });
  report.versus({ work, ours: times.ours, peer: 'its code tool', theirs: times.code, target: 1.5 });
}

/** The same job as the first that a server is given, with a new server and browser in every round. */
export async function measureFirstTodos(url, executable) {
  let server;
  const contender = (start, run, check) => ({
    async before() {
      await server?.close();
      server = await start(url, executable);
      await sleep(THINKING_MS);
    },
    run,
    check: () => check(server),
  });
  const contenders = {
    ours: contender(startOurs, () => server.exec(OUR_JOB), checkOurs),
    theirs: contender(startPlaywright, () => server.call('browser_run_code_unsafe', { code: THEIR_JOB }), checkTheirs),
  };
  const times = await interleave(contenders, { rounds: 5, warmUps: 0 }).finally(() => server?.close());
  report.versus({ work: "The same, as a server's first job", peer: 'its code tool', ...times, target: 1.5 });
}

/** Counts the messages that this process sends over WebSockets during the work. */
async function countSends(work) {
  const { send } = WebSocket.prototype;
  let sends = 0;
  WebSocket.prototype.send = function (...args) {
    sends++;
    return send.apply(this, args);
  };
  await work().finally(() => Object.assign(WebSocket.prototype, { send }));
  assert(sends > 0, 'The driver does not use this copy of ws, so its commands were not counted.');
  return sends;
}

/** The protocol commands of a tab's first job, its final observation included. */
export async function measureCommands(url) {
  const browser = await startBrowser(url);
  const driver = await attachChromium({ endpoint: browser.endpoint });
  const host = await openHost(driver, { 'job.ts': OUR_JOB });
  try {
    const commands = await countSends(() => host.call('computer_exec', { scriptPath: 'job.ts' }));
    checkList((await host.call('computer_state', ALL_ITEMS)).content[0].text, OUR_ROW);
    const actions = TITLES.length * 2 + COMPLETED.length;
    const detail = `${commands} for ${actions} actions`;
    report.alone({ work: 'Its protocol commands', value: commands / actions, unit: 'an action', atMost: 10, detail });
  } finally {
    await host.close();
    await driver.close();
    await browser.close();
  }
}
