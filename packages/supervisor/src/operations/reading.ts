import type { ComputerUseObservation } from '@computer-exec/program-api';
import { paced, type Steps } from '@computer-exec/utils';
import type { Clock } from '../calls/clock.ts';
import type { Activities } from './activities.ts';
import type { LookOptions, WindowAccess } from './window-access.ts';

export const ONLY_A_PART =
  'The client shows only a part of the window, so a query cannot be sure of its matches. Observe, and use a ref.';

/** What an operation has for reading the window and waiting on it. */
export interface Reading {
  activities: Activities;
  clock: Clock;
  /** Aborts when the run or the grant ends. */
  waiting: AbortSignal;
  look(options?: LookOptions): Promise<ComputerUseObservation>;
  /** Runs a search of what was read, with breaks for the host. */
  search<T>(steps: Steps<T>): Promise<T>;
}

export function createReading(
  window: WindowAccess,
  activities: Activities,
  clock: Clock,
  { closing, waiting }: Record<'closing' | 'waiting', AbortSignal>,
): Reading {
  return {
    activities,
    clock,
    waiting,
    look: (options) => activities.during('an observation of the window', () => window.look(closing, options)),
    search: (steps) => activities.during('a search of the window', () => paced(steps, waiting)),
  };
}
