import { useCallback, useState } from 'react';
import type { ApiError } from '../../shared/protocol.ts';
import { problemOf } from '../connection/http.ts';

/** Whether the work that a control started is still going on, and how it last failed. `perform` never rejects. */
export function useTask() {
  const [started, setStarted] = useState(0);
  const [problem, setProblem] = useState<ApiError>();
  const perform = useCallback(async (work: () => Promise<unknown>): Promise<void> => {
    setProblem(undefined);
    setStarted((number) => number + 1);
    try {
      await work();
    } catch (error) {
      setProblem(problemOf(error));
    } finally {
      setStarted((number) => number - 1);
    }
  }, []);
  return { perform, pending: started > 0, problem };
}
