import type { StepRole } from '@computer-exec/driver-kit';
import type { Action } from '@computer-exec/program-api';
import type { Item } from '../observe/items.ts';
import { closest, isPage, type Node } from '../observe/node.ts';
import { isVertical, rangeOf, scrollBarsOf, scrollerOf, takesSteps } from '../observe/scrollers.ts';
import type { Attempt } from './attempt.ts';
import { setBar, stepBar } from './scrolling/by-bar.ts';
import { moveContent, scrollerInPage } from './scrolling/by-content.ts';
import { turnWheel } from './scrolling/by-wheel.ts';
import type { Progress } from './scrolling/request.ts';

type Scroll = Omit<Action<'scroll'>, 'kind'>;

/** A list that grows whenever its end is reached is followed no further than this. */
const MAX_ROUNDS = 20;
const LONGEST_MS = 10_000;

/** Finds what scrolls, and chooses the means that it takes. */
async function planScroll(
  attempt: Attempt,
  item: Item,
  { direction, amount }: Scroll,
): Promise<() => Promise<Progress>> {
  const { application, steps } = attempt;
  const { toolkit } = application;
  const vertical = direction === 'up' || direction === 'down';
  const how = { direction, amount, vertical, sign: direction === 'up' || direction === 'left' ? -1 : 1 };
  if (!item.node.inPopup && closest(item.node, isPage)) {
    if (item.role === 'textbox' && item.node.states.multiLine && item.node.children.length === 0)
      throw steps.refusal('does not scroll in this browser. Send it PageDown or PageUp, or scroll the document');
    const scroller = await scrollerInPage(application, item.node, vertical);
    return () => moveContent(attempt, { ...how, scroller });
  }
  const along = (bar: Node) => isVertical(bar) === vertical;
  const scroller = scrollerOf(item.node, toolkit, along);
  if (!scroller) throw steps.refusal(`is in nothing that scrolls ${direction}`);
  const request = { ...how, scroller };
  const bar = scrollBarsOf(scroller, toolkit).find(along);
  if (bar && takesSteps(bar)) return () => stepBar(attempt, bar, request);
  // Qt's scroll bars count lines, rows or pixels, and do not say which. Swing's ignore a new position.
  const isSet = toolkit === 'qt' ? amount === 'end' : toolkit !== 'other';
  if (bar && rangeOf(bar) && isSet) return () => setBar(attempt, bar, request);
  return () => turnWheel(attempt, item, bar, request);
}

/** Scrolls the item, or the nearest scroller around it. */
export async function scrollItem(attempt: Attempt, role: StepRole, item: Item, how: Scroll): Promise<void> {
  const scroll = await planScroll(attempt, item, how);
  const until = performance.now() + LONGEST_MS;
  // The end moves as a list measures its rows or loads more, so it is sought again once the window has settled.
  for (let rounds = 1; (await scroll()) === 'moved'; rounds++) {
    if (rounds === MAX_ROUNDS || performance.now() > until) {
      attempt.steps.note(`It is not at its end: there was still more after scrolling there ${rounds} times.`);
      break;
    }
    await attempt.settle();
  }
  if (role === 'deliver') attempt.steps.done();
}
