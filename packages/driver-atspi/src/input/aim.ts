import { surelyWithin } from '../observe/drift.ts';
import type { Item } from '../observe/items.ts';
import { centreOf } from '../observe/placement.ts';
import type { Point } from '../x11/types.ts';
import type { Attempt } from './attempt.ts';

/** Does all the waiting that a click needs, and only then says where the element is. */
export async function aim(attempt: Attempt): Promise<Point> {
  pointAt(attempt, attempt.item);
  await attempt.activate();
  if (await attempt.display?.avoidDoubleClick(pointAt(attempt, attempt.item))) await attempt.recheck();
  return pointAt(attempt, attempt.item);
}

/** Where the pointer goes for an item. */
export function pointAt({ steps }: Attempt, { node }: Item): Point {
  if (!node.surface.x) throw steps.refusal('takes no pointer, because its window is not on an X server');
  if (!node.visible || node.positionUnknown) throw steps.refusal('is not in view. Scroll to it first');
  const area = surelyWithin(node);
  if (area) return centreOf(area);
  throw steps.refusal('has no exact place in this toolkit, so the pointer could miss it. Reach it with the Tab key');
}
