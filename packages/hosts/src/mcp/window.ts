import type { ComputerUseDriver } from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';

export type OpenedWindow = ComputerUseDriver & { close?(): Promise<void> | void };

/** The one window that the person named. It is opened at once, so that they can sign in before they are asked. */
export class NamedWindow {
  readonly #open: (signal: AbortSignal) => Promise<OpenedWindow> | OpenedWindow;
  readonly #closed = new AbortController();
  #opening: Promise<OpenedWindow>;

  constructor(open: (signal: AbortSignal) => Promise<OpenedWindow> | OpenedWindow) {
    this.#open = open;
    this.#opening = this.#start();
  }

  /** Opens it again if it could not be opened, or has been closed since. */
  async get(signal: AbortSignal): Promise<OpenedWindow> {
    const earlier = await unlessAborted(
      this.#opening.catch(() => undefined),
      signal,
    );
    const lost =
      !earlier ||
      (await earlier.describe(signal).then(
        () => false,
        (error) => Object(error).code === 'target_lost',
      ));
    if (lost) {
      await earlier?.close?.();
      this.#closed.signal.throwIfAborted();
      this.#opening = this.#start();
    }
    return unlessAborted(this.#opening, signal);
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#opening.then((window) => window.close?.()).catch(() => {});
  }

  #start(): Promise<OpenedWindow> {
    const opening = (async () => this.#open(this.#closed.signal))();
    opening.catch(() => {});
    return opening;
  }
}
