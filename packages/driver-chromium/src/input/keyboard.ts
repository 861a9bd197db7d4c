import type { KeyChord } from '@computer-exec/program-api';
import type { Results, Step } from '../tab/isolated-world.ts';
import { aimAt } from './aim.ts';
import { editingKey } from './editing-keys.ts';
import { keyEvents } from './key-events.ts';
import type { Subject } from './subject.ts';

export function dispatchKey({ operation, world }: Subject, chord: KeyChord): Promise<unknown> {
  const events = keyEvents(chord, editingKey(chord, world.page.isMac)?.command);
  return Promise.all(events.map((event) => operation.send('Input.dispatchKeyEvent', event)));
}

/** Sends a key's events without the character that it would type. `up` is the key that comes up. */
export function dispatchSilently({ operation }: Subject, down: string, up = down): Promise<unknown> {
  const [[pressed], [, released]] = [keyEvents({ key: down, modifiers: [] }), keyEvents({ key: up, modifiers: [] })];
  const events = [{ ...pressed, type: 'rawKeyDown', text: undefined } as const, released];
  return Promise.all(events.map((event) => operation.send('Input.dispatchKeyEvent', event)));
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
