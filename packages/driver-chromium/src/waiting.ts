/** Rejects with the signal's reason as soon as it aborts. The work itself is not stopped. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Waits for the work, but no longer than `ms`. Resolves to whether it finished. */
export function finishesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, false);
    work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}

/** Like `abortable`, and throws `complaint` once `ms` have passed. */
export async function withDeadline<T>(
  work: Promise<T>,
  ms: number,
  complaint: string,
  signal: AbortSignal | undefined,
): Promise<T> {
  if (await finishesWithin(abortable(work, signal), ms)) return work;
  throw new Error(complaint);
}
