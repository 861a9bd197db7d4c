import { createHash, randomBytes, randomUUID } from 'node:crypto';
import {
  type ClientAction,
  type ComputerUseConfirmer,
  type ComputerUseDriver,
  type ComputerUseTarget,
  declareActions,
  declareCapture,
  declareCheck,
  declareFind,
  declareFolder,
  declareRead,
  declareTimeLeft,
  declareWaitingFor,
  fullSupport,
  type GrantEndReason,
  type GrantHoldings,
  isComputerUseError,
} from '@computer-exec/program-api';
import {
  CONNECTION_KINDS,
  type Connection,
  type ConnectionKind,
  type ConnectionView,
  type DesktopConnection,
  openConnection,
  type SessionClient,
  survivesClaim,
} from './connection.ts';
import { Guard } from './guard.ts';
import type { SessionState } from './machine.ts';
import { noGrant, requestRefusal } from './refusals.ts';
import { type RequestOptions, requestGrant } from './request.ts';
import type { Store } from './store.ts';

export interface SessionOptions {
  /** Whether the agent is idle. Only `true` counts. */
  isIdle(): boolean | Promise<boolean>;
  /** Leave it out if `isIdle` already covers queued prompts. */
  hasQueuedPrompts?(): boolean | Promise<boolean>;
}

export interface GrantView extends GrantHoldings {
  id: string;
  target: ComputerUseTarget;
  durationMs: number;
  remainingMs: number;
}

/** A copy of a session's state that is safe to show or save. It holds no secret, and nothing accepts it back. */
export interface SessionView {
  id: string;
  /** The three gates. */
  enabled: boolean;
  mode: boolean;
  grant?: GrantView;
  /** Why the last grant ended. */
  ended?: GrantEndReason;
  awaitingConfirmation: boolean;
  claimed: boolean;
  connections: ConnectionView[];
}

/** Proofs are looked up by their hash, so the time that a lookup takes says nothing about them. */
const hashOf = (proof: unknown) => (typeof proof === 'string' ? createHash('sha256').update(proof).digest('hex') : '');

/** One agent session on a server. */
export class GrantSession {
  readonly id: string;
  /** For the session's own agent. It serves whichever grant is in force, and refuses when none is. */
  readonly client: SessionClient;
  readonly #store: Store;
  readonly #confirm: ComputerUseConfirmer;
  readonly #options: SessionOptions;
  readonly #connections = new Map<string, ReturnType<typeof openConnection>>();
  readonly #proofs = new Map<string, string>();
  readonly #stopEnforcing: () => void;
  readonly #onClose: () => void;
  #guard: Guard | undefined;
  #confirmed: Guard | undefined;
  #closed = false;

  /** Use `server.openSession`. */
  constructor(
    id: string,
    options: SessionOptions,
    server: { store: Store; confirm: ComputerUseConfirmer; onClose(): void },
  ) {
    this.id = id;
    this.#options = options;
    this.#store = server.store;
    this.#confirm = server.confirm;
    this.#onClose = server.onClose;
    this.#stopEnforcing = this.#store.enforcers.add(() => this.#enforce());
    this.client = {
      observe: declareFind(
        async (query, signal) => this.#currentGuard().find(query, signal),
        declareWaitingFor(
          () => this.#guard?.waitingFor,
          async (signal?: AbortSignal, observation?: unknown) => this.#currentGuard().observe(signal, observation),
        ),
      ),
      // With no grant, an action is refused for that and not for its kind.
      act: declareActions(
        () => this.#guard?.actions ?? fullSupport(),
        async (action: ClientAction, signal?: AbortSignal) => this.#currentGuard().act(action, signal),
      ),
      stop: () => this.stop(),
      authority: () => (this.#state?.grant && this.#guard?.signal) || AbortSignal.abort(this.#noGrant()),
    };
    declareCheck((action) => this.#guard?.holdings.check(action), this.client.act);
    declareFolder(() => this.#currentGuard().openFolder(), this.client.act);
    declareCapture(() => this.#currentGuard().openCapture(), this.client.observe);
    declareTimeLeft(() => this.#remainingMs(), this.client.act);
    declareRead(async (request, signal) => this.#currentGuard().read(request, signal), this.client.observe);
  }

  /** Selects or leaves computer-use mode. The mode gives no authority; leaving it ends the grant. */
  setMode(on: boolean): void {
    if (!this.#closed) this.#store.dispatch({ type: 'set_mode', session: this.id, on: on === true });
  }

  /** A session has one Desktop connection at a time; another is refused with `not_owner`. */
  connect(kind: 'desktop'): DesktopConnection;
  connect(kind: ConnectionKind): Connection;
  connect(kind: ConnectionKind): Connection | DesktopConnection {
    if (!CONNECTION_KINDS.includes(kind))
      throw new TypeError(`A connection's kind is one of ${CONNECTION_KINDS.join(', ')}.`);
    this.#assertOpen();
    const id = randomUUID();
    const proof = randomBytes(32).toString('base64url');
    if (kind === 'desktop') {
      const refusal = this.#store.dispatch({ type: 'attach_desktop', session: this.id, connection: id });
      if (refusal) throw requestRefusal(refusal);
      this.#proofs.set(hashOf(proof), id);
    }
    const opened = openConnection({
      id,
      kind,
      sessionClient: this.client,
      isClaimed: () => this.#store.state.claims.has(this.id),
      onClose: () => {
        this.#proofs.delete(hashOf(proof));
        if (this.#connections.delete(id))
          this.#store.dispatch({ type: 'detach_desktop', session: this.id, connection: id });
      },
    });
    this.#connections.set(id, opened);
    this.#store.changes.emit();
    return kind === 'desktop' ? { ...opened.connection, proof: () => proof } : opened.connection;
  }

  /** Claims the session and asks the person. A grant already in force is replaced only if they agree. */
  async request(
    driver: ComputerUseDriver,
    { proof, ...options }: RequestOptions & { proof: string },
  ): Promise<SessionView> {
    const store = this.#store;
    const agent = this.#options;
    try {
      this.#assertOpen();
      await requestGrant(
        {
          store,
          session: this.id,
          connection: this.#proofs.get(hashOf(proof)),
          confirm: this.#confirm,
          isIdle: async () => (await agent.isIdle()) === true && !(await agent.hasQueuedPrompts?.()),
          onConfirmed: (grantId, holdings) => {
            this.#confirmed = new Guard(grantId, driver, {
              holdings,
              remainingMs: () => this.#remainingMs(),
              clock: store.clock,
              refresh: () => store.dispatch({ type: 'tick' }),
              onWindowClosed: () => store.dispatch({ type: 'window_closed', session: this.id, id: grantId }),
            });
          },
        },
        driver,
        options,
      );
    } catch (error) {
      store.record({
        type: 'grant_refused',
        sessionId: this.id,
        code: isComputerUseError(error) ? error.code : 'declined',
      });
      throw error;
    } finally {
      this.#confirmed = undefined;
    }
    return this.view();
  }

  /** Ends the grant at once, and withdraws a request. The claim stays. */
  stop(): void {
    if (!this.#closed) this.#store.dispatch({ type: 'stop', session: this.id });
  }

  /** For a session that is unloaded or deleted. The server keeps its claim. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#onClose();
    this.#store.dispatch({ type: 'close', session: this.id });
    this.#stopEnforcing();
    for (const { connection } of [...this.#connections.values()]) connection.close();
    this.#store.changes.emit();
  }

  view(): SessionView {
    const { enabled, claims } = this.#store.state;
    const { mode = false, grant, ended, request } = this.#state ?? {};
    const claimed = claims.has(this.id);
    return {
      id: this.id,
      enabled,
      mode,
      ...(grant && {
        grant: {
          id: grant.id,
          target: structuredClone(grant.target),
          durationMs: grant.durationMs,
          remainingMs: this.#remainingMs(),
          ...this.#guard?.holdings.describe(),
        },
      }),
      ...(ended && { ended }),
      awaitingConfirmation: request?.claimed === true,
      claimed,
      connections: [...this.#connections.values()].map(({ connection: { id, kind } }) => ({
        id,
        kind,
        shutOut: claimed && !survivesClaim(kind),
      })),
    };
  }

  /** Calls back whenever the view changes, the countdown aside. Returns the function that unsubscribes. */
  subscribe(listener: (view: SessionView) => unknown): () => void {
    const keyOf = (view: SessionView) => JSON.stringify({ ...view, grant: view.grant?.id });
    let last = keyOf(this.view());
    return this.#store.changes.add(() => {
      const view = this.view();
      if (keyOf(view) === last) return undefined;
      last = keyOf(view);
      return listener(view);
    });
  }

  toJSON(): SessionView {
    return this.view();
  }

  get #state(): SessionState | undefined {
    return this.#closed ? undefined : this.#store.state.sessions.get(this.id);
  }

  #remainingMs(): number {
    const grant = this.#state?.grant;
    return grant ? Math.max(0, Math.round(grant.durationMs - (this.#store.now() - grant.since))) : 0;
  }

  #enforce(): void {
    const grant = this.#state?.grant;
    const old = this.#guard;
    if (old?.grantId !== grant?.id) {
      this.#guard = grant && this.#confirmed?.grantId === grant.id ? this.#confirmed : undefined;
      // In this order, since both may be on one driver.
      old?.end(grant ? noGrant('replaced') : this.#noGrant());
      this.#guard?.start();
    }
    for (const { enforce } of this.#connections.values()) enforce();
  }

  #currentGuard(): Guard {
    if (this.#state?.grant && this.#guard) return this.#guard;
    throw this.#noGrant();
  }

  #noGrant() {
    return noGrant(this.#closed ? 'session_closed' : this.#state?.ended);
  }

  #assertOpen(): void {
    if (this.#closed) throw requestRefusal('closed');
  }
}
