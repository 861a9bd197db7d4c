import type { GuardedInput } from '../page/guard.ts';
import { lineageOf } from '../tab/frame-tracker.ts';
import { Interruption } from '../tab/operation.ts';
import { World } from '../tab/world.ts';
import { finishesWithin } from '../waiting.ts';
import type { Subject } from './last-check.ts';

/** The page's word that input arrived is sent before it opens a dialog or navigates, but may be overtaken on the way. */
const LATE_WORD_MS = 500;

/** Sends input, and fails if the page's own events show that it arrived at another element, or not at all. */
export async function sendGuarded(subject: Subject, kind: GuardedInput, input: () => Promise<unknown>): Promise<void> {
  const { attempt, operation, world, node, frame } = subject;
  // A press that misses the subject's frame lands in one of the documents around it.
  const outer = kind === 'pointer' ? lineageOf(frame).slice(1) : [];
  const around = await Promise.all(outer.map((other) => World.of(operation, other)));
  let arrival: Promise<boolean> | undefined;
  try {
    // Input takes another way into the page, and could overtake this command if no later one had been answered.
    const listening = world.callDetached('inputArrives');
    await Promise.all([
      world.callAll(['raiseGuard', node, kind], ['followInput']),
      ...around.map((other) => other.call('raiseGuard', undefined, kind)),
    ]);
    await attempt.send(() => {
      arrival = listening.then((arrived) => arrived === true);
      return input();
    });
    const verdicts = await Promise.all([world, ...around].map((each) => each.call('lowerGuard')));
    if (verdicts.includes('strayed')) {
      throw new Error('Another element took its place at the last moment, and the input was held back.');
    }
    if (kind === 'pointer' && world.runsScripts && verdicts[0] !== 'reached') {
      throw new Error('The page did not see the input arrive.');
    }
  } catch (error) {
    for (const each of [world, ...around]) void each.callDetached('lowerGuard');
    // A tab that closes takes its last word with it.
    if (arrival && error instanceof Interruption && !operation.tab.loss && world.runsScripts) {
      const arrived = (await finishesWithin(arrival, LATE_WORD_MS)) && (await arrival);
      if (!arrived) throw new Error(`${error.message.replace(/\.$/, '')} before the input reached the element.`);
    }
    throw error;
  }
}
