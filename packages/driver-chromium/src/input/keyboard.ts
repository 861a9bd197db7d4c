import type { KeyChord } from '@computer-exec/program-api';
import type { Results, Step } from '../tab/isolated-world.ts';
import { aimAt } from './aim.ts';
import { keyEvents } from './key-events.ts';
import type { Subject } from './subject.ts';

export function dispatchKey({ operation }: Subject, chord: KeyChord): Promise<unknown> {
  return Promise.all(keyEvents(chord).map((event) => operation.send('Input.dispatchKeyEvent', event)));
}

/** Makes the last check, refuses an element that a person could not type into, and then runs the steps. */
export async function reachByKeys<const Steps extends Step[]>(
  subject: Subject,
  ...then: Steps
): Promise<Results<Steps>> {
  if (subject.element.role !== 'document') return (await aimAt(subject, 'keys', ...then)).results;
  const [, ...results] = await subject.attempt.approach(() => subject.run([subject.lastCheck, ...then]));
  return results as Results<Steps>;
}
