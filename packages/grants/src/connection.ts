import { setMaxListeners } from 'node:events';
import {
  type ComputerUseClient,
  ComputerUseError,
  declareActions,
  declareCapture,
  declareCheck,
  declaredActions,
  declaredCapture,
  declaredCheck,
  declaredFind,
  declaredFolder,
  declaredRead,
  declaredTimeLeft,
  declaredWaitingFor,
  declareFind,
  declareFolder,
  declareRead,
  declareTimeLeft,
  declareWaitingFor,
} from '@computer-exec/program-api';
import { onAbort, unlessAborted } from '@computer-exec/utils';
import { noGrant, sessionClaimed } from './refusals.ts';

/** The host decides this from how a connection reached it, never from what the connection says of itself. */
export type ConnectionKind = 'desktop' | 'agent' | 'browser' | 'remote-mcp';

export const CONNECTION_KINDS: readonly ConnectionKind[] = ['desktop', 'agent', 'browser', 'remote-mcp'];

export const survivesClaim = (kind: ConnectionKind): boolean => kind === 'desktop' || kind === 'agent';

export interface ConnectionView {
  id: string;
  kind: ConnectionKind;
  shutOut: boolean;
}

export interface Connection {
  readonly id: string;
  readonly kind: ConnectionKind;
  /** For Desktop and the agent, the session's client until this connection closes. For the others, it refuses everything. */
  readonly client: ComputerUseClient;
  /** Aborts when a claim shuts this connection out, or it is closed. */
  readonly signal: AbortSignal;
  /**
   * Wrap everything that this connection asks of the session in this, prompts included. Once a claim shuts the
   * connection out it rejects with `session_claimed`, for work in flight too, whose signal aborts.
   */
  call<T>(work: (signal: AbortSignal) => T | Promise<T>): Promise<T>;
  /** For a Desktop connection, this is the loss of Desktop: it ends the grant and keeps the claim. */
  close(): void;
}

export interface DesktopConnection extends Connection {
  /** The secret that a request must carry. Give it to the owning renderer alone. */
  proof(): string;
}

export type SessionClient = Required<Omit<ComputerUseClient, 'wraps'>>;

/** Closing refuses later calls, and aborts those in flight. */
function whileOpen(client: SessionClient, closed: AbortSignal): ComputerUseClient {
  function assertOpen(): void {
    if (closed.aborted) throw new ComputerUseError('no_grant', 'This connection has been closed. Connect again.');
  }
  async function use<T>(cancel: AbortSignal | undefined, work: (signal: AbortSignal) => T): Promise<Awaited<T>> {
    assertOpen();
    const either = new AbortController();
    const stops = [cancel, closed].map((signal) => onAbort(signal, () => either.abort()));
    try {
      return await work(either.signal);
    } finally {
      for (const stop of stops) stop();
    }
  }
  const observe: SessionClient['observe'] = (cancel, options) =>
    use(cancel, (signal) => client.observe(signal, options));
  const act: SessionClient['act'] = (action, cancel) => use(cancel, (signal) => client.act(action, signal));
  const find = declaredFind(client);
  if (find) declareFind((query, cancel) => use(cancel, (signal) => find(query, signal)), observe);
  const read = declaredRead(client);
  if (read) declareRead((request, cancel) => use(cancel, (signal) => read(request, signal)), observe);
  const openCapture = declaredCapture(client);
  if (openCapture) {
    declareCapture(() => {
      assertOpen();
      const source = openCapture();
      return { ...source, capture: (cancel) => use(cancel, source.capture) };
    }, observe);
  }
  declareCheck(declaredCheck(client), act);
  declareTimeLeft(() => declaredTimeLeft(client), act);
  declareFolder(() => {
    assertOpen();
    return declaredFolder(client)?.();
  }, act);
  declareWaitingFor(() => (closed.aborted ? undefined : declaredWaitingFor(client)), observe);
  return {
    observe,
    act: declareActions(() => declaredActions(client), act),
    stop: (cancel) => use(cancel, client.stop),
    authority: client.authority,
    wraps: client,
  };
}

interface ConnectionOptions {
  id: string;
  kind: ConnectionKind;
  sessionClient: SessionClient;
  isClaimed(): boolean;
  onClose(): void;
}

/** `enforce` shuts the connection out if its session has been claimed. */
export function openConnection({ id, kind, sessionClient, isClaimed, onClose }: ConnectionOptions): {
  connection: Connection;
  enforce(): void;
} {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const isShutOut = () => !survivesClaim(kind) && isClaimed();
  const enforce = () => {
    if (isShutOut()) controller.abort(sessionClaimed());
  };
  enforce();

  async function call<T>(work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
    if (isShutOut()) throw sessionClaimed();
    signal.throwIfAborted();
    return unlessAborted(work(signal), signal);
  }

  // A grant always comes with a claim, so these kinds never see one.
  const refuse = () => call<never>(() => Promise.reject(noGrant()));
  const client = survivesClaim(kind)
    ? whileOpen(sessionClient, signal)
    : { observe: refuse, act: refuse, stop: refuse };

  function close(): void {
    onClose();
    controller.abort(new ComputerUseError('cancelled', 'The connection was closed.'));
  }

  return { connection: { id, kind, client, signal, call, close }, enforce };
}
