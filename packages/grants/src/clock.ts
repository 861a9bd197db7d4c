/** One moment on two clocks. The wall clock can be set back; the monotonic one stops while the machine sleeps. */
export interface Instant {
  wall: number;
  monotonic: number;
}

export interface Clock {
  now(): Instant;
  /** Calls back once, and does not keep the process alive. Returns the function that cancels. */
  after(ms: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => ({ wall: Date.now(), monotonic: performance.now() }),
  after(ms, callback) {
    const timer = setTimeout(callback, ms).unref();
    return () => clearTimeout(timer);
  },
};

/** By whichever clock says more, so that neither sleep nor setting the time stretches a grant. */
export function elapsed(from: Instant, to: Instant): number {
  return Math.max(to.wall - from.wall, to.monotonic - from.monotonic);
}
