import type { StepRole } from '@computer-exec/driver-kit';
import type { Action } from '@computer-exec/program-api';
import { setNumber } from '../bus/application.ts';
import type { Item } from '../observe/items.ts';
import type { Node } from '../observe/node.ts';
import { placeSurface } from '../observe/placement.ts';
import { isVertical, rangeOf, scrollBarsOf, scrollerOf } from '../observe/scrollers.ts';
import { readRange } from '../observe/values.ts';
import { pointAt } from './aim.ts';
import type { Attempt } from './attempt.ts';

type Scroll = Omit<Action<'scroll'>, 'kind'>;

/** In the toolkit's pixels. A page leaves a little of the last one in view, so that no row is passed over. */
const LINE = 24;
const PAGE_SHARE = 0.85;
const LINES_PER_NOTCH = 3;

function notchesPerPage(scroller: Node, vertical: boolean): number {
  const rows = scroller.interfaces.has('Table') ? scroller.children.length - 2 : (scroller.visible?.height ?? 0) / LINE;
  return vertical ? Math.max(1, Math.floor(rows / LINES_PER_NOTCH)) : 1;
}

/** Scrolls the item, or the nearest scroller around it. */
export async function scrollItem(
  attempt: Attempt,
  role: StepRole,
  item: Item,
  { direction, amount }: Scroll,
): Promise<void> {
  const { application } = attempt;
  const { toolkit } = application;
  const vertical = direction === 'up' || direction === 'down';
  const along = (bar: Node) => isVertical(bar) === vertical;
  const scroller = scrollerOf(item.node, toolkit, along);
  if (!scroller) throw attempt.steps.refusal(`is in nothing that scrolls ${direction}`);
  const bar = scrollBarsOf(scroller, toolkit).find(along);

  // Qt's scroll bars count lines, rows or pixels, and do not say which.
  const range = bar && toolkit !== 'qt' && (await readRange(application, bar));
  const path = bar && rangeOf(bar)?.path;
  if (range && path) {
    const length =
      ((vertical ? bar.bounds?.height : bar.bounds?.width) ?? 0) / placeSurface(bar.surface, toolkit).scale;
    const step =
      (amount === 'line' ? LINE : length * PAGE_SHARE) * (direction === 'up' || direction === 'left' ? -1 : 1);
    await attempt.command(
      role,
      setNumber(path, Math.min(range.maximum, Math.max(range.minimum, range.current + step))),
    );
    return;
  }
  await attempt.activate();
  // Over the content, the wheel could turn a combo box or spin button instead.
  const over = { ...item, node: bar ?? scroller };
  const notches = amount === 'line' ? 1 : notchesPerPage(scroller, vertical);
  await attempt.input(role, { kind: 'wheel', at: pointAt(attempt, over), direction, notches }, over);
}
