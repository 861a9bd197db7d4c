import { useEffect, useReducer } from 'react';

/** Milliseconds since `start`, a `performance.now()` value, updated every `everyMs`. With no interval it returns 0. */
export function useTimeSince(start: number, everyMs: number | undefined): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (everyMs === undefined) return;
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return everyMs === undefined ? 0 : performance.now() - start;
}
