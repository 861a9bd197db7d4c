import { expect, test } from 'vitest';
import { codeOf, deferred, form, manualClock, on, settle } from '../test/fixture.ts';
import { GrantServer } from './index.ts';

// FUZZ_RUNS sets how many seeds are tried, and FUZZ_SEED the first. A failure names its seed and its steps.
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 15);
const STEPS = 200;

function picker(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (options) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return options[Math.floor((state / 2 ** 32) * options.length)];
  };
}

/** Plays random events on a real server and on a model, comparing the two after each. Adds outcomes to `reached`. */
async function play(seed, reached) {
  const pick = picker(seed);
  const clock = manualClock();
  const apps = [form(), form()];
  const presses = new Map(apps.map((app) => [app, 0]));
  const questions = [];
  const server = new GrantServer({
    clock,
    confirm: () => questions[questions.push(deferred()) - 1].promise,
  });
  const steps = [];
  const requests = [];
  let enabled = false;
  let now = 0;

  // Each seat holds a real session, and beside it what the model believes of it.
  const seats = ['a', 'b', 'c'].map((id) => ({ id, claimed: false, idle: true, outsiders: [] }));
  const answer = (seat, outcome) => {
    if (seat.pending) seat.pending.expected = outcome;
    seat.pending = undefined;
  };
  const revoke = (seat, outcome) => {
    answer(seat, outcome);
    seat.grant = undefined;
  };
  const isTaken = (seat, app) => seats.some((other) => other !== seat && other.grant?.app === app);
  function reload(seat) {
    revoke(seat, 'not_enabled');
    seat.session = server.openSession(seat.id, { isIdle: () => seat.idle });
    Object.assign(seat, { mode: false, owned: false, outsiders: [] });
  }
  function age(ms) {
    now += ms;
    for (const seat of seats) {
      if (seat.grant?.until <= now) seat.grant = undefined;
      if (seat.pending?.until <= now) answer(seat, 'declined');
    }
  }
  const span = () => pick([1, 999, 1000, 1000, 59_000, 119_999, 120_000]);

  const events = {
    prepare(seat) {
      server.setEnabled(true);
      seat.session.setMode(true);
      if (!seat.owned) seat.desktop = seat.session.connect('desktop');
      enabled = seat.mode = seat.owned = seat.idle = true;
    },
    async request(seat) {
      const [app, durationMs, honest] = [pick(apps), pick([1000, 60_000, 300_000]), pick([true, true, true, false])];
      const request = { app, durationMs, until: now + 120_000, actual: undefined, expected: undefined };
      if (!honest || !seat.owned) request.expected = 'not_owner';
      else if (!enabled || !seat.mode) request.expected = 'not_enabled';
      else if (!seat.idle || seat.pending) request.expected = 'agent_busy';
      else {
        seat.claimed = true;
        if (isTaken(seat, app)) request.expected = 'not_owner';
        else seat.pending = request;
      }
      const asked = questions.length;
      const proof = (honest ? seat : pick(seats.filter((other) => other !== seat))).desktop?.proof();
      void codeOf(seat.session.request(app, { proof, durationMs })).then((code) => {
        request.actual = code;
      });
      await settle();
      expect(questions.length - asked).toBe(seat.pending === request ? 1 : 0);
      request.question = questions[asked];
      requests.push(request);
    },
    confirm(seat) {
      const { pending } = seat;
      const yes = pick([true, true, true, false]);
      pending?.question.resolve(yes);
      if (!pending || !yes) return answer(seat, 'declined');
      if (!seat.idle) return answer(seat, 'agent_busy');
      if (isTaken(seat, pending.app)) return answer(seat, 'not_owner');
      seat.grant = { app: pending.app, until: now + pending.durationMs };
      answer(seat, 'ok');
    },
    confirmLate() {
      for (const { expected, question } of requests) if (expected) question?.resolve(true);
    },
    optOut() {
      server.setEnabled(false);
      enabled = false;
      for (const seat of seats) revoke(seat, 'not_enabled');
    },
    leaveMode(seat) {
      seat.session.setMode(false);
      seat.mode = false;
      revoke(seat, 'not_enabled');
    },
    loseDesktop(seat) {
      seat.desktop?.close();
      seat.owned = false;
      revoke(seat, 'not_owner');
    },
    stop(seat) {
      seat.session.stop();
      revoke(seat, 'declined');
    },
    reload,
    work(seat) {
      seat.idle = !seat.idle;
    },
    attach(seat) {
      seat.outsiders.push(seat.session.connect(pick(['browser', 'remote-mcp'])));
    },
    time() {
      const ms = span();
      clock[pick(['pass', 'run', 'moveWall'])](ms);
      age(ms);
    },
    setClockBack: () => clock.moveWall(-3_600_000),
  };
  const names = [
    ...Object.keys(events),
    ...Array(3).fill(['prepare', 'request', 'request', 'confirm', 'confirm']).flat(),
  ];

  async function compare(seat) {
    const { client } = seat.session;
    const pressed = await codeOf(client.observe().then((seen) => client.act(on(seen, 'Save'))));
    reached.add(pressed);
    expect(pressed).toMatch(seat.grant ? /^ok$/ : /^(no_grant|grant_expired)$/);
    if (seat.grant) presses.set(seat.grant.app, presses.get(seat.grant.app) + 1);
    const { mode, claimed, awaitingConfirmation, grant } = seat.session.view();
    expect([mode, claimed, awaitingConfirmation, grant?.remainingMs]).toEqual([
      seat.mode,
      seat.claimed,
      seat.pending !== undefined,
      seat.grant && seat.grant.until - now,
    ]);
    for (const { call } of seat.outsiders) expect(await codeOf(call(Boolean))).toBe(claimed ? 'session_claimed' : 'ok');
  }

  for (const seat of seats) reload(seat);
  try {
    while (steps.length < STEPS) {
      const [name, seat] = [pick(names), pick(seats)];
      steps.push(`${name}(${seat.id})`);
      await events[name](seat);
      await settle();
      for (const each of seats) await compare(each);
      await settle();
      expect(requests.map(({ actual }) => actual)).toEqual(requests.map(({ expected }) => expected));
      expect(apps.map(({ applied }) => applied.length)).toEqual([...presses.values()]);
    }
  } catch (cause) {
    throw new Error(`FUZZ_SEED=${seed} FUZZ_RUNS=1 fails after ${steps.join(' ')}`, { cause });
  }
  for (const { actual } of requests) reached.add(actual);
}

test('the server agrees with a model of grants and claims', { timeout: 60_000 + RUNS * 1000 }, async () => {
  const reached = new Set();
  for (let run = 0; run < RUNS; run++) await play(FIRST_SEED + run, reached);
  const outcomes = ['ok', 'no_grant', 'grant_expired', 'not_owner', 'not_enabled', 'agent_busy', 'declined'];
  expect([...reached]).toEqual(expect.arrayContaining(RUNS < 10 ? ['no_grant'] : outcomes));
});
