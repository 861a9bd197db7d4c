/**
 * An action's promise. It calls `onListen` when the script attaches a rejection handler to it or to a promise chained
 * from it, which is how the runtime knows that a failure was handled. `await` attaches one.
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

  /** `finally` does not count as handling a failure, since it passes the rejection on. */
  override finally(onFinally?: (() => void) | null): Promise<T> {
    const { onListen } = this;
    this.onListen = undefined;
    const next = super.finally(onFinally);
    this.onListen = onListen;
    if (next instanceof WatchedPromise) next.onListen = onListen;
    return next;
  }

  /** Keeps Node from treating this rejection as unhandled. The host decides what to do if the script ignores it. */
  silence(): void {
    super.then(undefined, () => {});
  }
}
