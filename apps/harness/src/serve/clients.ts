import type { Connection, GrantSession } from '@computer-exec/grants';
import { abbreviate } from '@computer-exec/utils';
import type { OtherClient } from '../../shared/protocol.ts';

/** An HTTP client can leave without notice, so at this many the least recently seen one is dropped. */
const MAX_CLIENTS = 32;

export interface Client {
  readonly connection: Connection;
  readonly name: string;
  /** Runs the client's request. Rejects with `session_claimed` once the Desktop has claimed the session. */
  call<T>(work: (signal: AbortSignal) => T | Promise<T>): Promise<T>;
}

/** The browser and MCP clients that share the session until Desktop claims it. */
export class Clients {
  readonly #session: GrantSession;
  readonly #onChange: () => void;
  readonly #clients = new Map<string, Client & { kind: OtherClient['kind']; refusals: number; lastSeen: number }>();

  constructor(session: GrantSession, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  get state(): OtherClient[] {
    const { connections } = this.#session.view();
    return [...this.#clients.values()].map(({ connection: { id }, kind, name, refusals }) => {
      return { id, kind, name, refusals, shutOut: connections.some((one) => one.id === id && one.shutOut) };
    });
  }

  /** The route decides the kind. A key only tells clients of one kind apart, and gives no authority. */
  attach(kind: OtherClient['kind'], key: string, name: string): Client {
    const known = this.#clients.get(`${kind} ${key}`);
    if (known) return Object.assign(known, { lastSeen: performance.now() });
    if (this.#clients.size === MAX_CLIENTS) {
      const [[leastRecent] = ['']] = [...this.#clients].sort(([, a], [, b]) => a.lastSeen - b.lastSeen);
      this.#close(leastRecent);
    }
    const connection = this.#session.connect(kind);
    const client = {
      ...{ connection, kind, name: abbreviate(name, 80), refusals: 0, lastSeen: performance.now() },
      call: <T>(work: (signal: AbortSignal) => T | Promise<T>) =>
        connection.call(work).catch((error: unknown) => {
          if (Object(error).code === 'session_claimed') client.refusals++;
          this.#onChange();
          throw error;
        }),
    };
    this.#clients.set(`${kind} ${key}`, client);
    this.#onChange();
    return client;
  }

  detach(kind: OtherClient['kind'], key: string): void {
    this.#close(`${kind} ${key}`);
  }

  #close(key: string): void {
    this.#clients.get(key)?.connection.close();
    this.#clients.delete(key);
    this.#onChange();
  }
}
