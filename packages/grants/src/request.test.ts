import { describe, expect, test } from 'vitest';
import { codeOf, deferred, desk, ENDINGS, form, granted, settle } from '../test/fixture.ts';
import { GrantServer } from './index.ts';

test('all three gates start closed, and each must be opened', async () => {
  const server = new GrantServer({ confirm: () => true });
  const session = server.openSession('one', { isIdle: () => true });
  const proof = session.connect('desktop').proof();
  const request = () => codeOf(session.request(form(), { proof }));
  expect(session.view()).toMatchObject({ enabled: false, mode: false, claimed: false });
  session.setMode(true);
  expect(await request()).toBe('not_enabled');
  session.setMode(false);
  server.setEnabled(true);
  expect(await request()).toBe('not_enabled');
  session.setMode(true);
  expect(server.isClaimed('one')).toBe(false);
  expect(await codeOf(session.client.observe())).toBe('no_grant');
  expect(await request()).toBe('ok');
  expect(await codeOf(session.client.observe())).toBe('ok');
});

describe('proof', () => {
  test.each([undefined, null, '', 'guess', {}])('%j is refused before the host hears of it', async (proof) => {
    let idleChecks = 0;
    const { request, asked, server } = desk({ isIdle: () => ++idleChecks > 0 });
    expect(await codeOf(request({ proof }))).toBe('not_owner');
    expect([idleChecks, asked.length, server.isClaimed('one')]).toEqual([0, 0, false]);
  });

  test('it holds for one session and one connection', async () => {
    const { request, open, desktop, session } = desk();
    expect(await codeOf(request({ proof: open('two').desktop.proof() }))).toBe('not_owner');
    expect(() => session.connect('desktop')).toThrow('Another Desktop');
    desktop.close();
    const next = session.connect('desktop');
    expect(await codeOf(request())).toBe('not_owner');
    expect(await codeOf(request({ proof: next.proof() }))).toBe('ok');
    expect(await codeOf(open('one').request({ proof: next.proof() }))).toBe('not_owner');
  });
});

describe.each([
  ['is working', { isIdle: () => false }],
  ['gives no clear answer', { isIdle: () => 'yes' }],
  ['has a prompt queued', { hasQueuedPrompts: async () => true }],
])('an agent that %s', (_name, busy) => {
  test('gets no claim and no question', async () => {
    const { request, asked, server } = desk(busy);
    expect(await codeOf(request())).toBe('agent_busy');
    expect([asked.length, server.isClaimed('one')]).toEqual([0, false]);
  });

  test('by the time of the confirmation gets no grant', async () => {
    const { request, host, client } = desk();
    host.confirm = () => Boolean(Object.assign(host, busy));
    expect(await codeOf(request())).toBe('agent_busy');
    expect(await codeOf(client.observe())).toBe('no_grant');
  });
});

describe('the confirmation', () => {
  test('comes after the claim, and names the window and the duration', async () => {
    const { request, host, session, asked, app } = desk();
    const views = [];
    host.confirm = () => views.push(session.view()) > 0;
    await request({ durationMs: 7000 });
    expect(views).toMatchObject([{ claimed: true, awaitingConfirmation: true }]);
    expect(views[0].grant).toBeUndefined();
    expect(asked).toMatchObject([{ target: await app.describe(), durationMs: 7000 }]);
  });

  test.each([
    ['false', () => false],
    ['a truthy value', () => 'yes'],
    ['nothing', () => undefined],
    ['an error', () => Promise.reject(new Error('no display'))],
  ])('%s is no consent', async (_name, confirm) => {
    const { request, client } = desk({ confirm });
    expect(await codeOf(request())).toBe('declined');
    expect(await codeOf(client.observe())).toBe('no_grant');
  });

  test('is used once, and a declined request leaves the grant in force alone', async () => {
    const { request, host, asked, session } = await granted();
    const { grant } = session.view();
    host.confirm = () => false;
    expect(await codeOf(request())).toBe('declined');
    expect(asked).toHaveLength(2);
    expect(session.view().grant).toEqual(grant);
  });

  test.each([
    [119_999, 'ok'],
    [120_000, 'declined'],
  ])('given after %i ms, with no timer firing, ends in %s', async (ms, code) => {
    const { request, host, clock, session } = desk();
    host.confirm = () => clock.pass(ms) ?? true;
    expect(await codeOf(request())).toBe(code);
    expect(session.view().grant?.remainingMs).toBe(code === 'ok' ? 300_000 : undefined);
  });

  test('given late does not answer the next request', async () => {
    const [first, second] = [deferred(), deferred()];
    const answers = [first, second];
    const { request, clock, session, asked } = desk({ confirm: () => answers.shift().promise });
    const lapsed = codeOf(request());
    await settle();
    clock.run(120_000);
    expect([await lapsed, asked[0].signal.aborted]).toEqual(['declined', true]);
    const next = codeOf(request());
    first.resolve(true);
    await settle();
    expect(session.view().grant).toBeUndefined();
    second.resolve(false);
    expect(await next).toBe('declined');
  });

  test.each([{ id: 'other' }, { bundleId: 'other' }, { origins: ['https://other.test'] }])(
    'does not cover a window that has become %j',
    async (change) => {
      const { request, host, app, session } = desk();
      const target = await app.describe();
      host.confirm = () => Boolean(Object.assign(app, { describe: async () => ({ ...target, ...change }) }));
      expect(await codeOf(request())).toBe('target_lost');
      expect(session.view().grant).toBeUndefined();
    },
  );
});

describe.each(['isIdle', 'confirm'])('a request that waits for %s', (step) => {
  const codes = { 'a stop': 'declined', 'time running out': 'declined', 'the loss of Desktop': 'not_owner' };

  test.each(ENDINGS)('is withdrawn by %s', async (name, _code, end) => {
    const answer = deferred();
    const all = desk({ [step]: () => answer.promise });
    const outcome = codeOf(all.request());
    await settle();
    end(all);
    expect(await outcome).toBe(codes[name] ?? 'not_enabled');
    answer.resolve(true);
    await settle();
    expect(await codeOf(all.client.observe())).toBe('no_grant');
  });

  test('is withdrawn by its signal', async () => {
    const cancel = new AbortController();
    const outcome = codeOf(desk({ [step]: () => deferred().promise }).request({ signal: cancel.signal }));
    await settle();
    cancel.abort();
    expect(await outcome).toBe('declined');
  });
});

test('a stop straight after the call withdraws the request', async () => {
  const { request, session, asked } = desk();
  const outcome = codeOf(request());
  session.stop();
  expect([await outcome, asked]).toEqual(['declined', []]);
});

describe('duration', () => {
  test.each([999, 1_800_001, 0, -1, Number.NaN, Infinity, '5000', null])('%s is refused', async (durationMs) => {
    const { request, server } = desk();
    expect(await codeOf(request({ durationMs }))).toBe('invalid_input');
    expect(server.isClaimed('one')).toBe(false);
  });

  test.each([
    [1000, 1000],
    [1_800_000, 1_800_000],
    [undefined, 300_000],
  ])('%s lasts exactly %i ms, with no timer firing', async (durationMs, lasts) => {
    const { request, clock, client } = desk();
    await request({ durationMs });
    clock.pass(lasts - 1);
    expect(await codeOf(client.observe())).toBe('ok');
    clock.pass(1);
    expect(await codeOf(client.observe())).toBe('grant_expired');
  });

  test.each(['pass', 'moveWall'])('setting the wall clock back does not stretch it (then %s)', async (move) => {
    const { clock, client, session } = await granted();
    clock.moveWall(-3_600_000);
    clock.run(1000);
    expect(session.view().grant.remainingMs).toBe(299_000);
    clock[move](299_000);
    expect(await codeOf(client.observe())).toBe('grant_expired');
  });

  test('it ends within a second of waking, with nobody asking, and leaves no timer', async () => {
    const { clock, client } = await granted();
    const authority = client.authority();
    clock.moveWall(300_000);
    clock.run(1000);
    expect(authority.reason.code).toBe('grant_expired');
    expect(clock.timers.size).toBe(0);
  });
});

test('a window serves one session, even when two are confirmed together', async () => {
  const answer = deferred();
  const { request, open, session, asked } = desk({ confirm: () => answer.promise });
  const two = open('two');
  const both = Promise.all([codeOf(request()), codeOf(two.request())]);
  await settle();
  answer.resolve(true);
  expect(await both).toEqual(['ok', 'not_owner']);
  expect([await codeOf(two.request()), asked.length]).toEqual(['not_owner', 2]);
  session.stop();
  expect(await codeOf(two.request())).toBe('ok');
});
