/** Settles as the work does, or rejects with the signal's reason as soon as it aborts. The work is not stopped. */
export function unlessAborted<T>(work: T | PromiseLike<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return Promise.resolve(work);
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener('abort', abort, { once: true });
    const stopListening = () => signal.removeEventListener('abort', abort);
    Promise.resolve(work).then(resolve, reject).then(stopListening);
  });
}

/**
 * Calls back once the signal aborts, at once if it has. Returns the function that stops listening. On Node 20,
 * `AbortSignal.any` keeps every signal that it made from a long-lived one; this keeps nothing.
 */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (signal?.aborted) callback();
  else signal?.addEventListener('abort', callback, { once: true });
  return () => signal?.removeEventListener('abort', callback);
}
