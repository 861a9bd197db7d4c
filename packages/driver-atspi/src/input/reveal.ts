import { describeElement } from '@computer-exec/program-api';
import { method, setNumber } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { closest, descendants, type Node } from '../observe/node.ts';
import { centreOf, fromScreen } from '../observe/placement.ts';
import { isVertical, scrollBarsOf } from '../observe/scrollers.ts';
import { readRange } from '../observe/values.ts';
import type { Attempt } from './attempt.ts';

const ANYWHERE = 6;
/** A sheet's scroll bar reaches only a little past what is used, and further with each scroll. */
const SHEET_SCROLLS = 10;
const LINES_BEFORE = { row: 8, column: 3 };

const isWhollyInView = ({ bounds, visible }: Node) => visible?.width === bounds?.width && visible?.height === bounds?.height;

/** Asks the page what is at the element's middle. Resolves to that, unless it is the element, its label or around it. */
async function coverInPage({ application, item: { node }, view }: Attempt, page: Node) {
  if (!node.visible) return undefined;
  const point = fromScreen(centreOf(node.visible), node.placement);
  const landing = [page.path];
  for (let path = await application.childAt(page.path, point); path && !landing.includes(path); ) {
    landing.push(path);
    path = await application.childAt(path, point);
  }
  const nodes = descendants(page).filter(({ path, identity }) => !identity && landing.includes(path));
  const isOwn = (other: Node) => other.role === Role.label || closest(other, ({ path }) => path === node.path);
  if (nodes.some(isOwn) || closest(node, ({ path }) => path === landing.at(-1))) return undefined;
  const cover = [...view.entries.values()].findLast(({ item }) => nodes.includes(item.node));
  return cover ? `the ${describeElement(cover.element)}` : 'another part of the page';
}

async function revealInPage(attempt: Attempt, page: Node): Promise<void> {
  const { application } = attempt;
  const { path, placement } = attempt.item.node;
  if (!isWhollyInView(attempt.item.node) || !attempt.item.node.visible) {
    await attempt.command('approach', method(path, 'Component', 'ScrollTo', 'u', ANYWHERE));
    await attempt.recheck(true);
  }
  if (!(await coverInPage(attempt, attempt.item.node.page ?? page))) return;
  // What stays in place as a page scrolls is mostly at its edges.
  const { x = 0 } = attempt.item.node.bounds ?? {};
  const middle = fromScreen({ x, y: page.visible ? centreOf(page.visible).y : 0 }, placement);
  const scroll = method(path, 'Component', 'ScrollToPoint', 'uii', application.coordinates, middle.x, middle.y);
  await attempt.command('approach', scroll);
  await attempt.recheck(true);
  const cover = await coverInPage(attempt, attempt.item.node.page ?? page);
  if (cover) throw attempt.steps.refusal(`is covered by ${cover}`);
}

async function revealCell(attempt: Attempt, place: NonNullable<Node['cell']>): Promise<void> {
  const { application } = attempt;
  for (let tries = 0; tries < SHEET_SCROLLS && !attempt.item.node.visible; tries++) {
    const { view } = attempt;
    view.extent = { ...view.extent, sheetOnly: false };
    const { sheet } = await attempt.look();
    const pane = closest(sheet, ({ role }) => role === Role.scrollPane);
    for (const bar of pane ? scrollBarsOf(pane, application.toolkit) : []) {
      const kind = isVertical(bar) ? 'row' : 'column';
      const { maximum = 0 } = (await readRange(application, bar)) ?? {};
      const wanted = Math.max(0, place[kind] - (tries % 2 === 0 ? LINES_BEFORE[kind] : 0));
      await attempt.command('approach', setNumber(bar.path, Math.min(maximum, wanted)));
    }
    await attempt.recheck();
  }
}

/** Scrolls to an element that is listed out of view, and refuses one that its page covers. */
export async function reveal(attempt: Attempt, byPointer: boolean): Promise<void> {
  const { page, cell, inPopup } = attempt.item.node;
  if (page && !inPopup) await revealInPage(attempt, page);
  else if (cell && byPointer) await revealCell(attempt, cell);
}
