import type { StepRole } from '@computer-exec/driver-kit';
import { messageOf } from '@computer-exec/utils';
import type { GuardedInput, Verdict } from '../page/guard.ts';
import { lineageOf } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { Interruption } from '../tab/operation.ts';
import { finishesWithin } from '../waiting.ts';
import type { Subject } from './last-check.ts';

/** The page reports that input arrived before it opens a dialog or navigates, but that report can reach us later. */
const LATE_REPORT_MS = 500;

/** Sends input, and fails if the page's own events show that it arrived at another element, or not at all. */
export async function sendGuarded(
  subject: Subject,
  role: StepRole,
  kind: GuardedInput,
  input: () => Promise<unknown>,
): Promise<void> {
  const { attempt, operation, world, node, frame } = subject;
  // A press that misses the subject's frame lands in one of the documents around it.
  const outer = kind === 'pointer' ? lineageOf(frame).slice(1) : [];
  const around = await Promise.all(outer.map((other) => IsolatedWorld.of(operation, other)));
  const { steps } = attempt;
  let arrival: Promise<boolean> | undefined;
  let verdicts: Verdict[];
  try {
    // Input uses a separate channel, so a later command is awaited to be sure that this one has run first.
    const listening = world.callDetached('inputArrives');
    await Promise.all([
      world.callAll(['installGuard', node, kind], ['followInput']),
      ...around.map((other) => other.call('installGuard', undefined, kind)),
    ]);
    await attempt.send(role, () => {
      arrival = listening.then((arrived) => arrived === true);
      return input();
    });
    verdicts = await Promise.all([world, ...around].map((each) => each.call('removeGuard')));
  } catch (error) {
    for (const each of [world, ...around]) void each.callDetached('removeGuard');
    const cutShort = error instanceof Interruption || attempt.signal.aborted;
    // A closed tab sends no report, so the close itself counts as the acknowledgement.
    if (!arrival || !cutShort || operation.tab.loss || !world.runsScripts) throw error;
    if ((await finishesWithin(arrival, LATE_REPORT_MS)) && (await arrival)) throw error;
    steps.notTaken();
    throw new Error(`${messageOf(error).replace(/\.$/, '')} before the input reached the element.`);
  }

  const [own] = verdicts;
  const missed = verdicts.includes('wrong-target');
  // Text is guarded only as it is inserted, by which time the page may have had its key.
  if (missed && kind !== 'text' && (own === 'wrong-target' || own === undefined)) throw steps.heldBack();
  if (missed || own === 'blocked-at-secure-field') {
    steps.notTaken();
    throw new Error('Another element took its place at the last moment, and a part of the input was held back.');
  }
  if (own === 'reached' || kind === 'key' || !world.runsScripts) return;
  steps.notTaken();
  // An editor or an input mask may put text in by itself, so for text, reading the value back decides.
  if (kind === 'pointer') throw new Error('The page did not see the input arrive.');
}
