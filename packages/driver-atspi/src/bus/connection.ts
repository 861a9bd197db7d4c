import dbus, { type Message, type MessageBus } from 'dbus-native';
import { openSocket } from './socket.ts';

/** How long to wait for a reply. It is less than the 5 s of a run's final observation. */
export const DEFAULT_ANSWER_MS = 4000;
/** After one timeout, later calls use this shorter one, until the program replies again. */
const RETRY_TIMEOUT_MS = 400;
const BATCH_BYTES = 2048;

/** No reply came before the timeout. The call may still be carried out. */
export class Unanswered extends Error {
  override message = 'The application does not answer.';
}

export interface Call {
  destination?: string;
  path: string;
  interface: string;
  member: string;
  signature?: string;
  body?: unknown[];
}

export const errorName = (error: unknown): string => String(Object(error).dbusName ?? '');

/** One D-Bus connection. Calls are pipelined, so there is one timer for all, restarted by each call and reply. */
export class Connection {
  readonly #bus: MessageBus;
  readonly #answerMs: number;
  readonly #waiting = new Set<(error: Error) => void>();
  #watchdog: NodeJS.Timeout | undefined;
  #silent = false;
  #closed = false;

  /** A `direct` address leads to one program, with no bus in between. */
  constructor(busAddress: string, { direct = false, answerMs = DEFAULT_ANSWER_MS } = {}) {
    this.#answerMs = answerMs;
    const stream = openSocket(busAddress).unref();
    // With `direct: true` the library sends no Hello. We send it, since the library's throws uncatchably on failure.
    this.#bus = dbus.createClient({ stream, direct: true, plainValues: true, authMethods: ['EXTERNAL'] });
    const { connection } = this.#bus;
    connection.on('error', () => this.close()).on('close', () => this.close());
    if (!direct) this.askBus('Hello').catch(() => {});
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** The call has been written to the socket's buffer when this returns. */
  call<T>(call: Call, destination = call.destination): Promise<T> {
    if (this.#closed) return Promise.reject(new Error('The connection is closed.'));
    const { path, member, signature, body } = call;
    // The library adds to a message, which is slow on an object made by spreading another.
    const message = { destination, path, interface: call.interface, member, signature, body };
    return new Promise<T>((resolve, reject) => {
      this.#bus.invoke(message, (error: unknown, ...values: unknown[]) => {
        this.#waiting.delete(reject);
        this.#silent = false;
        this.#watch();
        if (error) reject(error);
        else resolve((values.length > 1 ? values : values[0]) as T);
      });
      this.#waiting.add(reject);
      this.#flushIfLong();
      this.#watch();
    });
  }

  askBus<T>(member: string, signature?: string, ...body: unknown[]): Promise<T> {
    const destination = 'org.freedesktop.DBus';
    return this.call({ destination, path: '/org/freedesktop/DBus', interface: destination, member, signature, body });
  }

  onSignal(listener: (message: Message) => void): void {
    this.#bus.connection.on('message', (message: Message) => {
      if (message.type === dbus.messageType.signal) listener(message);
    });
  }

  close(): void {
    this.#closed = true;
    this.#bus.connection.stream.destroy();
    this.#rejectPending(new Error('The connection is closed.'));
  }

  /** The library buffers all calls made in one tick. Flushing a long batch early lets the other side start on it. */
  #flushIfLong(): void {
    const { stream } = this.#bus.connection;
    if (stream.writableCorked === 0 || stream.writableLength < BATCH_BYTES) return;
    stream.uncork();
    stream.cork();
  }

  #watch(): void {
    if (this.#waiting.size === 0) {
      clearTimeout(this.#watchdog);
      this.#watchdog = undefined;
    } else if (this.#watchdog) {
      this.#watchdog.refresh();
    } else {
      this.#watchdog = setTimeout(
        () => {
          this.#silent = true;
          this.#rejectPending(new Unanswered());
        },
        this.#silent ? Math.min(RETRY_TIMEOUT_MS, this.#answerMs) : this.#answerMs,
      );
    }
  }

  #rejectPending(error: Error): void {
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
    this.#watch();
  }
}
