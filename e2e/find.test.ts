import { declareFind } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { buttons, host } from './fixture.ts';

/** A host whose driver finds by label, and notes each reading. `change` may alter what it found. */
async function finding(change = (elements) => elements) {
  const app = buttons('A', 'B');
  const readings = [];
  const whole = app.observe.bind(app);
  const find = async ({ label }) => {
    readings.push(`find ${label}`);
    const snapshot = await whole();
    return { ...snapshot, elements: change(snapshot.elements.filter((element) => element.label === label)) };
  };
  app.observe = declareFind(find, () => readings.push('observe') && whole());
  return { ...(await host({ app })), readings };
}

test("an action by query uses the driver's find, and earlier snapshots still serve", async () => {
  const { run, readings, pressed } = await finding();
  await run(`const { snapshotId, elements } = await program.observe();
    await press('B');
    await program.act({ kind: 'press', snapshotId, elementRef: elements[0].ref });`);
  expect([pressed(), readings]).toEqual([
    ['B', 'A'],
    ['observe', 'find B', 'observe', 'observe'],
  ]);
});

test('a refusal rests on a whole reading', async () => {
  const { fail, readings } = await finding();
  expect(await fail(`await press('C');`)).toMatchObject({ code: 'not_found', message: expect.stringContaining('"A"') });
  expect(readings).toEqual(['find C', 'observe']);
});

test('what find says of a secure field is concealed before the query is matched', async () => {
  const { fail } = await finding(() => [
    { ref: 'p', role: 'textbox', enabled: true, secure: true, value: 'hunter2', actions: [] },
  ]);
  expect((await fail(`await press('', { target: { value: 'hunter2' } });`)).code).toBe('not_found');
});

test('what is found as the grant ends is not acted on', async () => {
  const all = await finding((elements) => all.session.stop() ?? elements);
  expect([(await all.fail(`await press('A');`)).code, all.pressed()]).toEqual(['no_grant', []]);
});

test('find does not go round a wrapper that hides a part of the window', async () => {
  const { session, readings, pressed } = await finding();
  const observe = async (...args) => ({ ...(await session.client.observe(...args)), elements: [] });
  const { fail } = await host({ client: { ...session.client, observe } });
  expect([(await fail(`await press('A');`)).code, pressed(), readings]).toEqual([
    'not_found',
    [],
    ['observe', 'observe'],
  ]);
});
