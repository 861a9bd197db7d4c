import {
  type ActionPlace,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseObservation,
  DEFAULT_WAIT_MS,
  type ElementQuery,
  isComputerUseError,
} from '@computer-exec/program-api';
import type { Steps } from '@computer-exec/utils';
import type { Step } from '../recording/step.ts';
import { Backoff } from './backoff.ts';
import { asksForState } from './choose-target.ts';
import { describeQuery, withTextInside } from './describe-matches.ts';
import { ONLY_A_PART, type Reading } from './reading.ts';
import { withoutNth } from './target-matches.ts';

/** Refusals that the window may cure by itself while the action waits. */
const WORTH_WAITING = ['not_found', 'ambiguous', 'not_actionable', 'stale_snapshot'];

/** The elements that an action's queries mean, in one snapshot. */
export interface Found {
  snapshotId: string;
  element: ComputerUseElement;
  to?: ComputerUseElement;
}

/** What the element is wanted for. */
export interface Purpose {
  name: string;
  choose(window: ComputerUseObservation, query: ElementQuery): Steps<ComputerUseElement | ComputerUseError>;
  /** For `to`. */
  chooseSecond?: Purpose['choose'];
  step?: Step;
}

type Queries = ActionPlace & { target: ElementQuery };

/** `quick` allows the driver's quicker reading. Only an ordinary one is grounds for a refusal. */
async function find(reading: Reading, purpose: Purpose, queries: Queries, quick: boolean): Promise<Found | Error> {
  const { target, to } = queries;
  // What `nth` names depends on all the matches, so all of them are read.
  const needed = to ? { anyOf: [target, to].map(withoutNth) } : withoutNth(target);
  const isQuick = quick && !asksForState(needed);
  const window = await reading.look({
    forAction: true,
    ifTooLarge: needed,
    ...(isQuick && { forTarget: to ? true : needed }),
  });
  if (window.truncated) throw new ComputerUseError('ambiguous', ONLY_A_PART);
  const refuse = (refusal: Error) => (isQuick ? find(reading, purpose, queries, false) : refusal);
  const element = await reading.search(purpose.choose(window, target));
  if (element instanceof Error) return refuse(element);
  const second = to && (await reading.search((purpose.chooseSecond ?? purpose.choose)(window, to)));
  const known = (found: ComputerUseElement) => withTextInside(found, window.elements);
  return second instanceof Error
    ? refuse(second)
    : { snapshotId: window.snapshotId, element: known(element), to: second && known(second) };
}

/** Looks and sends until the action is taken, fails for good, or its time is up. */
export function actByQuery<T>(
  reading: Reading,
  purpose: Purpose,
  queries: Queries,
  send: (found: Found) => Promise<T>,
): Promise<T> {
  const awaited = `${describeQuery(queries.target)} to be ready for ${purpose.name}`;
  return reading.activities.during(awaited, async (activity) => {
    let backoff: Backoff | undefined;
    for (let tries = 1; ; tries++) {
      // A quick reading suits an element that is often replaced, and an ordinary one corrects a wrong quick one.
      const found = await find(reading, purpose, queries, tries % 2 === 1);
      if (backoff) purpose.step?.note({ waitedForElementMs: backoff.waitedMs });
      // The clock starts here, since the first reading may have waited for the previous action's work.
      backoff ??= new Backoff(queries.timeoutMs ?? DEFAULT_WAIT_MS, reading);
      try {
        if (found instanceof Error) throw found;
        activity.text = '';
        purpose.step?.note({ element: found.element, to: found.to });
        return await send(found);
      } catch (error) {
        if (!isComputerUseError(error) || !WORTH_WAITING.includes(error.code)) throw error;
        activity.text = `${awaited} (${error.message})`;
        // An element that changed between the look and the action gets a second look, however short the wait.
        const secondLook = error.code === 'stale_snapshot' && tries === 1;
        if (!secondLook && !(await backoff.again())) throw error;
      }
    }
  });
}
