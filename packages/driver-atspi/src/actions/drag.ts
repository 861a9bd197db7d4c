import type { ActionHandler } from '@computer-exec/driver-kit';
import { quote } from '@computer-exec/utils';
import {
  aim,
  areaOf,
  assertNotSecure,
  checkPointForPaste,
  isAt,
  itemsInside,
  offsetFrom,
  pointAt,
  roomBeside,
} from '../input/aim.ts';
import type { Attempt } from '../input/attempt.ts';
import { lastCheck } from '../input/last-check.ts';
import type { Item } from '../observe/items.ts';
import { centreOf } from '../observe/placement.ts';
import { isList } from '../observe/roles.ts';
import type { Entry } from '../observe/window-reader.ts';
import type { Point } from '../x11/types.ts';

const MEMBERS = /^(row|cell|option|listitem|treeitem)$/;
/** How often the pointer follows a target that has moved. */
const MAX_FOLLOWS = 3;

/** Where to drop on an item. A list is meant as itself, so the drop goes past its last member if there is room. */
function dropPoint(attempt: Attempt, item: Item, toAt: Point | undefined): { at: Point; over?: string } {
  const inside = toAt || !isList(item) ? [] : itemsInside(attempt, item);
  const last = inside.findLast(({ role, parent }) => MEMBERS.test(role) && parent === item);
  if (!last) return { at: pointAt(attempt, item, toAt) };
  const { y, height } = areaOf(last);
  const room = roomBeside(areaOf(item), inside).find((piece) => piece.y >= y + height);
  if (room) return { at: centreOf(room) };
  const over = [last, ...itemsInside(attempt, last)].find(({ label }) => label)?.label ?? '';
  return { at: pointAt(attempt, last), over };
}

function windowsOf({ view }: Attempt, { node }: Item): number[] {
  const windows = node.inPopup ? view.scope.xPopups.filter(({ tooltip }) => !tooltip) : [node.surface.x];
  return windows.flatMap((window) => window?.id ?? []);
}

/** Moves onto the target, and reads the window to see that it is still what is there. */
async function arrive(attempt: Attempt, goal: Entry, toAt: Point | undefined): Promise<{ at: Point; item: Item }> {
  let { item } = goal;
  for (let follows = 0; follows <= MAX_FOLLOWS; follows++) {
    const { at, over } = dropPoint(attempt, item, toAt);
    await attempt.input('prepare', { kind: 'carry', at }, item);
    await attempt.settle(false);
    ({ item } = lastCheck(attempt.view, goal.element, { kind: 'drag' }));
    // A list that reorders itself at once has put the source in the target's place.
    const source = attempt.now?.item;
    const tookItsPlace = source && source.parent === item.parent && isAt(source, at);
    if (!isAt(item, at) && !tookItsPlace) continue;
    assertNotSecure(attempt, item, at);
    if (over !== undefined)
      attempt.steps.note(`It had no free room, so the drop was over its item ${quote(over, 80)}.`);
    return { at, item };
  }
  throw new Error('The target kept moving away from the pointer, so nothing was dropped.');
}

export const drag: ActionHandler<'drag', Attempt> = {
  fields: { at: true, via: true, toAt: true },
  async run(attempt, { at, via = [], toAt }) {
    // The target is checked before the window is raised, and again after.
    if (attempt.to) dropPoint(attempt, attempt.to.item, toAt);
    const start = await aim(attempt, at);
    const { item } = attempt;
    const goal = attempt.to && lastCheck(attempt.view, attempt.to.element, { kind: 'drag' });
    const way = [...via, ...(toAt && !goal ? [toAt] : [])].map((offset) => offsetFrom(item, offset));
    const stops = way.map((point) => ({ at: point, windows: windowsOf(attempt, item) }));
    let end = { at: way.at(-1) ?? start, item };
    if (goal) stops.push({ at: dropPoint(attempt, goal.item, toAt).at, windows: windowsOf(attempt, goal.item) });
    else assertNotSecure(attempt, item, end.at);
    // A button that is let go where it went down is pressed, and so is a menu's item wherever it went down.
    await checkPointForPaste(attempt, start);
    await checkPointForPaste(attempt, stops.at(-1)?.at ?? start, goal?.item);

    try {
      await attempt.input('prepare', { kind: 'pick-up', at: start, stops }, item);
      for (const point of way) await attempt.input('prepare', { kind: 'carry', at: point }, item);
      if (goal) end = await arrive(attempt, goal, toAt);
      await attempt.input('deliver', { kind: 'drop', at: end.at }, end.item);
    } finally {
      await attempt.display?.endDrag();
    }
  },
};
