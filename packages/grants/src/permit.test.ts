import { ComputerUseError, declareActions, fullSupport } from '@computer-exec/program-api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { codeOf, deferred, ENDINGS, granted, on, settle } from '../test/fixture.ts';

/** A grant whose driver has sent one input and waits. `next` is what it does when it is let go or its signal aborts. */
async function inFlight({ declares = true, next = (_request, signal) => signal.throwIfAborted() } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const all = await granted();
  const go = deferred();
  const act = async (request, signal) => {
    request.beforeSend();
    signal.addEventListener('abort', go.resolve);
    await go.promise;
    next(request, signal);
  };
  all.app.act = declares ? declareActions(fullSupport(), act) : act;
  const outcome = codeOf(all.client.act(on(all.seen, 'Save')));
  await settle();
  return { ...all, outcome, go: go.resolve };
}

describe.each(ENDINGS)('after %s, an action on its way', (_name, code, end) => {
  test.each([
    [999, 'ok'],
    [1000, 'outcome_uncertain'],
  ])('that is acknowledged in %i ms is %s', async (ms, expected) => {
    const all = await inFlight();
    end(all);
    await vi.advanceTimersByTimeAsync(ms);
    all.go();
    expect(await all.outcome).toBe(expected);
  });

  test('can send nothing more', async () => {
    const all = await inFlight({ next: (request) => request.beforeSend() });
    end(all);
    all.go();
    expect(await all.outcome).toBe('outcome_uncertain');
  });

  test('is applied if its driver, once stopped, says that it was delivered', async () => {
    const all = await inFlight({ next() {} });
    end(all);
    await vi.advanceTimersByTimeAsync(1000);
    expect(await all.outcome).toBe('ok');
  });

  test('is stopped at once in a driver that may not ask again, unless time ran out', async () => {
    const all = await inFlight({ declares: false });
    end(all);
    all.go();
    expect(await all.outcome).toBe(code === 'grant_expired' ? 'ok' : 'outcome_uncertain');
  });
});

test.each([
  [0, 'stale_snapshot'],
  [1, 'outcome_uncertain'],
])('input that is held back after %i that went through gives %s', async (earlier, expected) => {
  const all = await inFlight({
    next(request) {
      if (earlier) request.beforeSend();
      request.heldBack();
      throw new ComputerUseError('stale_snapshot', 'Held back.');
    },
  });
  all.go();
  expect(await all.outcome).toBe(expected);
});
