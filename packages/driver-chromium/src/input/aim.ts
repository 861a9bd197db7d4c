import type { Aim, Point } from '../page/pointer.ts';
import { lineageOf } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { Covered } from './cover.ts';
import type { Subject } from './last-check.ts';

const ROUTING_TRIES = 20;

/** Carries a point in the subject's frame out to the tab's viewport, testing each document on the way. */
export async function throughFrames({ operation, frame }: Subject, start: Aim): Promise<Aim> {
  let aim = start;
  for (let { owner } = frame; owner && 'point' in aim; owner = owner.frame.owner) {
    const world = await IsolatedWorld.of(operation, owner.frame);
    aim = await world.call('aimThrough', await world.resolve(owner.backendNodeId), aim.point);
  }
  return aim;
}

/** Scrolling passes from a frame to those around it, and from one process to the next only some time later. */
async function waitForScrollInAncestors({ operation, frame }: Subject): Promise<void> {
  for (const each of lineageOf(frame)) {
    await (await IsolatedWorld.of(operation, each)).call('waitForScrollEnd', operation.tab.frames.hasRemotes ? 2 : 1);
  }
}

/**
 * The browser picks the process for a pointer event from what was last drawn, which lags behind the layout. So the
 * pointer is moved first, until the subject's document says that it has arrived.
 */
async function movePointerUntilSeen(subject: Subject, point: Point): Promise<void> {
  const { attempt, operation, world } = subject;
  await world.call('sawPointer');
  for (let tries = 0; tries < ROUTING_TRIES; tries++) {
    await attempt.approach(() => operation.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point }));
    if (await world.call('sawPointer')) return;
    await waitForScrollInAncestors(subject);
  }
  throw attempt.steps.refusal('is not reached by the pointer');
}

/**
 * A point of the tab's viewport at which a pointer reaches the subject, which is scrolled into view if need be.
 * Refuses one that is covered. With `exclusive`, the controls inside the subject count as covering it.
 */
export async function aimAt(subject: Subject, exclusive = false): Promise<Point> {
  const { attempt, world, node } = subject;
  const look = async () => throughFrames(subject, await world.call('aim', node, exclusive));
  let aim = await look();
  if ('obstacle' in aim && aim.obstacle !== 'hidden') {
    // Covered may only mean clipped by its scroller, or under a sticky header.
    await attempt.approach(() => world.call('reveal', node));
    await waitForScrollInAncestors(subject);
    // A virtual list gives its rows to other items as it scrolls.
    await subject.checkAgain();
    aim = await look();
  }
  if ('point' in aim && exclusive && subject.operation.tab.frames.hasRemotes && world.runsScripts) {
    await movePointerUntilSeen(subject, aim.point);
    aim = await look();
  }
  if ('point' in aim) return aim.point;
  if (aim.obstacle === 'covered') throw new Covered(attempt.steps.name, aim.cover);
  throw attempt.steps.refusal(aim.obstacle === 'hidden' ? 'is not visible' : 'cannot be scrolled into view');
}
