import { finishesWithin } from '@computer-exec/utils';
import type { IsolatedWorld } from './isolated-world.ts';

const ROUNDS = 5;
const ROUND_MS = 150;

/** Ends a sentence about something in the page. */
export const ON_STOPPED_PAGE =
  "is on a page that is stopped, by the browser's print dialog or by a debugger. The person can close that. Or navigate, with a url or to: 'reload', which loses what is unsaved";

/**
 * Whether the page is inside `print()`, as one may be that called it before we could decline. It then answers our
 * commands and runs no task, so whatever waits in it never ends. A page that is only busy answers neither.
 */
export async function isStopped(world: IsolatedWorld): Promise<boolean> {
  const ran = world.callDetached(['nextTask']);
  for (let round = 0; round < ROUNDS; round++) {
    if (await finishesWithin(ran, ROUND_MS)) return false;
    await world.call('address');
  }
  return true;
}
