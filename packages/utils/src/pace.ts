import type { Steps } from './steps.ts';

/** How long work on behalf of scripts may keep the host's event loop to itself. */
const SLICE_MS = 5;

let lastBreak = 0;
/** Everyone waits for the same break, and shares the slice that follows it. */
let nextBreak: Promise<void> | undefined;

const yieldToHost = () => new Promise((resolve) => setImmediate(resolve));

async function takeBreak(): Promise<void> {
  // Work that began with a message from a pipe reaches its first immediate before any timer has had a turn.
  await yieldToHost();
  await yieldToHost();
  lastBreak = performance.now();
  nextBreak = undefined;
}

/** A promise, if it is time to let the host's other work in. It needs a global `setImmediate`. */
export function giveWay(): Promise<void> | undefined {
  if (performance.now() - lastBreak < SLICE_MS) return undefined;
  nextBreak ??= takeBreak();
  return nextBreak;
}

/** Runs the work with breaks. Rejects with the signal's reason if it has aborted by the end of one. */
export async function paced<T>(steps: Steps<T>, signal?: Pick<AbortSignal, 'throwIfAborted'>): Promise<T> {
  for (;;) {
    const pause = giveWay();
    if (pause) {
      await pause;
      signal?.throwIfAborted();
    }
    const step = steps.next();
    if (step.done) return step.value;
  }
}
