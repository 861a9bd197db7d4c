import { randomUUID } from 'node:crypto';
import type { Method, Params, Result } from '../protocol/connection.ts';
import type { Tab } from './tab.ts';

/** The page cannot answer any more, or not as the same page. */
export class Interruption extends Error {
  override name = 'Interruption';
}

/**
 * One piece of work on one document. Each command fails at once when the signal aborts, the tab goes or navigates, or
 * a dialog opens, so that nothing hangs on a blocked page and no reply comes from a page that was not checked.
 */
export class Operation {
  readonly tab: Tab;
  /** Holds the page objects that this operation uses, so that they are released together. */
  readonly objectGroup = randomUUID();
  readonly #waiting = new Set<(reason: unknown) => void>();
  #stopped: { reason: unknown } | undefined;

  static async run<T>(tab: Tab, signal: AbortSignal, work: (operation: Operation) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const operation = new Operation(tab);
    const { documents } = tab;
    const abort = () => operation.#stop(signal.reason);
    const check = () => {
      if (tab.loss) operation.#stop(new Interruption(`The tab ${tab.loss}.`));
      else if (tab.dialog) operation.#stop(new Interruption('The page opened a dialog.'));
      else if (tab.documents !== documents) operation.#stop(new Interruption('The tab navigated.'));
    };
    const unwatch = tab.watch(check);
    signal.addEventListener('abort', abort);
    check();
    try {
      return await work(operation);
    } finally {
      unwatch();
      signal.removeEventListener('abort', abort);
      operation.#stop(new Interruption('The operation has ended.'));
      tab.session.send('Runtime.releaseObjectGroup', { objectGroup: operation.objectGroup }).catch(() => {});
    }
  }

  private constructor(tab: Tab) {
    this.tab = tab;
  }

  assertRunning(): void {
    if (this.#stopped) throw this.#stopped.reason;
  }

  /** The command is written before this returns. */
  send<M extends Method>(method: M, ...params: Params<M>): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      this.assertRunning();
      this.#waiting.add(reject);
      this.tab.session
        .send(method, ...params)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  #stop(reason: unknown): void {
    this.#stopped ??= { reason };
    for (const reject of this.#waiting) reject(this.#stopped.reason);
  }
}
