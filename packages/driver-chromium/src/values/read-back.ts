import { type Comparison, expectValue, sameText } from '@computer-exec/driver-kit';
import type { Subject } from '../input/subject.ts';

/** Reads, and if that is not what was wanted, reads again once the page has settled. */
export async function readOnceSettled<T>(
  { attempt }: Subject,
  read: () => Promise<T>,
  isWanted: (found: T) => unknown,
): Promise<T> {
  const first = await read();
  if (isWanted(first)) return first;
  await attempt.settling.wait(attempt.signal);
  return read();
}

/** What the field or its replacement holds once the page has answered. Undefined if it has gone, or is now secure. */
export async function readBack({ attempt, world, id }: Subject): Promise<string | undefined> {
  const [quiet, value] = await world.callAll(['awaitAnswer', 'drawing'], ['readValue', id]);
  attempt.quiet = quiet;
  return value;
}

/** Ends a `set_value`. */
export async function expectHeld(subject: Subject, wanted: string, same: Comparison = sameText): Promise<void> {
  const isWanted = (found: string | undefined) => found === undefined || same(found, wanted);
  expectValue(subject.attempt.steps, wanted, await readOnceSettled(subject, () => readBack(subject), isWanted), same);
}
