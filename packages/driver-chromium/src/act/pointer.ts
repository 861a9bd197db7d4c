import { type ElementAction, messageOf } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../page/pointer.ts';
import { aimAt, throughFrames } from './aim.ts';
import { sendGuarded } from './guarded.ts';
import type { Subject } from './last-check.ts';

type MouseInput = Protocol.Input.DispatchMouseEventRequest;
type Action<Kind> = Extract<ElementAction, { kind: Kind }>;

/** The wheel is handled on another thread, and the page hears of its effect some frames after the acknowledgement. */
const WHEEL_QUIET_FRAMES = 3;

/** All at once: waiting for a move to be acknowledged costs a whole frame. */
function dispatch({ operation }: Subject, events: MouseInput[]): Promise<unknown> {
  return Promise.all(events.map((event) => operation.send('Input.dispatchMouseEvent', event)));
}

/** Aims once the element has stopped moving. Scrolling to it can set it off again. */
async function aimWhenStill(subject: Subject, exclusive: boolean): Promise<Point> {
  const { attempt, world, node } = subject;
  const aim = () => aimAt(subject, exclusive);
  // A frame that may run no scripts is not sure to call us back.
  if (!world.runsScripts) return aim();
  if (await world.call('isHovering')) {
    const point = await aim();
    await attempt.prepare(() => dispatch(subject, [{ type: 'mouseMoved', ...point }]));
  }
  for (let again = true; ; again = false) {
    if (!(await world.call('holdStill', node))) throw attempt.refusal('is moving too fast to be hit');
    await subject.checkAgain();
    const point = await aim();
    if (!again || !(await world.call('hasMoved', node))) return point;
  }
}

export async function press(subject: Subject, { count = 1, button }: Action<'press'>): Promise<void> {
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
    return sendGuarded(subject, 'pointer', () => dispatch(subject, [...begin, ...finish(point)]));
  }

  // The button going down takes the focus from a field. The page's answer to that, such as a complaint under the field,
  // can move the target from under the pointer, and there is no click unless the button comes up on it as well.
  await sendGuarded(subject, 'pointer', async () => {
    let release = point;
    let lost = false;
    try {
      await dispatch(subject, begin);
      if (await world.call('blurCameFirst')) {
        await world.call('holdStill', node);
        const aim = (await world.call('isUnpressable', node))
          ? undefined
          : await throughFrames(subject, await world.call('aim', node, true));
        if (aim && 'point' in aim) release = aim.point;
        else lost = true;
      }
    } catch (cause) {
      // As it is, a dialog or a new page would be taken for the press's effect.
      throw new Error(`The press was cut short before its click. ${messageOf(cause)}`, { cause });
    }
    await dispatch(subject, finish(release));
    if (lost)
      throw new Error(
        'The page took it away as a field lost the focus, so it got no click. Commit the field with Tab first.',
      );
  });
}

export async function hover(subject: Subject): Promise<void> {
  const point = await aimWhenStill(subject, false);
  await subject.world.call('noteHover', subject.node);
  await subject.attempt.send(() => dispatch(subject, [{ type: 'mouseMoved', ...point }]));
}

export async function scroll(subject: Subject, { direction, amount }: Action<'scroll'>): Promise<void> {
  const { attempt, world, node, element } = subject;
  // Any other element stands for the scroller around it, and bringing it into view would undo earlier scrolling.
  if (element.role !== 'document' && element.actions.includes('scroll')) await aimAt(subject);
  const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const { distance, point } = await world.call('planScroll', node, axis, sign, amount);
  const aim = point && distance !== 0 ? await throughFrames(subject, { point }) : undefined;
  if (aim && 'point' in aim) {
    const turn = { deltaX: axis === 'x' ? distance : 0, deltaY: axis === 'y' ? distance : 0 };
    await attempt.send(() => dispatch(subject, [{ type: 'mouseWheel', ...aim.point, ...turn }]));
    await world.call('comeToRest', WHEEL_QUIET_FRAMES);
  } else {
    // The scroller is at its end, or no wheel reaches it: it is covered, or filled with frames and other scrollers.
    if (distance !== 0 && element.role !== 'document') await aimAt(subject);
    await attempt.send(() => world.call('scrollBy', node, axis, distance));
  }
}
