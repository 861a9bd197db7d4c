import type { ActionHandler } from '@computer-exec/driver-kit';
import { isRefusal } from '@computer-exec/program-api';
import { aimAt, throughFrames } from '../input/aim.ts';
import { dispatchMouse } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';

/** The wheel is handled on another thread, and the page hears of its effect some frames after the acknowledgement. */
const WHEEL_QUIET_FRAMES = 3;

function ifRefused(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}

export const scroll: ActionHandler<'scroll', Subject> = {
  fields: { direction: ['up', 'down', 'left', 'right'], amount: ['line', 'page'] },
  async run(subject, { direction, amount }) {
    const { attempt, world, id, element } = subject;
    // Any other element stands for the scroller around it, and bringing it into view would undo earlier scrolling.
    if (element.role !== 'document' && element.actions.includes('scroll')) await aimAt(subject, 'hover');
    const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
    const sign = direction === 'down' || direction === 'right' ? 1 : -1;
    const [, { distance, point }] = await subject.run([subject.lastCheck, ['planScroll', id, axis, sign, amount]]);
    const outer = point && distance !== 0 ? await throughFrames(subject, point).catch(ifRefused) : undefined;
    if (outer) {
      const turn = { deltaX: axis === 'x' ? distance : 0, deltaY: axis === 'y' ? distance : 0 };
      await attempt.send('deliver', () => dispatchMouse(subject, [{ type: 'mouseWheel', ...outer, ...turn }]));
      await world.call('waitForScrollEnd', WHEEL_QUIET_FRAMES);
    } else {
      // The scroller is at its end, or no wheel reaches it: it is covered, or filled with frames and other scrollers.
      if (distance !== 0 && element.role !== 'document') await aimAt(subject, 'hover');
      await attempt.send('deliver', () => subject.run([['scrollBy', id, axis, distance]]));
    }
  },
};
