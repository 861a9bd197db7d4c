import type { StepRole } from '@computer-exec/driver-kit';
import { messageOf } from '@computer-exec/utils';
import type { Verdict } from '../page/guard/guard.ts';
import type { IsolatedWorld } from '../tab/isolated-world.ts';
import { Interruption } from '../tab/operation.ts';
import { finishesWithin } from '../waiting.ts';
import type { Subject } from './subject.ts';

/** The page reports that input arrived before it opens a dialog or navigates, but that report can reach us later. */
export const LATE_REPORT_MS = 500;

export interface GuardedInput<Ready> {
  role: StepRole;
  /** Raises the guard in the subject's document, and in those of `around`. */
  prepare(): Promise<Ready>;
  send(ready: Ready): Promise<unknown>;
  around?: IsolatedWorld[];
  /** Whether to wait, in the same command, for the page to draw its answer. */
  awaitsAnswer?: boolean;
}

/**
 * Sends input under the page's guard, and returns what became of it. Fails if a part was held back, or if a dialog or
 * a navigation came before the element had it. Where no listeners run, it is taken to have arrived.
 */
export async function sendGuarded<Ready>(subject: Subject, input: GuardedInput<Ready>): Promise<Verdict> {
  const { attempt, operation, world } = subject;
  const { steps } = attempt;
  const { role, around = [] } = input;
  const { runsListeners } = world.page;
  let sent = false;
  let verdicts: Verdict[];
  // Input uses a separate channel. The reply to the next command shows that this one has been run first.
  const arrival = world.callDetached(['inputArrives']);
  try {
    const ready = await input.prepare();
    await attempt.send(role, () => {
      sent = true;
      return input.send(ready);
    });
    const lowering = input.awaitsAnswer
      ? world.callAll(['lowerGuard'], ['awaitAnswer', false])
      : world.callAll(['lowerGuard']);
    const [[own, quiet], ...others] = await Promise.all([lowering, ...around.map((each) => each.call('lowerGuard'))]);
    attempt.quiet = quiet;
    verdicts = [own, ...others];
  } catch (error) {
    for (const each of [world, ...around]) void each.callDetached(['lowerGuard']);
    const cutShort = error instanceof Interruption || attempt.signal.aborted;
    // A closed tab sends no report, so the close itself counts as the acknowledgement.
    if (!sent || !cutShort || operation.tab.loss || !runsListeners) throw error;
    if ((await finishesWithin(arrival, LATE_REPORT_MS)) && (await arrival)) throw error;
    steps.notTaken();
    throw new Error(`${messageOf(error).replace(/\.$/, '')} before the input reached the element.`);
  }

  const [own] = verdicts;
  if (verdicts.includes('held') && (own === 'held' || own === undefined)) return 'held';
  if (verdicts.includes('held') || own === 'cut') {
    steps.notTaken();
    throw new Error('Another element took its place at the last moment, and a part of the input was held back.');
  }
  return runsListeners ? own : 'reached';
}
