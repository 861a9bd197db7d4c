import {
  declaredFind,
  declaredWaitingFor,
  declareFind,
  declareWaitingFor,
  hintsOf,
  withHints,
} from '@computer-exec/program-api';
import { MemoryApp } from '@computer-exec/testing';
import { expect, test, vi } from 'vitest';
import { PAGE_TITLE } from '../shared/protocol.ts';
import { withoutOwnPage } from './own-page.ts';

const { signal } = new AbortController();

test("the wrapper passes on what a driver declares, and its find refuses the harness's page too", async () => {
  const app = new MemoryApp();
  const read = app.observe.bind(app);
  const observe = vi.fn((_signal?: AbortSignal, _options?: unknown) => read());
  app.observe = declareFind(
    () => read(),
    declareWaitingFor(() => 'a request', observe),
  );
  const wrapped = withoutOwnPage(app);
  await wrapped.observe(signal, withHints({}, { maxWaitMs: 0 }));
  expect([hintsOf(observe.mock.calls[0]?.[1]), declaredWaitingFor(wrapped)]).toEqual([{ maxWaitMs: 0 }, 'a request']);
  app.title = PAGE_TITLE;
  await expect(declaredFind(wrapped)?.({}, signal)).rejects.toMatchObject({ code: 'outside_grant' });
});
