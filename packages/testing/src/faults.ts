import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Something that goes wrong, once, in a call to an in-memory application. */
export interface Fault {
  /** `beforeAction` is ahead of the last check, so nothing is applied. `afterAction` holds up the acknowledgement. */
  at: 'observe' | 'screenshot' | 'beforeAction' | 'afterAction';
  /** How many calls pass this point untouched first. */
  skip?: number;
  /** Runs first, and is awaited: the place to cancel a call or end a grant at an exact moment. */
  run?(): unknown;
  /** `Infinity` waits until the call is aborted. */
  delayMs?: number;
  /** Sit out the delay and carry on, even if the call is aborted. */
  ignoreAbort?: boolean;
  /** Thrown last. */
  error?: unknown;
}

export class Faults {
  #waiting: { fault: Fault; skip: number }[] = [];

  add(fault: Fault): void {
    this.#waiting.push({ fault, skip: fault.skip ?? 0 });
  }

  async pass(point: Fault['at'], signal: AbortSignal): Promise<void> {
    const due = this.#waiting.filter((entry) => entry.fault.at === point && entry.skip-- === 0);
    this.#waiting = this.#waiting.filter((entry) => !due.includes(entry));
    for (const { fault } of due) {
      await fault.run?.();
      if (fault.delayMs !== undefined) await delay(fault.delayMs, fault.ignoreAbort ? undefined : signal);
      if (fault.error !== undefined) throw fault.error;
    }
  }
}

async function delay(ms: number, signal = new AbortController().signal): Promise<void> {
  if (Number.isFinite(ms)) return sleep(ms, undefined, { signal });
  if (!signal.aborted) await once(signal, 'abort');
  throw new Error('The call was aborted.');
}
