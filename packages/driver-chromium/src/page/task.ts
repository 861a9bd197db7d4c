// Long work in the page runs a little at a time, so that the host can check the grant in between, and stop it.
const SLICE_MS = 200;

/** It yields wherever it may be left. */
export type Task<T> = AsyncGenerator<undefined, T>;

export type Progress<T> = { done: false } | { done: true; value: T };

let current: Task<unknown> | undefined;

export async function resumeTask(): Promise<Progress<unknown>> {
  const task = current;
  for (const until = performance.now() + SLICE_MS; task && performance.now() < until; ) {
    const { done, value } = await task.next();
    if (done) return { done, value };
  }
  return { done: false };
}

/** Makes a function for the driver to call. It does the task's first part, and `resumeTask` each further one. */
export const sliced =
  <Args extends unknown[], T>(start: (...args: Args) => Task<T>) =>
  (...args: Args): Promise<Progress<T>> => {
    current = start(...args);
    return resumeTask() as Promise<Progress<T>>;
  };
