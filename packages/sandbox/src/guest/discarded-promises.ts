import { WatchedPromise } from '@computer-exec/supervisor/guest';
import { DISCARDED } from '../marks.ts';

type Callback = (...values: unknown[]) => unknown;

/** Reports the rejection of a promise that the script threw away, as Node reports an unhandled one. */
export function watchDiscardedPromises(onRejected: (reason: unknown) => void): void {
  const { then } = Promise.prototype;

  function watch(value: unknown): void {
    // Skip an action's own promise: the host already tracks whether the script handled its failure.
    if (value instanceof Promise && !(value instanceof WatchedPromise)) then.call(value, undefined, onRejected);
  }

  Object.defineProperty(Promise.prototype, DISCARDED, {
    get(this: unknown) {
      watch(this);
      return undefined;
    },
  });
  // As in `items.map(async …);`
  Object.defineProperty(Array.prototype, DISCARDED, {
    get(this: unknown[]) {
      if (this[0] instanceof Promise) for (const item of this) watch(item);
      return undefined;
    },
  });
  for (const prototype of [Array.prototype, Set.prototype, Map.prototype] as { forEach(callback: Callback): void }[]) {
    const { forEach } = prototype;
    prototype.forEach = function (this: unknown, callback: Callback, receiver?: unknown) {
      forEach.call(this, (...values) => watch(callback.apply(receiver, values)));
    };
  }
}
