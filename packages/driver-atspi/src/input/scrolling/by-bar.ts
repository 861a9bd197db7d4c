import { method, setNumber } from '../../bus/application.ts';
import type { Node } from '../../observe/node.ts';
import { placeSurface } from '../../observe/placement.ts';
import { rangeOf } from '../../observe/scrollers.ts';
import { readRange } from '../../observe/values.ts';
import type { Attempt } from '../attempt.ts';
import { LINE, PAGE_SHARE, type Progress, type ScrollRequest } from './request.ts';

/** How many pages go by between two readings of the window. */
const PAGES_PER_ROUND = 100;

async function rangeNow({ application }: Attempt, bar: Node) {
  const range = await readRange(application, bar);
  if (range) return range;
  throw new Error('Its scroll bar has gone.');
}

/** Sets the bar's position. For a line or a page, the bar must count pixels. */
export async function setBar(
  attempt: Attempt,
  bar: Node,
  { amount, vertical, sign }: ScrollRequest,
): Promise<Progress> {
  const { minimum, maximum, current } = await rangeNow(attempt, bar);
  const { scale } = placeSurface(bar.surface, attempt.application.toolkit);
  const length = ((vertical ? bar.bounds?.height : bar.bounds?.width) ?? 0) / scale;
  const distance = { line: LINE, page: length * PAGE_SHARE, end: maximum - minimum }[amount];
  const wanted = Math.min(maximum, Math.max(minimum, current + sign * distance));
  await attempt.command('prepare', setNumber((rangeOf(bar) ?? bar).path, wanted));
  return amount === 'end' && (await rangeNow(attempt, bar)).current !== current ? 'moved' : 'arrived';
}

export async function stepBar(attempt: Attempt, bar: Node, { amount, sign }: ScrollRequest): Promise<Progress> {
  const name = `${sign > 0 ? 'increment' : 'decrement'}${amount === 'line' ? 'line' : 'block'}`;
  const step = method(bar.path, 'Action', 'DoAction', 'i', bar.actions.indexOf(name));
  let before = await rangeNow(attempt, bar);
  for (let pages = 0; pages < PAGES_PER_ROUND; pages++) {
    if ((await attempt.command('prepare', step)) === false)
      throw new Error('The application says that it did not scroll.');
    if (amount !== 'end') return 'arrived';
    const after = await rangeNow(attempt, bar);
    const moved = after.current - before.current;
    // A sheet has no end. Its range starts to grow once the last of its content is in view.
    const isPastContent = after.maximum > before.maximum && after.current + 2 * moved >= before.maximum;
    if (moved === 0 || isPastContent) return 'arrived';
    before = after;
  }
  return 'moved';
}
