import { ComputerUseError, hintsOf, matchElements } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { buttons, host } from './fixture.ts';

/** A host whose driver never gives the whole window, of which the first element is in view. */
async function large() {
  const app = buttons('A', 'B', 'C', 'C');
  const read = app.observe.bind(app);
  app.observe = async (signal, options = undefined) => {
    const { ifTooLarge } = hintsOf(options);
    if (!ifTooLarge) throw new ComputerUseError('observation_limit', 'The window is too large.');
    const whole = await read(signal);
    const elements = ifTooLarge === 'in-view' ? whole.elements.slice(0, 1) : matchElements(whole.elements, ifTooLarge);
    return { ...whole, elements, partial: true, totalElements: whole.elements.length };
  };
  return host({ app });
}

test('acting, waiting and observing by query work, and the final observation is what is in view', async () => {
  const { run, pressed } = await large();
  const { result, observation } = await run(`await press('B');
    await press('', { target: { label: 'C', nth: 1 } });
    await program.waitFor({ label: 'Z' }, { state: 'gone' });
    return [await program.waitFor({ label: 'B' }), await program.observe({ query: { label: 'B' } })];`);
  expect(pressed()).toEqual(['B', 'C']);
  for (const seen of result as object[]) {
    expect(seen).toMatchObject({ elements: [{ label: 'B' }] });
    expect(['partial', 'truncated', 'totalElements'].filter((name) => name in seen)).toEqual([]);
  }
  expect(observation).toMatchObject({ elements: [{ label: 'A' }], truncated: true, totalElements: 4 });
  expect(observation).not.toHaveProperty('partial');
});

test('a whole observation is refused, and the failure shows what is in view', async () => {
  const { exec } = await large();
  expect((await exec('await program.observe()')).details).toMatchObject({
    code: 'observation_limit',
    observation: { truncated: true },
  });
});

test('computer_state needs a query or a page', async () => {
  const { call } = await large();
  expect((await call('computer_state')).details).toMatchObject({ code: 'observation_limit' });
  expect((await call('computer_state', { query: { label: 'B' } })).text).toMatch(/button "B"$/);
  expect((await call('computer_state', { offset: 1, limit: 1 })).text).toMatch(/button "B"\nShowing 1 of 4/);
});

test('a ref from a part serves until an action may have changed the window', async () => {
  const { fail, pressed } = await large();
  const failure = await fail(`const { snapshotId, elements } = await program.observe({ query: { label: 'B' } });
    for (const kind of ['hover', 'press', 'press']) await program.act({ kind, snapshotId, elementRef: elements[0].ref });`);
  expect([failure.code, pressed()]).toEqual(['stale_snapshot', ['B', 'B']]);
});

test('computer_action shows what is in view, and claims no list of changes', async () => {
  const { call, pressed } = await large();
  const { text, details } = await call('computer_action', { kind: 'press', target: { label: 'B' } });
  expect([pressed(), text]).toEqual([['B'], expect.stringMatching(/The window now:.*Showing 1 of 4/s)]);
  expect(details).not.toHaveProperty('changes');
});

test('an action whose search is too large is refused, and those queued behind it are skipped', async () => {
  const { app, fail, pressed } = await host();
  app.inject({ at: 'observe', error: new ComputerUseError('observation_limit', 'Too many matches.') });
  expect(await fail("await Promise.all([press('A'), press('B')])")).toMatchObject({
    outcomeUncertain: false,
    actions: [{ outcome: 'refused', code: 'observation_limit' }, { outcome: 'skipped' }],
  });
  expect(pressed()).toEqual([]);
});
