import { EventEmitter } from 'node:events';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import type { Transport } from './transport.ts';

export type Method = keyof ProtocolMapping.Commands;
export type Params<M extends Method> = ProtocolMapping.Commands[M]['paramsType'];
export type Result<M extends Method> = ProtocolMapping.Commands[M]['returnType'];

/** The browser, or one target in it. */
export interface Session {
  send<M extends Method>(method: M, ...params: Params<M>): Promise<Result<M>>;
  on<E extends keyof ProtocolMapping.Events>(event: E, listener: (...params: ProtocolMapping.Events[E]) => void): void;
}

/** The browser rejected a command, most often because its node or document has gone. */
export class ProtocolError extends Error {
  override name = 'ProtocolError';
}

/** For `.catch`: returns undefined for a command that the browser rejected, and rethrows other errors. */
export function ifGone(error: unknown): undefined {
  if (error instanceof ProtocolError) return undefined;
  throw error;
}

interface Incoming {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

interface Pending {
  method: string;
  sessionId: string | undefined;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const disconnected = () => new Error('The connection to the browser has closed.');

/** Pairs commands with their replies, and routes events to their session. */
export class Connection {
  readonly browser = this.session();
  readonly #transport: Transport;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #closed = false;

  constructor(transport: Transport) {
    this.#transport = transport;
    transport.listen(
      (text) => this.#receive(text),
      () => this.close(),
    );
  }

  session(sessionId?: string): Session {
    return {
      send: (method, ...[params]) =>
        new Promise((resolve, reject) => {
          if (this.#closed) return reject(disconnected());
          const id = ++this.#lastId;
          this.#pending.set(id, { method, sessionId, resolve, reject });
          this.#transport.send(JSON.stringify({ id, sessionId, method, params }));
        }),
      on: (event, listener) => {
        this.#events.on(`${sessionId}/${event}`, listener as (params: unknown) => void);
      },
    };
  }

  /** Calls the listener when a session ends. The browser never answers its pending commands, so they are rejected. */
  onDetach(sessionId: string, listener: () => void): void {
    this.#events.once(`${sessionId}/ended`, listener);
  }

  /** Returns the means to stop listening. */
  onClose(listener: () => void): () => void {
    this.#events.on('close', listener);
    return () => this.#events.off('close', listener);
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#transport.close();
    this.#events.emit('close');
    for (const { reject } of this.#pending.values()) reject(disconnected());
    this.#pending.clear();
  }

  #end(sessionId: string): void {
    this.#events.emit(`${sessionId}/ended`);
    for (const name of this.#events.eventNames()) {
      if (String(name).startsWith(`${sessionId}/`)) this.#events.removeAllListeners(name);
    }
    for (const [id, pending] of this.#pending) {
      if (pending.sessionId !== sessionId) continue;
      this.#pending.delete(id);
      pending.reject(new ProtocolError(`${pending.method} failed: its target has gone.`));
    }
  }

  #receive(text: string): void {
    let message: Incoming;
    try {
      message = Object(JSON.parse(text));
    } catch {
      this.close();
      return;
    }
    this.#route(message);
  }

  #route(message: Incoming): void {
    if (message.id === undefined) {
      this.#events.emit(`${message.sessionId}/${message.method}`, message.params);
      if (message.method === 'Target.detachedFromTarget') this.#end(Object(message.params).sessionId);
      return;
    }
    const pending = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (message.error) pending?.reject(new ProtocolError(`${pending.method} failed: ${message.error.message}`));
    else pending?.resolve(message.result);
  }
}
