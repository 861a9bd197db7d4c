import { type ComputerUseDriver, ComputerUseError } from '@computer-exec/program-api';
import { unlessAborted, WindowNotChosen } from '@computer-exec/utils';

export type OpenedWindow = ComputerUseDriver & { close?(): Promise<void> | void };

const NOT_CHOSEN =
  "Not exactly one open window matches what the person named. They must open it, or name it by its title (--window). The open ones are listed for them in this server's log.";

/** A failure to open reaches the model before any grant, so a list of the person's windows goes to standard error. */
function withoutListing(error: unknown): never {
  for (let each = error; each instanceof Error; each = each.cause) {
    if (!(each instanceof WindowNotChosen)) continue;
    console.error(each.message);
    throw new ComputerUseError('target_lost', NOT_CHOSEN);
  }
  throw error;
}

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
    const opening = (async () => this.#open(this.#closed.signal))().catch(withoutListing);
    opening.catch(() => {});
    return opening;
  }
}
