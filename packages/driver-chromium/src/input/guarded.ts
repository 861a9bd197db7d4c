import type { StepRole } from '@computer-exec/driver-kit';
import { finishesWithin, messageOf } from '@computer-exec/utils';
import type { Verdict } from '../page/guard/guard.ts';
import type { IsolatedWorld, Results, Step } from '../tab/isolated-world.ts';
import { Interruption } from '../tab/operation.ts';
import type { Subject } from './subject.ts';

/** The page reports that input arrived before it opens a dialog or navigates, but that report can reach us later. */
const LATE_REPORT_MS = 500;

/**
 * Resolves to whether the next guarded input reached its element. Call it before the guard is raised: input uses a
 * separate channel, and only the reply to that later command shows that this one has been run.
 */
export function expectInput(
  { attempt, world }: Subject,
  what: 'inputArrives' | 'valueArrives' = 'inputArrives',
): Promise<unknown> {
  attempt.guarded.add(world);
  return world.callDetached([what]);
}

export const hasArrived = async (arrival: Promise<unknown>): Promise<boolean> =>
  (await finishesWithin(arrival, LATE_REPORT_MS)) && (await arrival) === true;

/** The error for input that went out and made no event in the page. */
export function unseen({ attempt, operation }: Subject): Error {
  attempt.steps.notTaken();
  operation.tab.prompts.suspect();
  return new Error('The page did not see the input arrive.');
}

interface GuardedInput {
  role: StepRole;
  /** From `expectInput`. */
  arrival: Promise<unknown>;
  send(): Promise<unknown>;
  /** The documents around the subject's that are guarded too. */
  around?: IsolatedWorld[];
  /** Waits, in the same command, for the page's first answer. `text` may need no drawing. */
  awaits?: 'text' | 'drawing';
}

/**
 * Sends input under the guard that has been raised for it, says what became of it, and runs the steps of `then`. Fails
 * if a part was held back, or if a dialog or a navigation came before the element had it.
 */
export async function sendGuarded<const Steps extends Step[]>(
  subject: Subject,
  input: GuardedInput,
  ...then: Steps
): Promise<{ verdict: Verdict; results: Results<Steps> }> {
  const { attempt, operation, world } = subject;
  const { steps } = attempt;
  const { around = [] } = input;
  // Where no listeners run, the input is taken to have arrived.
  const { runsListeners } = world.page;
  let sent = false;

  async function sendAndLower() {
    await attempt.send(input.role, () => {
      sent = true;
      return input.send();
    });
    for (const each of [world, ...around]) attempt.guarded.delete(each);
    const lowering = world.callAll(['lowerGuard'], ['awaitAnswer', input.awaits], ...then);
    return Promise.all([lowering, ...around.map((each) => each.call('lowerGuard'))]);
  }

  const [[own, quiet, ...results], ...others] = await sendAndLower().catch(async (error: unknown) => {
    attempt.guarded.add(world);
    attempt.lowerGuards();
    const cutShort = error instanceof Interruption || attempt.signal.aborted;
    // A closed tab sends no report, so the close itself counts as the acknowledgement.
    if (!sent || !cutShort || operation.tab.loss || !runsListeners || (await hasArrived(input.arrival))) throw error;
    steps.notTaken();
    throw new Error(`${messageOf(error).replace(/\.$/, '')} before the input reached the element.`);
  });
  attempt.quiet = quiet;
  const missedFrame = others.includes('held');
  if (own === 'cut' || (missedFrame && own !== undefined && own !== 'held')) {
    steps.notTaken();
    throw new Error('Another element took its place at the last moment, and a part of the input was held back.');
  }
  return { verdict: missedFrame ? 'held' : runsListeners ? own : 'reached', results: results as Results<Steps> };
}
