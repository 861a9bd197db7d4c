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

/** The two clocks are not read at quite the same moment, so a smaller step back is noise. */
const JITTER_MS = 100;

/**
 * Returns a function that reads elapsed time, including system sleep. Forward jumps of the wall clock count, since
 * sleep looks like one. Backward jumps do not, so setting the time neither extends a grant nor hides a later sleep.
 */
export function stopwatch(clock: Clock): () => number {
  let offset: number | undefined;
  let slept = 0;
  return () => {
    const { wall, monotonic } = clock.now();
    const jump = offset === undefined ? 0 : wall - monotonic - offset;
    slept += Math.max(0, jump);
    if (jump >= 0 || jump < -JITTER_MS) offset = wall - monotonic;
    return monotonic + slept;
  };
}
