import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { codeOf, deferred, desk, ENDINGS, form, granted, manualClock, on } from '../test/fixture.ts';
import { createLocalSession, GrantServer } from './index.ts';

describe.each(['browser', 'remote-mcp'])('a %s connection', (kind) => {
  test('is shut out by the claim, with its call in flight, even if the person declines', async () => {
    const { session, request } = desk({ confirm: () => false });
    const early = session.connect(kind);
    expect(await early.call(() => 'answer')).toBe('answer');
    expect(await codeOf(early.client.observe())).toBe('no_grant');
    const inFlight = codeOf(early.call(() => deferred().promise));
    await codeOf(request());
    expect([await inFlight, early.signal.aborted]).toEqual(['session_claimed', true]);
    expect(await codeOf(early.call(() => expect.unreachable()))).toBe('session_claimed');
  });

  test('cannot observe, act or stop under a grant', async () => {
    const { session, seen, app } = await granted();
    const { client } = session.connect(kind);
    for (const call of [() => client.observe(), () => client.act(on(seen, 'Save')), () => client.stop()])
      expect(await codeOf(call())).toBe('session_claimed');
    expect(app.applied).toEqual([]);
    expect(session.view().grant).toBeDefined();
  });

  test.each(ENDINGS)('stays out of that session alone after %s', async (_name, _code, end) => {
    const all = await granted();
    end(all);
    const call = (id) => codeOf(all.open(id).session.connect(kind).call(Boolean));
    expect([await call('one'), await call('two')]).toEqual(['session_claimed', 'ok']);
  });
});

test('Desktop and the agent carry on after the claim', async () => {
  const { session, desktop, seen, app } = await granted();
  for (const { call, client } of [desktop, session.connect('agent')]) await call(() => client.act(on(seen, 'Save')));
  expect(app.applied).toHaveLength(2);
});

test('a connection of an unknown kind is refused', () => {
  expect(() => desk().session.connect('admin')).toThrow(TypeError);
});

test('the handle of a reloaded session has no hold on its successor', async () => {
  const old = await granted();
  const next = old.open('one');
  await next.request();
  old.session.stop();
  old.session.setMode(false);
  old.session.close();
  old.desktop.close();
  expect([await codeOf(old.client.observe()), await codeOf(old.request())]).toEqual(['no_grant', 'not_enabled']);
  expect(await codeOf(next.client.observe())).toBe('ok');
});

test('a saved session brings back no grant, mode or claim', async () => {
  const saved = JSON.parse(JSON.stringify((await granted()).session));
  expect(saved).toMatchObject({ claimed: true, grant: { durationMs: 300_000 } });
  const session = new GrantServer({ confirm: () => true }).openSession(saved.id, { ...saved, isIdle: () => true });
  expect(session.view()).toMatchObject({ enabled: false, mode: false, claimed: false });
  expect(await codeOf(session.client.observe())).toBe('no_grant');
});

test('no view, trace or printed object holds the proof', async () => {
  const { server, session, desktop, request } = desk();
  const heard = [];
  server.onTrace((event) => heard.push(event));
  session.subscribe((view) => heard.push(view));
  const all = [await request(), heard, server, session, desktop];
  expect(JSON.stringify(all) + inspect(all, { depth: null, showHidden: true })).not.toContain(desktop.proof());
});

test('changing a view changes nothing', async () => {
  const { session, open } = await granted();
  session.view().grant.target.id = 'another';
  expect(await codeOf(open('two').request())).toBe('not_owner');
});

describe('subscribers', () => {
  test('hear each change once, not the countdown, and nothing after unsubscribing', async () => {
    const { session, request, clock } = desk();
    const heard = [];
    const stop = session.subscribe((view) => heard.push(view.ended ?? (view.grant ? 'granted' : 'asking')));
    await request();
    clock.run(1000);
    clock.run(299_000);
    stop();
    session.setMode(false);
    expect(heard).toEqual(['asking', 'granted', 'expired']);
  });

  test('that throw or reject disturb nobody', async () => {
    const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => complaints.mockRestore());
    const { session, server, request, client } = desk();
    const heard = [];
    session.subscribe(() => JSON.parse('{'));
    server.onTrace(() => Promise.reject(new Error('broken')));
    session.subscribe((view) => heard.push(view));
    await request();
    session.stop();
    expect([heard.at(-1).ended, await codeOf(client.observe())]).toEqual(['stopped', 'no_grant']);
  });

  test('may call back in, and the others still hear events in order', async () => {
    const { session, server, request, client } = desk();
    const heard = [];
    server.onTrace(({ type }) => type === 'grant_started' && session.stop());
    server.onTrace(({ type }) => heard.push(type));
    await request();
    expect(heard).toEqual(['session_claimed', 'grant_requested', 'grant_started', 'grant_ended']);
    expect(await codeOf(client.observe())).toBe('no_grant');
  });

  test('hear of an ending only once authority has gone', async () => {
    const { session, server, client } = await granted();
    const authority = client.authority();
    const heard = [];
    session.subscribe(() => heard.push(authority.aborted));
    server.setEnabled(false);
    expect(heard).toEqual([true]);
  });

  test('are left with the true view of a closed session', async () => {
    const { session } = await granted();
    const heard = [];
    session.subscribe((view) => heard.push(view));
    session.close();
    expect(heard.at(-1)).toEqual(session.view());
  });
});

describe('a local session', () => {
  test('still needs an idle agent and a confirmation', async () => {
    const request = (options) => codeOf(createLocalSession(options).request(form()));
    expect(await request({ confirm: () => false })).toBe('declined');
    expect(await request({ confirm: () => true, isIdle: () => false })).toBe('agent_busy');
    expect(await request({ confirm: () => true, hasQueuedPrompts: () => true })).toBe('agent_busy');
  });

  test.each(['stop', 'close', 'setMode', 'setEnabled'])('acts until %s ends its grant', async (method) => {
    const session = createLocalSession({ confirm: () => true, clock: manualClock() });
    const app = form();
    expect(await codeOf(session.client.observe())).toBe('no_grant');
    await session.request(app);
    const save = on(await session.client.observe(), 'Save');
    await session.client.act(save);
    session[method](false);
    session[method](true);
    expect(await codeOf(session.client.act(save))).toBe('no_grant');
    expect(app.applied).toHaveLength(1);
  });
});
