import { setImmediate as yieldToHost } from 'node:timers/promises';
import type { Steps } from '@computer-exec/program-api';

/** How long the work on a page may keep the host's event loop to itself. */
const SLICE_MS = 10;

let lastBreak = 0;
/** Readings that are under way together wait for the same break, and share the slice that follows it. */
let nextBreak: Promise<void> | undefined;

async function takeBreak(): Promise<void> {
  // After a message from a pipe, the first immediate comes before any timer has had a turn.
  await yieldToHost();
  await yieldToHost();
  lastBreak = performance.now();
  nextBreak = undefined;
}

/** Whether a pass over a document's nodes should offer a break at this one. */
export const isPausePoint = (index: number) => index % 256 === 255;

/** Runs the work with breaks. `resume` is called after each, and may throw to end it. */
export async function inSlices<T>(steps: Steps<T>, resume: () => void = () => {}): Promise<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - lastBreak < SLICE_MS) continue;
    nextBreak ??= takeBreak();
    await nextBreak;
    resume();
  }
}
