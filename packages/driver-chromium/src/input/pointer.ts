import type { StepRole } from '@computer-exec/driver-kit';
import type { Action } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../page/pointer.ts';
import { aimAt, throughFrames } from './aim.ts';
import { sendGuarded } from './guarded.ts';
import type { Subject } from './last-check.ts';

type MouseInput = Protocol.Input.DispatchMouseEventRequest;

/** All at once: waiting for a move to be acknowledged costs a whole frame. */
export function dispatchMouse({ operation }: Subject, events: MouseInput[]): Promise<unknown> {
  return Promise.all(events.map((event) => operation.send('Input.dispatchMouseEvent', event)));
}

/** Aims once the element has stopped moving. Scrolling to it can set it off again. */
export async function aimWhenStill(subject: Subject, exclusive: boolean): Promise<Point> {
  const { attempt, world, node } = subject;
  const aim = () => aimAt(subject, exclusive);
  // A frame that may run no scripts is not sure to call us back.
  if (!world.runsScripts) return aim();
  if (await world.call('isHovering')) {
    const point = await aim();
    await attempt.approach(() => dispatchMouse(subject, [{ type: 'mouseMoved', ...point }]));
  }
  for (let again = true; ; again = false) {
    if (!(await world.call('waitUntilStill', node))) throw attempt.steps.refusal('is moving too fast to be hit');
    await subject.checkAgain();
    const point = await aim();
    if (!again || !(await world.call('hasMoved', node))) return point;
  }
}

export async function click(
  subject: Subject,
  role: StepRole,
  { count = 1, button }: Partial<Action<'press'>> = {},
): Promise<void> {
  const point = await aimWhenStill(subject, true);
  const held =
    button === 'secondary' ? ({ button: 'right', buttons: 2 } as const) : ({ button: 'left', buttons: 1 } as const);
  const down = (at: Point, clickCount: number): MouseInput => ({ type: 'mousePressed', ...at, ...held, clickCount });
  const up = (at: Point, clickCount: number): MouseInput => ({
    type: 'mouseReleased',
    ...at,
    ...held,
    buttons: 0,
    clickCount,
  });
  const begin: MouseInput[] = [{ type: 'mouseMoved', ...point }, down(point, 1)];
  const finish = (at: Point) => [up(at, 1), ...(count === 2 ? [down(at, 2), up(at, 2)] : [])];
  const { world, node } = subject;
  if (button === 'secondary' || !world.runsScripts || !(await world.call('watchBlur', node))) {
    return sendGuarded(subject, role, 'pointer', () => dispatchMouse(subject, [...begin, ...finish(point)]));
  }

  // The button going down takes the focus from a field. The page's answer to that, such as a validation message,
  // can move the target from under the pointer, and there is no click unless the button comes up on it as well.
  await sendGuarded(subject, role, 'pointer', async () => {
    let release = point;
    let lost = false;
    try {
      await dispatchMouse(subject, begin);
      if (await world.call('blurCameFirst')) {
        await world.call('waitUntilStill', node);
        const aim = (await world.call('isUnpressable', node))
          ? undefined
          : await throughFrames(subject, await world.call('aim', node, true));
        if (aim && 'point' in aim) release = aim.point;
        else lost = true;
      }
    } catch (cause) {
      // Wrapped, or a dialog or navigation would count as the press's effect.
      throw new Error(`The press was cut short before its click. ${messageOf(cause)}`, { cause });
    }
    await dispatchMouse(subject, finish(release));
    if (lost)
      throw new Error(
        'The page took it away as a field lost the focus, so it got no click. Commit the field with Tab first.',
      );
  });
}
