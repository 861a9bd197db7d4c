import { MemoryApp } from '@computer-exec/testing';
import { GrantServer } from '../src/index.ts';

/** A clock that moves only when told to. Only `run` fires timers. */
export function manualClock() {
  const time = { wall: 1_700_000_000_000, monotonic: 0 };
  const timers = new Set();
  const pass = (ms) => {
    time.wall += ms;
    time.monotonic += ms;
  };
  return {
    timers,
    now: () => ({ ...time }),
    after(ms, callback) {
      const timer = { at: time.monotonic + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass,
    /** Forward, this is what sleep looks like. */
    moveWall(ms) {
      time.wall += ms;
    },
    run(ms) {
      pass(ms);
      for (const timer of [...timers]) if (timer.at <= time.monotonic && timers.delete(timer)) timer.callback();
    },
  };
}

export const settle = () => new Promise((resolve) => setImmediate(resolve));

export const codeOf = (promise) =>
  promise.then(
    () => 'ok',
    (error) => error.code ?? error,
  );

export function deferred() {
  let resolve = (_value) => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

export const form = () =>
  new MemoryApp({
    elements: [
      { role: 'button', label: 'Save' },
      { role: 'textbox', label: 'Name', value: '' },
      { role: 'text', label: 'Status', scroll: { x: 0, y: 0 } },
    ],
  });

export const on = ({ snapshotId, elements }, label, action = { kind: 'press' }) => ({
  ...action,
  snapshotId,
  elementRef: elements.find((element) => element.label === label).ref,
});

/** A server that has opted in, and a session in the mode. `host` is read at each call, so a test can change it. */
export function desk(overrides = {}) {
  const clock = manualClock();
  const asked = [];
  const host = { confirm: () => true, isIdle: () => true, hasQueuedPrompts: () => false, ...overrides };
  const server = new GrantServer({
    clock,
    confirm(request, signal) {
      asked.push({ ...request, signal });
      return host.confirm(request, signal);
    },
  });
  server.setEnabled(true);
  const app = form();
  function open(id) {
    const session = server.openSession(id, host);
    session.setMode(true);
    const desktop = session.connect('desktop');
    const request = (options = {}, driver = app) => session.request(driver, { proof: desktop.proof(), ...options });
    return { session, desktop, request, client: session.client };
  }
  return { clock, asked, host, server, app, open, ...open('one') };
}

export async function granted(overrides = {}) {
  const all = desk(overrides);
  await all.request();
  return { ...all, seen: await all.client.observe() };
}

/** Each way in which a grant ends, with the code that a later operation gets. */
export const ENDINGS = [
  ['a stop', 'no_grant', ({ session }) => session.stop()],
  ['opting out', 'no_grant', ({ server }) => server.setEnabled(false)],
  ['leaving the mode', 'no_grant', ({ session }) => session.setMode(false)],
  ['the loss of Desktop', 'no_grant', ({ desktop }) => desktop.close()],
  ['deleting the session', 'no_grant', ({ session }) => session.close()],
  ['reloading the session', 'no_grant', ({ open }) => void open('one')],
  ['time running out', 'grant_expired', ({ clock }) => clock.run(300_000)],
];
