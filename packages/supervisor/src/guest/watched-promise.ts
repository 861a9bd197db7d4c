/**
 * An action's promise. It reports when the script, on it or on a promise chained from it, first listens for a
 * rejection, which is how we know whether a failure was heard. `await` listens.
 */
export class WatchedPromise<T> extends Promise<T> {
  onListen?: () => void;

  // biome-ignore lint/suspicious/noThenProperty: this is a promise
  override then<Fulfilled = T, Rejected = never>(
    onFulfilled?: ((value: T) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    const next = super.then(onFulfilled, onRejected);
    if (onRejected) this.onListen?.();
    else if (next instanceof WatchedPromise) next.onListen = this.onListen;
    return next;
  }

  /** Listens for `finally` without counting it as having heard: it passes the failure on. */
  override finally(onFinally?: (() => void) | null): Promise<T> {
    const { onListen } = this;
    this.onListen = undefined;
    const next = super.finally(onFinally);
    this.onListen = onListen;
    if (next instanceof WatchedPromise) next.onListen = onListen;
    return next;
  }

  /** Keeps Node from treating this rejection as unhandled. The host decides what an unheard failure means. */
  silence(): void {
    super.then(undefined, () => {});
  }
}
