import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';

/** A promise, and the function that resolves it. */
export function deferred() {
  let resolve: (value?: unknown) => void;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}

/** A fault that holds a call until the test lets it go, whatever is aborted meanwhile. */
export function gate(app, at) {
  const [reached, opened] = [deferred(), deferred()];
  app.inject({ at, run: () => Promise.all([reached.resolve(), opened.promise]) });
  return { reached: reached.promise, open: opened.resolve };
}

/** Resolves at the runner's next trace event that has these fields. */
export function traced(runner, fields) {
  return new Promise((resolve) => {
    const stop = runner.onTrace((event) => {
      if (Object.entries(fields).some(([name, value]) => event[name] !== value)) return;
      stop();
      resolve(event);
    });
  });
}

function sleepOnGlobalTimer(ms, value, { signal = undefined } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    setTimeout(resolve, ms, value);
  });
}

/**
 * Stops the timers that this process sets from now on: deadlines, a script's sleeps, and the moment that a cancelled
 * script has to log. Child processes and the browser keep real time, and may take as much of it as they need.
 */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Vitest leaves node:timers/promises alone.
  const sleep = vi.spyOn(timers, 'setTimeout').mockImplementation(sleepOnGlobalTimer);
  syncBuiltinESMExports();
  function restart() {
    vi.useRealTimers();
    sleep.mockRestore();
    syncBuiltinESMExports();
  }
  onTestFinished(restart);
  return {
    advance: (ms) => vi.advanceTimersByTimeAsync(ms),
    /** Advances, and goes back to real timers for whatever follows. Those still pending never fire. */
    advanceAndRestart(ms) {
      vi.advanceTimersByTime(ms);
      restart();
    },
  };
}
