import { ComputerUseError } from '@computer-exec/program-api';
import { describe, expect, test } from 'vitest';
import { codeOf, deferred, ENDINGS, granted, on, settle } from '../test/fixture.ts';

const TYPE = { kind: 'set_value', value: 'Ada' };
const SILENT = ['expiry with no timer firing', 'grant_expired', ({ clock }) => clock.pass(300_000)];

describe.each([...ENDINGS, SILENT])('%s', (_name, code, end) => {
  test('refuses every later operation', async () => {
    const all = await granted();
    end(all);
    expect([await codeOf(all.client.act(on(all.seen, 'Save'))), await codeOf(all.client.observe())]).toEqual([
      code,
      code,
    ]);
    expect(all.client.authority().reason.code).toBe(code);
    expect(all.app.applied).toEqual([]);
  });

  test.each(['observe', 'screenshot'])('during %s hands nothing out', async (at) => {
    const all = await granted();
    all.app.inject({ at, run: () => end(all) });
    expect(await codeOf(all.client.observe(undefined, { includeScreenshot: true }))).toBe(code);
  });

  test.each(['observe', 'beforeAction'])('at the %s point of an action sends nothing', async (at) => {
    const all = await granted();
    await all.client.act(on(all.seen, 'Save'));
    all.app.inject({ at, run: () => end(all) });
    expect(await codeOf(all.client.act(on(all.seen, 'Save')))).toBe(code);
    await settle();
    expect(all.app.applied).toHaveLength(1);
  });

  test('after sending leaves that action applied, and refuses the next in line', async () => {
    const all = await granted();
    all.app.inject({ at: 'afterAction', run: () => end(all) });
    const codes = await Promise.all([1, 2].map(() => codeOf(all.client.act(on(all.seen, 'Save')))));
    expect([codes, all.app.applied.length]).toEqual([['ok', code], 1]);
  });
});

describe('a driver that', () => {
  test('ignores the abort cannot send under a later grant', async () => {
    const { app, client, seen, request } = await granted();
    const hold = deferred();
    app.inject({ at: 'beforeAction', run: () => hold.promise });
    const outcome = codeOf(client.act(on(seen, 'Save')));
    await settle();
    await request();
    expect(await outcome).toBe('no_grant');
    hold.resolve();
    await settle();
    expect(app.applied).toEqual([]);
  });

  test('ignores the abort cannot send a cancelled action', async () => {
    const { app, client, seen } = await granted();
    const cancel = new AbortController();
    app.inject({ at: 'beforeAction', run: () => cancel.abort() });
    expect(await codeOf(client.act(on(seen, 'Save'), cancel.signal))).toBe('skipped');
    await settle();
    expect(app.applied).toEqual([]);
  });

  test('never answers leaves the action in doubt, and no other overlaps it', async () => {
    const { app, client, seen, session, request } = await granted();
    const hold = deferred();
    app.inject({ at: 'afterAction', run: () => session.stop() ?? hold.promise });
    expect(await codeOf(client.act(on(seen, 'Save')))).toBe('outcome_uncertain');
    await request();
    const next = codeOf(client.act(on(await client.observe(), 'Save')));
    await settle();
    expect(app.applied).toHaveLength(1);
    hold.resolve();
    expect([await next, app.applied.length]).toEqual(['ok', 2]);
  });

  test.each([
    ['afterAction', 'not_found', 'outcome_uncertain', 1],
    ['afterAction', 'skipped', 'outcome_uncertain', 1],
    ['afterAction', 'EPIPE', 'outcome_uncertain', 1],
    ['afterAction', 'value_mismatch', 'value_mismatch', 1],
    ['beforeAction', 'value_mismatch', 'outcome_uncertain', 0],
    ['beforeAction', 'outside_grant', 'outside_grant', 0],
  ])('throws at %s the code %s is reported as %s, and the grant stays', async (at, code, reported, applied) => {
    const { app, client, seen } = await granted();
    app.inject({ at, error: new ComputerUseError(code, 'So it says.') });
    expect([await codeOf(client.act(on(seen, 'Save'))), app.applied.length]).toEqual([reported, applied]);
    expect(await codeOf(client.observe())).toBe('ok');
  });

  test('refuses cannot send afterwards', async () => {
    const { app, client, seen } = await granted();
    const act = app.act.bind(app);
    let late = () => Promise.resolve();
    app.act = async (request) => {
      late = () => act(request);
      throw new ComputerUseError('not_actionable', 'Too slow.');
    };
    expect(await codeOf(client.act(on(seen, 'Save')))).toBe('not_actionable');
    expect([await codeOf(late()), app.applied]).toEqual(['skipped', []]);
  });

  test('never asks before sending is not believed', async () => {
    const { app, client, seen } = await granted();
    app.act = async () => {};
    expect(await codeOf(client.act(on(seen, 'Save')))).toBe('outcome_uncertain');
  });

  test('leaks a secure field has it concealed from results, queries and actions', async () => {
    const { app, client } = await granted();
    const snapshot = await app.observe();
    const field = { role: 'textbox', enabled: true, secure: false, actions: ['set_value'] };
    const elements = [
      { ...field, ref: 'p', label: 'PIN', secure: true, value: 'hunter2', invalid: 'hunter2 is weak', raw: 'hunter2' },
      { ...field, ref: 'c', parent: 'p', label: 'hunter2' },
      { ...field, ref: 'g', parent: 'c', value: 'hunter2' },
    ];
    app.observe = async () => ({ ...snapshot, elements, raw: 'hunter2' });
    app.act = () => expect.unreachable();
    const seen = await client.observe();
    expect(JSON.stringify(seen)).not.toContain('hunter2');
    expect((await client.observe(undefined, { query: { text: 'hunter' } })).elements).toEqual([]);
    expect(await codeOf(client.act(on(seen, 'PIN', TYPE)))).toBe('secure_element');
    expect(await codeOf(client.act({ ...on(seen, 'PIN', TYPE), elementRef: 'g' }))).toBe('not_found');
  });

  test('returns nonsense fails the observation', async () => {
    const { app, client } = await granted();
    app.observe = async () => ({ elements: 'many' });
    expect(await codeOf(client.observe())).toBe('observation_failed');
  });
});

describe('a snapshot', () => {
  test.each([
    ['navigation', ({ app }) => app.navigate()],
    ['a new grant', ({ request }) => request()],
  ])('is ended by %s', async (_name, end) => {
    const all = await granted();
    await end(all);
    expect(await codeOf(all.client.act(on(all.seen, 'Save')))).toBe('stale_snapshot');
    await all.client.observe();
    expect(await codeOf(all.client.act(on(all.seen, 'Save')))).toBe('stale_snapshot');
    expect(all.app.applied).toEqual([]);
  });

  test('outlives observing, focusing, scrolling, hovering and a clock that ticks elsewhere', async () => {
    const { app, client, seen } = await granted();
    app.find('Status').value = '12:01';
    for (let times = 0; times < 100; times++) await client.observe();
    await client.act(on(seen, 'Name', { kind: 'focus' }));
    await client.act(on(seen, 'Status', { kind: 'scroll', direction: 'down', amount: 'line' }));
    await client.act(on(seen, 'Name', { kind: 'hover' }));
    await client.act(on(seen, 'Save'));
    expect(app.applied.map(({ kind }) => kind)).toEqual(['focus', 'scroll', 'hover', 'press']);
  });

  test.each([{ kind: 'press' }, { kind: 'set_value', value: '' }, { kind: 'press_key', key: 'a' }])(
    'after $kind serves only while the content, focus and positions aside, is equal',
    async (action) => {
      const { app, client, seen } = await granted();
      await client.act(on(seen, 'Name', action));
      app.find('Status').value = 'changed';
      expect(await codeOf(client.act(on(seen, 'Save')))).toBe('stale_snapshot');
      Object.assign(app.find('Status'), { value: undefined, bounds: { x: 1, y: 1, width: 1, height: 1 } });
      await client.act(on(seen, 'Save'));
      expect(app.applied.map(({ label }) => label)).toEqual(['Name', 'Save']);
    },
  );

  test('of the new page survives a slow observation of the old one', async () => {
    const { app, client } = await granted();
    const hold = deferred();
    app.inject({ at: 'screenshot', run: () => hold.promise });
    const slow = client.observe(undefined, { includeScreenshot: true });
    await settle();
    app.navigate();
    const fresh = await client.observe();
    hold.resolve();
    expect(await codeOf(client.act(on(await slow, 'Save')))).toBe('stale_snapshot');
    expect(await codeOf(client.act(on(fresh, 'Save')))).toBe('ok');
  });

  test.each([
    [{ label: 'Delete' }, 'stale_snapshot'],
    [{ role: 'link' }, 'stale_snapshot'],
    [{ context: 'another row' }, 'stale_snapshot'],
    [{ enabled: false }, 'not_actionable'],
    [{ coveredBy: 'a banner' }, 'not_actionable'],
    [{ secure: true }, 'secure_element'],
  ])('does not reach an element that has become %j, even if observed since', async (change, code) => {
    const { app, client, seen } = await granted();
    const save = on(seen, 'Save');
    Object.assign(app.find('Save'), change);
    Object.assign(seen.elements[0], change);
    await client.observe();
    expect([await codeOf(client.act(save)), app.applied]).toEqual([code, []]);
  });
});

test.each([null, { kind: 'fling' }, { kind: 'press', target: { label: 'Save' } }])(
  '%j is no action',
  async (action) => {
    const { client, app } = await granted();
    expect([await codeOf(client.act(action)), app.applied]).toEqual(['invalid_action', []]);
  },
);
