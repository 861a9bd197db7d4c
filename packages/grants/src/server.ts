import type { ComputerUseConfirmer, TraceEvent } from '@computer-exec/program-api';
import { type Clock, systemClock } from './clock.ts';
import { GrantSession, type SessionOptions } from './session.ts';
import { Store } from './store.ts';

export interface GrantServerOptions {
  confirm: ComputerUseConfirmer;
  clock?: Clock;
}

/** Holds one server's sessions and grants, in memory only. The opt-in and every session's mode start switched off. */
export class GrantServer {
  readonly #store: Store;
  readonly #confirm: ComputerUseConfirmer;
  readonly #sessions = new Map<string, GrantSession>();

  constructor({ confirm, clock = systemClock }: GrantServerOptions) {
    this.#store = new Store(clock);
    this.#confirm = confirm;
  }

  /** The global opt-in. Opting out ends every grant at once. */
  setEnabled(on: boolean): void {
    this.#store.dispatch({ type: 'set_enabled', on: on === true });
  }

  /** Opening an id again is a reload: the earlier session is closed, and only its claim carries over. */
  openSession(id: string, options: SessionOptions): GrantSession {
    if (typeof id !== 'string') throw new TypeError('A session id is a string.');
    this.#sessions.get(id)?.close();
    const session = new GrantSession(id, options, {
      store: this.#store,
      confirm: this.#confirm,
      onClose: () => this.#sessions.delete(id),
    });
    this.#sessions.set(id, session);
    this.#store.dispatch({ type: 'open', session: id });
    return session;
  }

  /** Also answers for a session that is closed. */
  isClaimed(id: string): boolean {
    return this.#store.state.claims.has(id);
  }

  /** Every session's requests, claims and grants. Returns the function that unsubscribes. */
  onTrace(listener: (event: TraceEvent) => unknown): () => void {
    return this.#store.trace.add(listener);
  }
}
