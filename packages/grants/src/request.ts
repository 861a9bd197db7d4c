import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type ComputerUseConfirmer,
  type ComputerUseDriver,
  ComputerUseError,
  declaredProfile,
  isComputerUseError,
  parseTarget,
} from '@computer-exec/program-api';
import { messageOf, onAbort, quote, unlessAborted } from '@computer-exec/utils';
import { type HoldingOptions, Holdings } from './holdings.ts';
import { closedGate, isTaken, type Refusal } from './machine.ts';
import { requestRefusal } from './refusals.ts';
import type { Store } from './store.ts';

export const MIN_GRANT_MS = 1000;
export const MAX_GRANT_MS = 30 * 60_000;
export const DEFAULT_GRANT_MS = 5 * 60_000;

export interface RequestOptions extends HoldingOptions {
  /** From 1 s to 30 min, counted from the confirmation. Default 5 min. */
  durationMs?: number;
  /** Withdraws the request. */
  signal?: AbortSignal;
}

interface RequestContext {
  store: Store;
  session: string;
  /** The Desktop connection whose proof came with the request. */
  connection: string | undefined;
  confirm: ComputerUseConfirmer;
  isIdle(): Promise<boolean>;
  /** Called just before the grant starts. */
  onConfirmed(grantId: string, holdings: Holdings): void;
}

function refuseIf(refusal: Refusal | undefined): void {
  if (refusal) throw requestRefusal(refusal);
}

/**
 * Checks that the request is the owner's and the agent is idle, claims the session, and asks the person. Before the
 * grant starts, it checks the owner, the window and the agent again.
 */
export async function requestGrant(
  context: RequestContext,
  driver: ComputerUseDriver,
  { durationMs = DEFAULT_GRANT_MS, signal, ...held }: RequestOptions,
): Promise<void> {
  const { store, session, connection } = context;
  if (!(typeof durationMs === 'number' && durationMs >= MIN_GRANT_MS && durationMs <= MAX_GRANT_MS)) {
    throw new ComputerUseError(
      'invalid_input',
      `A grant lasts from ${MIN_GRANT_MS} to ${MAX_GRANT_MS} ms, not ${durationMs}.`,
    );
  }
  const id = randomUUID();
  // Nothing is awaited before the request is on record, so a stop that follows the call always withdraws it.
  if (signal?.aborted) throw requestRefusal('withdrawn');
  refuseIf(store.dispatch({ type: 'request', session, id, connection }));

  const question = new AbortController();
  const withdraw = () => store.dispatch({ type: 'withdraw', session, id });
  const watch = () => {
    const { state } = store;
    const now = state.sessions.get(session);
    if (now?.request?.id === id || now?.grant?.id === id) return;
    question.abort(requestRefusal(closedGate(state, now) ?? (now?.owner === connection ? 'withdrawn' : 'not_owner')));
  };
  const stops = [store.enforcers.add(watch), onAbort(signal, withdraw)];
  const whileAsking = async <T>(work: () => T | Promise<T>): Promise<T> => {
    watch();
    question.signal.throwIfAborted();
    return unlessAborted(work(), question.signal);
  };
  const describe = async () => parseTarget(await whileAsking(() => driver.describe(question.signal)));

  try {
    refuseIf(store.dispatch({ type: 'claim', session, id, idle: await whileAsking(context.isIdle) }));
    const { outsideOrigin, ...target } = await describe();
    refuseIf(isTaken(store.state, session, target) ? 'window_taken' : undefined);
    const holdings = await whileAsking(() => Holdings.open(held, target, declaredProfile(driver)));
    target.windowTitle = holdings.secrets.hiding.text(target.windowTitle);
    store.record({ type: 'grant_requested', sessionId: session, target, durationMs });
    const shown = { ...structuredClone(target), ...(outsideOrigin && { outsideOrigin }) };
    const answer = await whileAsking(() =>
      context.confirm({ target: shown, durationMs, ...holdings.describe() }, question.signal),
    ).catch((cause: unknown) => {
      if (isComputerUseError(cause)) throw cause;
      throw new ComputerUseError('declined', `The person could not be asked: ${quote(messageOf(cause))}.`, { cause });
    });
    if (answer !== true) throw new ComputerUseError('declined', 'The person did not allow it.');

    const now = await describe();
    if (now.id !== target.id || now.bundleId !== target.bundleId || !isDeepStrictEqual(now.origins, target.origins)) {
      throw new ComputerUseError('target_lost', 'The window changed while the person was being asked. Ask again.');
    }
    const stillIdle = await whileAsking(context.isIdle);
    question.signal.throwIfAborted();
    context.onConfirmed(id, holdings);
    refuseIf(store.dispatch({ type: 'confirm', session, id, idle: stillIdle, target, durationMs }));
  } finally {
    withdraw();
    for (const stop of stops) stop();
  }
}
