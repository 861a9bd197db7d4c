import type { ActionHandler } from '@computer-exec/driver-kit';
import { ComputerUseError, type ComputerUseErrorCode, describeElement } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { HeldButton } from '../drag/held-button.ts';
import { pause, Route } from '../drag/route.ts';
import { aimAt, pointAt, unitsOf } from '../input/aim.ts';
import { Subject } from '../input/subject.ts';

const NOT_ACCEPTED = 'The page did not accept the drop there.';
const KEPT_BY_FRAME = 'The frame in which it began kept the pointer, so the target heard nothing of it.';
const RETURNED = 'The frame in which it began did not see the button come up, so there it was let go where it began.';

/** The element to drop on. What is wrong with it is said under its own name, and not the source's. */
class Goal extends Subject {
  override refusal(reason: string, code: ComputerUseErrorCode = 'not_actionable'): ComputerUseError {
    return new ComputerUseError(code, `The ${describeElement(this.element)} to drop on ${reason}.`);
  }
}

/** Lets go, under a guard in the document of `place`. Resolves to what to say if the target did not take it. */
async function drop(source: Subject, place: Subject, button: HeldButton): Promise<string | undefined> {
  const { attempt, operation, world } = place;
  const { tab } = operation;
  const [isOn, isWanted] = await place.run([['isOnGoal'], ['guardDrop']]);
  if (!isOn) throw new Error('Something else came under the pointer, so nothing was dropped.');
  if (tab.main.leaving || tab.frames.isLeaving(world.page.frame)) throw new Error('The page began to load another.');
  // The browser would open a link that another document does not want.
  if (button.html.data && !isWanted && world.page !== source.world.page) {
    attempt.steps.done();
    return NOT_ACCEPTED;
  }
  await button.release();
  const verdict = await world.call('lowerDropGuard');
  if (verdict === 'dropped' || !world.page.runsListeners) return undefined;
  if (verdict !== 'held' && button.html.data) return NOT_ACCEPTED;
  if (verdict !== 'held') return world.page === source.world.page ? undefined : KEPT_BY_FRAME;
  attempt.steps.notTaken();
  throw new Error('Something else came under the pointer at the last moment, so the drop was held back.');
}

export const drag: ActionHandler<'drag', Subject> = {
  fields: { at: true, via: true, toAt: true },
  async run(source, { at, via = [], toAt }) {
    const { attempt, to } = source;
    // From one point of an element to another is a stroke, and must be straight.
    const isStroke = toAt && to?.world.page === source.world.page && to.id === source.id;
    const goal = to && !isStroke ? new Goal(attempt, to.world, to.id, to.element) : undefined;
    const way = [...via, ...(toAt && !goal ? [toAt] : [])].map(await unitsOf(source));
    const button = new HeldButton(source);
    const route = new Route(source, button);
    const notes: string[] = [];
    let returned: boolean;
    try {
      await pointAt(source, at);
      if (goal) {
        await pointAt(goal, toAt);
        await source.run([source.lastCheck]);
        await aimAt(goal, 'hover', ['listenForDrags'], ['planDrop', goal.id, goal.at, source.element.label ?? '']);
      }
      await button.press(['beginDrag', source.id, way, !goal]);
      await pause(source);
      for (const [index, offset] of way.entries()) await route.passThrough(offset, !goal && index === way.length - 1);
      const over = goal && (await route.arriveAt(goal));
      const failure = await drop(source, goal ?? source, button);
      if (failure) notes.push(failure);
      else if (over !== undefined) notes.push(`It had no free room, so the drop was over its item ${quote(over, 80)}.`);
    } finally {
      returned = await button.end(goal ? [goal.world] : []);
    }
    if (returned && !button.html.data) notes.push(RETURNED);
    if (notes.length > 0) attempt.steps.note(notes.join(' '));
  },
};
