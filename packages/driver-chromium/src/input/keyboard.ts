import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';
import { FRAME_TAGS } from '../observe/classify.ts';
import { readFrames } from '../observe/frames.ts';
import { isSecret } from '../observe/secrets.ts';
import type { Handle } from '../tab/isolated-world.ts';
import { aimAt } from './aim.ts';
import { keyEvents } from './key-events.ts';
import type { Subject } from './last-check.ts';

export function dispatchKey({ operation }: Subject, chord: KeyChord): Promise<unknown> {
  return Promise.all(keyEvents(chord).map((event) => operation.send('Input.dispatchKeyEvent', event)));
}

/** Keys go to whatever has the focus, so that is what must not be secure or in another frame. */
async function assertKeysAreSafe(subject: Subject): Promise<void> {
  const { attempt, operation, registry, world, frame } = subject;
  if (frame.owner && !(await world.call('documentHasFocus'))) throw attempt.steps.refusal('does not take the focus');
  const own = await world.call('secrecyIfFocused', subject.node);
  if (own && !isSecret(own) && !registry.secretsOf(frame).ids.has(subject.backendNodeId)) return;
  for (let root: Handle | undefined; ; ) {
    const active = await world.find('activeElement', root);
    if (!active) return;
    const [{ node }, secrecy] = await Promise.all([
      operation.send('DOM.describeNode', { objectId: active.objectId }),
      world.call('secrecyOf', active),
    ]);
    // A field other than the one that was checked may be new, and secure by its label alone.
    if (secrecy.tag === 'input' && node.backendNodeId !== subject.backendNodeId) await readFrames(operation, registry);
    if (isSecret(secrecy) || registry.secretsOf(frame).ids.has(node.backendNodeId)) {
      const message = `A key for the ${attempt.steps.name} would reach a secure field. Focus another element first.`;
      throw new ComputerUseError('secure_element', message);
    }
    if (FRAME_TAGS.has(secrecy.tag)) throw attempt.steps.refusal('cannot take keys while the focus is in a frame');
    const shadow = node.shadowRoots?.find(({ shadowRootType }) => shadowRootType !== 'user-agent');
    if (!shadow) return;
    root = await world.resolve(shadow.backendNodeId);
  }
}

/** Gives the subject the focus ahead of typing. With `orWidget`, the focus may rest inside it or on its widget. */
export async function takeFocus(subject: Subject, orWidget = false): Promise<void> {
  const { attempt, world, node, element } = subject;
  if (element.role !== 'document') await aimAt(subject);
  const focused = await attempt.approach(() => world.call('focus', node, orWidget));
  if (!focused) throw attempt.steps.refusal('does not take the focus');
  await assertKeysAreSafe(subject);
}
