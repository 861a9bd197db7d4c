import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { launchAtspi, listAtspiWindows } from '@computer-exec/driver-atspi';
import { startHeadlessDesktop } from '@computer-exec/testing';
import { missingDesktopPackages } from '../../packages/driver-atspi/test/desktop-packages.mjs';
import { openHost } from '../host.mjs';
import { interleave } from '../measure.mjs';
import { importPeer } from '../peers/index.mjs';
import { report } from '../report.mjs';

const PEER = '@crowecawcaw/xa11y';
const FORM = fileURLToPath(new URL('native-form.py', import.meta.url));

const listOf = (count) => [
  ...['zenity', '--list', `--title=${count} rows`, '--column=Name', '--height=600'],
  ...Array.from({ length: count }, (_, index) => `Row ${index + 1}`),
];
const formOf = (count) => ['/usr/bin/python3', FORM, `${count} widgets`, String(count)];

/** Launches and grants each command's window for as long as `use` takes. */
async function withWindows(env, commands, use) {
  const closers = [];
  try {
    const windows = [];
    for (const command of commands) {
      const driver = await launchAtspi({ env, command });
      closers.unshift(() => driver.close());
      const host = await openHost(driver);
      closers.unshift(() => host.close());
      windows.push({
        observe: () => host.runner.observe(),
        act: ({ snapshotId }, { ref }, action) => host.session.client.act({ snapshotId, elementRef: ref, ...action }),
      });
    }
    await use(...windows);
  } finally {
    for (const close of closers) await close();
  }
}

const flatten = (node) => [node, ...node.children.flatMap(flatten)];
const find = (elements, wanted) =>
  elements.find((element) => Object.entries(wanted).every(([key, value]) => element[key] === value));

function assertHas(elements, ...wanted) {
  for (const one of wanted) assert(find(elements, one), `No element is like ${JSON.stringify(one)}.`);
}

/** The one application on the desktop, as the peer sees it. */
async function peerApplication(env) {
  const { App } = await importPeer(PEER);
  const { windows } = await listAtspiWindows({ env });
  return App.byPid(windows[0].pid);
}

/** Runs `change` once a round, before whichever contender comes first. */
function eachRound(change) {
  let done;
  return async (round) => {
    if (done !== round) await change(round);
    done = round;
  };
}

/** The peer has two calls that read a whole tree. Only `elements` gives states, but the faster one counts. */
async function compare({ work, target, rounds, warmUps }, env, window, { change, checkOurs, checkTheirs }) {
  const application = await peerApplication(env);
  const before = eachRound(change);
  const { ours, ...theirs } = await interleave(
    {
      ours: { before, run: window.observe, check: ({ elements }, round) => checkOurs(elements, round) },
      tree: { before, run: () => application.tree(), check: (tree, round) => checkTheirs(flatten(tree), round, false) },
      elements: {
        before,
        run: () => application.locator('*').elements(),
        check: (elements, round) => checkTheirs(elements, round, true),
      },
    },
    { rounds, warmUps },
  );
  const way = theirs.tree < theirs.elements ? 'tree' : 'elements';
  report.versus({ work, ours, peer: `${PEER} ${way}()`, theirs: theirs[way], target });
}

async function widgetFactory(env, window) {
  const first = await window.observe();
  const field = find(first.elements, { role: 'textbox', value: 'entry', enabled: true });
  const typed = (round) => ({ value: `Round ${round}` });
  const names = ['Page 1', 'togglebutton', 'checkbutton', 'Sans Regular', 'Andrea'];
  await compare({ work: 'Observe gtk3-widget-factory', target: 5, rounds: 11, warmUps: 1 }, env, window, {
    change: async (round) => window.act(await window.observe(), field, { kind: 'set_value', ...typed(round) }),
    checkOurs: (elements, round) => assertHas(elements, typed(round), ...names.map((label) => ({ label }))),
    checkTheirs: (elements, round) => assertHas(elements, typed(round), ...names.map((name) => ({ name }))),
  });
}

async function longList(env, window) {
  const chosen = (round) => `Row ${round + 2}`;
  await compare({ work: 'Observe a list of 2,000 rows', target: 50, rounds: 3, warmUps: 1 }, env, window, {
    async change(round) {
      const observation = await window.observe();
      await window.act(observation, find(observation.elements, { label: chosen(round) }), { kind: 'press' });
    },
    checkOurs: (elements, round) =>
      assertHas(
        elements,
        { label: 'Row 1', selected: false },
        { label: chosen(round), selected: true },
        { label: 'OK' },
      ),
    checkTheirs: (elements, round, hasStates) =>
      assertHas(elements, { name: 'Row 2000' }, { name: chosen(round), ...(hasStates && { selected: true }) }),
  });
}

async function scaling(env, work, commandOf, [few, many], expected) {
  await withWindows(env, [commandOf(few), commandOf(many)], async (...windows) => {
    const [small, large] = [few, many].map((count, index) => ({
      run: windows[index].observe,
      check: ({ elements }) => assertHas(elements, ...expected(count)),
    }));
    const times = await interleave({ small, large }, { rounds: 11, warmUps: 2 });
    const detail = `${times.small.toFixed(1)} ms, then ${times.large.toFixed(1)} ms`;
    report.alone({ work, value: times.large / times.small, unit: 'times as long', atMost: 10, detail });
  });
}

export async function measure() {
  const missing = process.platform === 'linux' ? missingDesktopPackages() : ['Linux'];
  if (missing.length > 0) return console.log(`  Not measured. It needs: ${missing.join(', ')}.`);

  const { env, close } = await startHeadlessDesktop();
  // The peer finds its desktop in this process's environment.
  const names = ['DISPLAY', 'DBUS_SESSION_BUS_ADDRESS', 'AT_SPI_BUS_ADDRESS', 'WAYLAND_DISPLAY', 'XDG_RUNTIME_DIR'];
  const original = { ...process.env };
  const takeFrom = (source) => {
    for (const name of names) {
      if (source[name] === undefined) delete process.env[name];
      else process.env[name] = source[name];
    }
  };
  takeFrom(env);
  try {
    await withWindows(env, [['gtk3-widget-factory']], (window) => widgetFactory(env, window));
    await withWindows(env, [listOf(2000)], (window) => longList(env, window));
    const inView = () => [{ label: 'Row 1' }, { label: 'Row 20' }];
    await scaling(env, 'From 200 rows to 2,000, with as many in view', listOf, [200, 2000], inView);
    await scaling(env, 'From 100 widgets to 1,000', formOf, [100, 1000], (count) => [
      { role: 'textbox', label: `Item ${count / 5}`, value: String(count / 5) },
      { role: 'checkbox', label: `Keep ${count / 5}` },
      { role: 'button', label: 'Edit', context: `Note ${count / 5}` },
    ]);
  } finally {
    takeFrom(original);
    await close();
  }
}
