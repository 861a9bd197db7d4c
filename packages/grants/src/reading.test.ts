import {
  ComputerUseError,
  declaredCapture,
  declaredFind,
  declaredWaitingFor,
  declareWaitingFor,
  hintsOf,
  withHints,
} from '@computer-exec/program-api';
import { expect, test, vi } from 'vitest';
import { codeOf, deferred, ENDINGS, granted, on, settle } from '../test/fixture.ts';

test("hints reach the driver through a connection's client, unseen by one that does not ask", async () => {
  const { app, desktop } = await granted();
  const observe = vi.spyOn(app, 'observe');
  const hints = { maxWaitMs: 0, ifTooLarge: {} };
  await desktop.client.observe(undefined, withHints({}, hints));
  await declaredFind(desktop.client)({ label: 'Save' }, new AbortController().signal);
  const given = observe.mock.calls.map((call: unknown[]) => call[1]);
  expect(given).toStrictEqual([{ forTarget: false }, { forTarget: true }]);
  expect(given.map(hintsOf)).toEqual([hints, { forAction: true, ifTooLarge: { label: 'Save' } }]);
});

test.each(ENDINGS)('what the window waits for is not told after %s', async (_name, _code, end) => {
  const all = await granted();
  all.app.observe = declareWaitingFor(() => 'a request', all.app.observe.bind(all.app));
  const told = () => [all.client, all.desktop.client].map(declaredWaitingFor);
  expect(told()).toEqual(['a request', 'a request']);
  end(all);
  expect(told()).toEqual([undefined, undefined]);
});

test('what the window waits for is one short line, or nothing if the driver fails to say', async () => {
  const { app, client } = await granted();
  const describe = vi.fn(() => `a\nb${'c'.repeat(5000)}`);
  app.observe = declareWaitingFor(describe, app.observe.bind(app));
  expect(declaredWaitingFor(client)).toMatch(/^a\\nbc{293}…$/);
  describe.mockImplementation(() => {
    throw new Error('Broken.');
  });
  expect(declaredWaitingFor(client)).toBeUndefined();
});

test.each([
  ['not_actionable', 'before', false],
  ['outcome_uncertain', 'after', true],
])('a window too large to read gives %s %s the input', async (code, _when, sent) => {
  const { app, client, seen } = await granted();
  app.inject({
    at: sent ? 'afterAction' : 'beforeAction',
    error: new ComputerUseError('observation_limit', 'Too large.'),
  });
  await expect(client.act(on(seen, 'Save'))).rejects.toMatchObject({ code, message: 'Too large.' });
});

test('screenshots take turns, and one that is cancelled while it waits is never taken', async () => {
  const { app, client } = await granted();
  const image = await app.screenshot(new AbortController().signal);
  const first = deferred();
  const screenshot = vi.spyOn(app, 'screenshot').mockImplementationOnce(async () => {
    await first.promise;
    return image;
  });
  const cancel = new AbortController();
  const look = (signal) => codeOf(client.observe(signal, { includeScreenshot: true }));
  const looks = [look(undefined), look(cancel.signal)];
  await vi.waitFor(() => expect(screenshot).toHaveBeenCalled());
  const capture = declaredCapture(client)().capture(new AbortController().signal);
  await settle();
  cancel.abort();
  expect([await looks[1], screenshot.mock.calls.length]).toEqual(['cancelled', 1]);
  first.resolve(undefined);
  expect([await looks[0], (await capture).screenshot, screenshot.mock.calls.length]).toEqual(['ok', image, 2]);
});
