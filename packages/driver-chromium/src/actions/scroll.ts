import type { ActionHandler } from '@computer-exec/driver-kit';
import { isRefusal } from '@computer-exec/program-api';
import { aimAt, throughFrames } from '../input/aim.ts';
import { confirmPointer, dispatchMouse } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';
import type { Axis, ScrollPlan } from '../page/act/scrolling.ts';

/** The wheel is handled on another thread, and the page hears of its effect some frames after the acknowledgement. */
const WHEEL_QUIET_FRAMES = 3;
/** A list that grows whenever its end is reached is followed no further than this. */
const MAX_ROUNDS = 20;
const LONGEST_MS = 10_000;

function ifRefused(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}

async function move(subject: Subject, axis: Axis, { scroller, distance, point }: ScrollPlan) {
  const { attempt, world, element } = subject;
  const outer = point && distance !== 0 ? await throughFrames(subject, point).catch(ifRefused) : undefined;
  if (outer) {
    const turn = { deltaX: axis === 'x' ? distance : 0, deltaY: axis === 'y' ? distance : 0 };
    await attempt.send('deliver', () => dispatchMouse(subject, [{ type: 'mouseWheel', ...outer, ...turn }]));
    await world.call('waitForScrollEnd', WHEEL_QUIET_FRAMES);
    await confirmPointer(subject);
  } else {
    // The scroller is at its end, or no wheel reaches it: it is covered, or filled with frames and other scrollers.
    if (distance !== 0 && element.role !== 'document') await aimAt(subject, 'hover');
    await attempt.send('deliver', () => subject.run([['scrollBy', scroller, axis, distance]]));
  }
}

/** The end moves as a list measures its rows or loads more, so it is sought again once the page has settled. */
async function moveToEnd(subject: Subject, axis: Axis, sign: number, first: ScrollPlan): Promise<void> {
  const { attempt, world } = subject;
  const until = performance.now() + LONGEST_MS;
  for (let plan = first, rounds = 1; ; rounds++) {
    // Not with the wheel: just after the list has grown, the browser would pass a turn on to the scroller around it.
    await attempt.send('prepare', () => subject.run([['scrollBy', plan.scroller, axis, plan.distance]]));
    await world.call('waitForScrollEnd', 1);
    await attempt.settling.wait(attempt.signal);
    const [next] = await subject.run([['planScroll', plan.scroller, axis, sign, 'end']]);
    if (Math.abs(next.distance) <= 1) break;
    if (rounds === MAX_ROUNDS || performance.now() > until) {
      attempt.steps.note(`It is not at its end: there was still more after scrolling there ${rounds} times.`);
      break;
    }
    plan = next;
  }
  attempt.steps.done();
}

export const scroll: ActionHandler<'scroll', Subject> = {
  fields: { direction: ['up', 'down', 'left', 'right'], amount: ['line', 'page', 'end'] },
  async run(subject, { direction, amount }) {
    const { id, element } = subject;
    // Any other element stands for the scroller around it, and bringing it into view would undo earlier scrolling.
    if (element.role !== 'document' && element.actions.includes('scroll')) await aimAt(subject, 'hover');
    const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
    const sign = direction === 'down' || direction === 'right' ? 1 : -1;
    const [, plan] = await subject.run([subject.lastCheck, ['planScroll', id, axis, sign, amount], ['sawPointer']]);
    await (amount === 'end' ? moveToEnd(subject, axis, sign, plan) : move(subject, axis, plan));
  },
};
