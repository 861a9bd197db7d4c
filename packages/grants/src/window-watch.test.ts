import { ComputerUseError } from '@computer-exec/program-api';
import { expect, test } from 'vitest';
import { codeOf, deferred, form, granted, on, settle } from '../test/fixture.ts';

test('a grant ends when its window closes, with nobody using it, and operations give target_lost', async () => {
  const { app, client, clock, seen, server, session } = await granted();
  const events = [];
  server.onTrace((event) => events.push(event));
  clock.run(500);
  await settle();
  app.closeWindow();
  clock.run(500);
  await settle();
  expect([session.view().grant, session.view().ended]).toEqual([undefined, 'window_closed']);
  expect(events).toMatchObject([{ type: 'grant_ended', reason: 'window_closed' }]);
  const codes = [await codeOf(client.observe()), await codeOf(client.act(on(seen, 'Save')))];
  expect([codes, clock.timers.size]).toEqual([['target_lost', 'target_lost'], 0]);
});

test.each([
  ['an observation', ({ client }) => client.observe()],
  ['an action', ({ client, seen }) => client.act(on(seen, 'Save'))],
])('%s that finds the window closed has ended the grant by the time it fails', async (_name, operation) => {
  const all = await granted();
  all.app.closeWindow();
  expect([await codeOf(operation(all)), all.session.view().ended]).toEqual(['target_lost', 'window_closed']);
});

test.each(['observation_failed', 'outside_grant'])('a window that gives %s keeps its grant', async (code) => {
  const { app, clock, session } = await granted();
  app.describe = () => Promise.reject(new ComputerUseError(code, 'Not now.'));
  clock.run(500);
  await settle();
  expect(session.view().grant).toBeDefined();
});

test('the closing of one window neither withdraws a request for another nor ends its grant', async () => {
  const { app, clock, host, request, session } = await granted();
  const answer = deferred();
  host.confirm = () => answer.promise;
  const asking = request({}, form());
  await settle();
  app.closeWindow();
  clock.run(500);
  await settle();
  expect(session.view()).toMatchObject({ ended: 'window_closed', awaitingConfirmation: true });
  answer.resolve(true);
  await asking;
  clock.run(500);
  await settle();
  expect(session.view().grant).toBeDefined();
});
