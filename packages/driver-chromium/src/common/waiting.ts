import { finishesWithin, type Listeners, unlessAborted } from '@computer-exec/utils';

/** Waits until `isDone` holds after one of the changes, but no longer than `ms`. Resolves to whether it did. */
export function holdsWithin(
  changes: Listeners<void>,
  isDone: () => boolean,
  ms: number,
  signal: AbortSignal,
): Promise<boolean> {
  let stop = () => {};
  const done = new Promise<void>((resolve) => {
    stop = changes.add(() => isDone() && resolve());
  });
  return finishesWithin(unlessAborted(done, signal), ms).finally(stop);
}

/** Like `unlessAborted`, and throws `timeoutMessage` once `ms` have passed. */
export async function withDeadline<T>(
  work: Promise<T>,
  ms: number,
  timeoutMessage: string,
  signal: AbortSignal | undefined,
): Promise<T> {
  if (await finishesWithin(unlessAborted(work, signal), ms)) return work;
  throw new Error(timeoutMessage);
}
