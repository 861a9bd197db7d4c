import { useEffect, useReducer } from 'react';

/** Milliseconds since a `performance.now()`, renewed at an interval. With no interval, time stands still at 0. */
export function useTimeSince(start: number, everyMs: number | undefined): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (everyMs === undefined) return;
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return everyMs === undefined ? 0 : performance.now() - start;
}
