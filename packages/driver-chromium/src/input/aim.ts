import { isComputerUseError } from '@computer-exec/program-api';
import type { Point } from '../common/rects.ts';
import type { Purpose } from '../page/act/aim.ts';
import { lineageOf } from '../tab/frame-tracker.ts';
import { IsolatedWorld, PageStop, type Results, type Step } from '../tab/isolated-world.ts';
import type { PageDocument } from '../tab/page-document.ts';
import type { Subject } from './subject.ts';

/** One look as things are, one after they have come to rest, and one after scrolling has. */
const LOOKS = 3;
const ROUTING_TRIES = 20;

/** The documents in which a hover may still be in effect. */
export const hovering = new WeakSet<PageDocument>();

async function isHovering(world: IsolatedWorld): Promise<boolean> {
  if (hovering.has(world.page) && !(await world.call('isHovering'))) hovering.delete(world.page);
  return hovering.has(world.page);
}

/** The documents around the subject's, innermost first. */
export const worldsAround = ({ operation, world }: Subject): Promise<IsolatedWorld[]> =>
  Promise.all(
    lineageOf(world.page.frame)
      .slice(1)
      .map((frame) => IsolatedWorld.of(operation, frame)),
  );

/** Returns the means to convert from the units of `bounds` to those of the subject's frame, which may be scaled. */
export async function unitsOf({ operation, world }: Subject): Promise<(point: Point) => Point> {
  let [across, down] = [1, 1];
  for (let { owner } = world.page.frame; owner; owner = owner.frame.owner) {
    const { x, y } = await (await IsolatedWorld.of(operation, owner.frame)).call('scaleOf', owner.id);
    [across, down] = [across * x, down * y];
  }
  return ({ x, y }) => ({ x: x / across, y: y / down });
}

/** From now on the subject is aimed at this point, if one is given. */
export async function pointAt(subject: Subject, at: Point | undefined): Promise<void> {
  if (at) subject.at = (await unitsOf(subject))(at);
}

/** Carries a point in the subject's frame out to the tab's viewport, testing each document on the way. */
export async function throughFrames(subject: Subject, start: Point, mayScroll = false): Promise<Point> {
  let point = start;
  for (let { owner } = subject.world.page.frame; owner; owner = owner.frame.owner) {
    const world = await IsolatedWorld.of(subject.operation, owner.frame);
    const step = ['aimThrough', owner.id, point, mayScroll] satisfies Step;
    const run = () => subject.run([step], world);
    [point] = await (mayScroll ? subject.attempt.approach(run) : run());
  }
  return point;
}

/** Scrolling passes from a frame to those around it, and from one process to the next only some time later. */
async function rest(subject: Subject, mustStop: boolean): Promise<void> {
  const { hasRemotes } = subject.operation.tab.frames;
  await subject.run([['rest', subject.id, mustStop], ...(hasRemotes ? [['waitForScrollEnd', 1] as Step] : [])]);
  for (const world of await worldsAround(subject)) await world.call('waitForScrollEnd', hasRemotes ? 2 : 1);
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
    await rest(subject, false);
  }
  operation.tab.prompts.suspect();
  throw attempt.steps.refusal('is not reached by the pointer');
}

/** Undefined if the element had to be scrolled to, or may be moving. */
async function look<const Steps extends Step[]>(subject: Subject, purpose: Purpose, looks: number, then: Steps) {
  const { attempt, id, world, at } = subject;
  const mayScroll = looks < LOOKS;
  try {
    const [, inner, ...results] = await attempt.approach(() =>
      subject.run([subject.lastCheck, ['aim', id, { purpose, mayScroll, rested: looks > 1, at }], ...then]),
    );
    const point = await throughFrames(subject, inner, mayScroll).catch(async (error: unknown) => {
      if (!isComputerUseError(error) || looks === LOOKS) throw error;
      await attempt.approach(() => world.call('scrollTo', id, at));
    });
    return point ? { point, results: results as Results<Steps> } : undefined;
  } catch (error) {
    if (error instanceof PageStop) return undefined;
    throw error;
  }
}

/**
 * Makes the last check, and finds a point of the tab's viewport at which input reaches the subject, which is scrolled
 * into view if need be. Refuses one that is covered. The steps of `then` follow at once, usually in the same command.
 */
export async function aimAt<const Steps extends Step[]>(
  subject: Subject,
  purpose: Purpose,
  ...then: Steps
): Promise<{ point: Point; results: Results<Steps> }> {
  const { attempt, operation, world } = subject;
  // What a hover has opened closes as the pointer leaves, and that can shift the page.
  const movesFirst =
    purpose === 'press' && world.page.runsListeners && (operation.tab.frames.hasRemotes || (await isHovering(world)));
  const inOneCall = !world.page.frame.owner && !movesFirst;
  for (let looks = 1; looks <= LOOKS; looks++) {
    const found = await look(subject, purpose, looks, inOneCall ? then : []);
    if (found && inOneCall) return found as { point: Point; results: Results<Steps> };
    if (found && movesFirst) await movePointerUntilSeen(subject, found.point);
    const again = found && (await look(subject, purpose, LOOKS, then));
    if (again) return again;
    attempt.settling.restartClock();
    await rest(subject, purpose !== 'keys');
  }
  throw subject.refusal('cannot be scrolled into view');
}
