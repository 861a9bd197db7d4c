// Adds rows to the table, as a later version will, and checks that everything above the drivers follows.
import { ACTIONS, ComputerUseError, declareActions, parseAction, RELEASED_SUPPORT } from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { buttons, host } from './fixture.ts';

const row = { endsSnapshots: true, trace: () => ({}), help: '' };
Object.assign(ACTIONS, {
  carry: { ...row, schema: z.strictObject({}), elements: 2, target: { offeredAs: 'press', byPointer: true } },
  announce: {
    ...row,
    schema: z.strictObject({ words: z.string().describe('what to say') }),
    elements: 0,
    trace: ({ words }) => ({ textLength: words.length }),
    help: 'words',
  },
});
ACTIONS.press.schema = ACTIONS.press.schema.extend({
  hard: z.boolean().optional(),
});

/** A driver that takes the new rows, and keeps the requests that it gets. */
function newDriver() {
  const app = buttons('A', 'B');
  const requests = [];
  const support = { ...RELEASED_SUPPORT, carry: {}, announce: { words: true } };
  app.act = declareActions(support, async ({ action, element, to, beforeSend }) => {
    beforeSend();
    requests.push([action, element?.label, to?.label]);
  });
  return Object.assign(app, { requests });
}

const CARRY = { kind: 'carry', target: { label: 'A' }, to: { label: 'B' } };
const ANNOUNCE = { kind: 'announce', words: 'hunter2' };

test('a script acts on no element or on two, by query and by ref, and the report and trace say so', async () => {
  const { app, exec, runner } = await host({ app: newDriver() });
  const traced = [];
  runner.onTrace(({ action }) => action && traced.push(action));
  const { details } = await exec(`await program.act(${JSON.stringify(CARRY)});
    await program.act(${JSON.stringify(ANNOUNCE)});
    const { snapshotId, elements: [a, b] } = await program.observe();
    await program.act({ kind: 'carry', snapshotId, elementRef: b.ref, toRef: a.ref });`);
  expect(app.requests).toEqual([
    [{ kind: 'carry' }, 'A', 'B'],
    [ANNOUNCE, undefined, undefined],
    [{ kind: 'carry' }, 'B', 'A'],
  ]);
  expect(details.actions.map(({ label, to }) => [label, to?.label])).toEqual(app.requests.map((sent) => sent.slice(1)));
  expect(traced.slice(0, 2)).toEqual([
    { kind: 'carry', outcome: 'applied', ref: 'e1', role: 'button', toRef: 'e2' },
    { kind: 'announce', outcome: 'applied', textLength: 7 },
  ]);
});

test('the tools describe the new rows and take them', async () => {
  const { tools, call } = await host({ app: newDriver() });
  const [exec, , action] = tools;
  expect(exec.description).toContain('carry, announce (words).');
  expect(action.inputSchema.properties).toMatchObject({
    words: { type: 'string', description: 'announce: what to say' },
    count: { type: 'integer', maximum: 3 },
    toRef: { type: 'string' },
  });
  expect((await call('computer_action', CARRY)).text).toContain('carry on button "A" to button "B"');
  expect((await call('computer_action', ANNOUNCE)).details.action).toEqual({ kind: 'announce', outcome: 'applied' });
});

test.each([
  ['missing', { to: { label: 'Z' }, timeoutMs: 0 }, 'not_found'],
  ['secure', { to: { label: 'PIN' } }, 'secure_element'],
  ['named by a ref beside a query', { to: undefined, toRef: 'e2' }, 'invalid_action'],
])('a second element that is %s is refused', async (_name, change, code) => {
  const { app, runner } = await host({ app: newDriver() });
  app.elements.push({ role: 'textbox', label: 'PIN', secure: true });
  await expect(runner.act({ ...CARRY, ...change })).rejects.toMatchObject({ code });
  expect(app.requests).toEqual([]);
});

test('the guard checks a second element, and an action with none, by itself', async () => {
  const { app, session } = await host({ app: newDriver() });
  app.elements.push({ role: 'textbox', label: 'PIN', secure: true });
  const { snapshotId } = await session.client.observe();
  const carry = { kind: 'carry', snapshotId, elementRef: 'e1', toRef: 'e3' };
  await expect(session.client.act(carry)).rejects.toMatchObject({ code: 'secure_element' });
  session.stop();
  await expect(session.client.act(ANNOUNCE)).rejects.toMatchObject({ code: 'no_grant' });
  expect(app.requests).toEqual([]);
});

describe.each([
  ['a kind', ANNOUNCE, 'announce'],
  ['a kind with elements', CARRY, 'carry'],
  ['a field', { kind: 'press', target: { label: 'A' }, hard: true }, 'press with hard'],
  ['a value', { kind: 'press', target: { label: 'A' }, count: 3 }, 'press with that count'],
])('%s that is new', (_name, action, words) => {
  // With so long a wait, only a refusal that does not wait can end the test.
  const asked = action.target ? { ...action, timeoutMs: 600_000 } : action;
  const refused = { code: 'not_actionable', message: expect.stringContaining(`does not take ${words}.`) };
  const act = () => Promise.reject(new ComputerUseError('script_error', 'It was passed on.'));
  class Subclass extends MemoryApp {
    act = act;
  }

  test.each([
    ['a driver that declares nothing', () => ({ app: Object.assign(buttons('A', 'B'), { act }) })],
    ['a subclass that replaces act', () => ({ app: new Subclass(buttons('A', 'B')) })],
    ['a client that declares nothing', () => ({ client: { observe: () => buttons('A').observe(), act } })],
  ])('never reaches %s', async (_who, options) => {
    const { runner } = await host(options());
    await expect(runner.act(asked)).rejects.toMatchObject({ ...refused, actions: [{ outcome: 'refused' }] });
  });

  test('never reaches a wrapper around a client that takes it', async () => {
    const { session } = await host({ app: newDriver() });
    const { runner } = await host({ client: { ...session.client, act } });
    await expect(runner.act(asked)).rejects.toMatchObject(refused);
  });

  test('is refused by the guard too, and by parseAction', async () => {
    const { session } = await host({ app: Object.assign(buttons('A', 'B'), { act }) });
    const { snapshotId } = await session.client.observe();
    const { target, to: _to, ...rest } = action;
    const byRef = target ? { ...rest, snapshotId, elementRef: 'e1' } : rest;
    await expect(session.client.act(byRef)).rejects.toMatchObject(refused);
    expect(() => parseAction(action)).toThrow(expect.objectContaining({ code: 'invalid_action' }));
  });
});
