import type { StepRole } from '@computer-exec/driver-kit';
import { type Action, isComputerUseError } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../common/rects.ts';
import { aimAt, throughFrames, worldsAround } from './aim.ts';
import { isBehindPrompt } from './blocked.ts';
import { expectInput, sendGuarded, unseen } from './guarded.ts';
import type { Subject } from './subject.ts';

export type MouseInput = Protocol.Input.DispatchMouseEventRequest;
/** `held` has the bits of the modifiers that are down. */
type Press = Pick<Action<'press'>, 'count' | 'button'> & { held?: number };

/** The pointer's own arrival can change what is under it, so a press that was held back is aimed again. */
const PRESS_TRIES = 3;

/** All at once: waiting for a move to be acknowledged costs a whole frame. */
export function dispatchMouse({ operation }: Subject, events: MouseInput[]): Promise<unknown> {
  return Promise.all(events.map((event) => operation.send('Input.dispatchMouseEvent', event)));
}

/** For a move or a turn of the wheel, after a `sawPointer` before it. One that is not seen may have gone to a frame. */
export async function confirmPointer(subject: Subject): Promise<void> {
  const { world, operation } = subject;
  if (!world.page.runsListeners || (await world.call('sawPointer'))) return;
  if ((await isBehindPrompt(operation.tab)) ?? operation.tab.prompts.isSuspected) throw unseen(subject);
}

export function halvesOf({ count = 1, button, held: modifiers }: Press) {
  const which =
    button === 'secondary' ? ({ button: 'right', buttons: 2 } as const) : ({ button: 'left', buttons: 1 } as const);
  const down = (at: Point, clickCount: number): MouseInput => ({
    type: 'mousePressed',
    ...at,
    ...which,
    modifiers,
    clickCount,
  });
  const up = (at: Point, clickCount: number): MouseInput => ({
    ...down(at, clickCount),
    type: 'mouseReleased',
    buttons: 0,
  });
  return {
    begin: (at: Point): MouseInput[] => [{ type: 'mouseMoved', ...at, modifiers }, down(at, 1)],
    finish: (at: Point) => [up(at, 1), ...[2, 3].slice(0, count - 1).flatMap((nth) => [down(at, nth), up(at, nth)])],
  };
}

/** Where the target is after a field has answered losing the focus. Undefined if it can no longer be pressed. */
async function aimAgain(subject: Subject): Promise<Point | undefined> {
  const { id, at } = subject;
  try {
    const [, , enabled, point] = await subject.run([
      ['rest', id, false],
      ['lookAfresh'],
      ['isEnabled', id],
      ['aim', id, { purpose: 'press', mayScroll: false, rested: true, at }],
    ]);
    return enabled ? await throughFrames(subject, point) : undefined;
  } catch (error) {
    if (isComputerUseError(error)) return undefined;
    throw error;
  }
}

/**
 * The button going down takes the focus from a field. The page's answer to that, such as a validation message, can move
 * the target from under the pointer, and there is no click unless the button comes up on it as well.
 */
async function pressLeavingField(subject: Subject, point: Point, press: Press): Promise<void> {
  const { begin, finish } = halvesOf(press);
  let release: Point | undefined = point;
  try {
    await dispatchMouse(subject, begin(point));
    if (await subject.world.call('blurCameFirst')) release = await aimAgain(subject);
  } catch (cause) {
    // Wrapped, or a dialog or navigation would count as the press's effect.
    throw new Error(`The press was cut short before its click. ${messageOf(cause)}`, { cause });
  }
  await dispatchMouse(subject, finish(release ?? point));
  if (!release)
    throw new Error(
      'The page took it away as a field lost the focus, so it got no click. Commit the field with Tab first.',
    );
}

/** Returns whether the press made its click. It makes none on a control that acts, and goes, as the button goes down. */
export async function click(subject: Subject, role: StepRole, press: Press = {}): Promise<boolean> {
  const { attempt, world, id } = subject;
  const { begin, finish } = halvesOf(press);
  // A press that misses the subject's frame lands in one of the documents around it.
  const around = await worldsAround(subject);
  for (let tries = 1; ; tries++) {
    const arrival = expectInput(subject);
    const mayLeaveField = press.button !== 'secondary' && world.page.runsListeners;
    const { point, results } = await aimAt(subject, 'press', ['guardPress', id, mayLeaveField, !!subject.at]);
    for (const other of around) attempt.guarded.add(other);
    await Promise.all(around.map((other) => other.call('blockPresses')));
    const [leavesField] = results;
    const send = () =>
      leavesField
        ? pressLeavingField(subject, point, press)
        : dispatchMouse(subject, [...begin(point), ...finish(point)]);
    const { verdict } = await sendGuarded(subject, { role, arrival, send, around, awaits: 'drawing' });
    if (verdict === 'reached' || verdict === 'begun') return verdict === 'reached';
    if (verdict !== 'held') throw unseen(subject);
    const refusal = attempt.steps.heldBack();
    if (!attempt.mayRetry || tries === PRESS_TRIES) throw refusal;
    await world.call('lookAfresh');
  }
}
