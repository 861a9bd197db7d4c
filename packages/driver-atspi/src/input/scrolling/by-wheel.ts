import { property } from '../../bus/application.ts';
import type { Item } from '../../observe/items.ts';
import { closest, type Node } from '../../observe/node.ts';
import { centreOf } from '../../observe/placement.ts';
import { areaOf } from '../aim.ts';
import type { Attempt } from '../attempt.ts';
import { LINE, type Progress, type ScrollRequest } from './request.ts';

const LINES_PER_NOTCH = 3;
/** More at once would keep the application too busy to answer. */
const NOTCHES_PER_ROUND = 200;

function notchesPerPage({ scroller, vertical }: ScrollRequest): number {
  const rows = scroller.interfaces.has('Table') ? scroller.children.length - 2 : (scroller.visible?.height ?? 0) / LINE;
  return vertical ? Math.max(1, Math.floor(rows / LINES_PER_NOTCH)) : 1;
}

async function notchesToEnd({ application }: Attempt, { scroller, vertical }: ScrollRequest): Promise<number> {
  const count = await application.ask<number>(property(scroller.path, 'Table', vertical ? 'NRows' : 'NColumns'));
  return count ? Math.min(NOTCHES_PER_ROUND, Math.ceil(count / LINES_PER_NOTCH)) : NOTCHES_PER_ROUND;
}

/** Without the headers, which Qt makes anew each time that it is asked. */
function contentOf({ view }: Attempt, { path }: Node): string {
  const inside = [...view.entries.values()].filter(
    ({ item }) => !/^(row|\w+header)$/.test(item.role) && closest(item.node, (node) => node.path === path),
  );
  return JSON.stringify(inside.map(({ element }) => [element.ref, element.bounds]));
}

export async function turnWheel(
  attempt: Attempt,
  item: Item,
  bar: Node | undefined,
  request: ScrollRequest,
): Promise<Progress> {
  const { scroller, amount, direction } = request;
  await attempt.activate();
  // Over the content, the wheel could turn a combo box or spin button instead.
  const over = { ...item, node: bar ?? scroller };
  const notches =
    amount === 'end' ? await notchesToEnd(attempt, request) : { line: 1, page: notchesPerPage(request) }[amount];
  const before = contentOf(attempt, scroller);
  await attempt.input('prepare', { kind: 'wheel', at: centreOf(areaOf(over)), direction, notches }, over);
  if (amount !== 'end') return 'arrived';
  await attempt.settle();
  return contentOf(attempt, scroller) === before ? 'arrived' : 'moved';
}
