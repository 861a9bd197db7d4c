import { unlessAborted } from '@computer-exec/utils';

/** Waits for the work, but no longer than `ms`. Resolves to whether it finished. */
export function finishesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, false);
    work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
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
