import { describeElement } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { method, property } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { isField } from '../observe/documents/hypertext.ts';
import { dialogIn } from '../observe/documents/web.ts';
import { byPath, closest, isPage, type Node } from '../observe/node.ts';
import { centreOf, fromScreen } from '../observe/placement.ts';
import { isVertical, scrollBarsOf } from '../observe/scrollers.ts';
import type { CellPlace } from '../observe/sheets/address.ts';
import { readRange } from '../observe/values.ts';
import { contains } from '../x11/geometry.ts';
import type { Attempt } from './attempt.ts';

const ANYWHERE = 6;
const MAX_FROZEN = 6;

const isWhollyInView = ({ bounds, visible }: Node) =>
  visible?.width === bounds?.width && visible?.height === bounds?.height;

/** Asks the page what is at the element's middle. Resolves to that, unless it is the element, its label or around it. */
async function coverInPage({ application, item: { node }, view }: Attempt, page: Node, byPointer: boolean) {
  if (!node.visible) return undefined;
  const point = fromScreen(centreOf(node.visible), node.placement);
  const nodes = byPath(page);
  let path = page.path;
  for (
    let inner = await application.childAt(path, point);
    inner && inner !== path;
    inner = await application.childAt(path, point)
  )
    path = inner;
  // It may be a part that is not listed, such as a closed select's option.
  while (!nodes.has(path)) path = (await application.pathFrom(property(path, 'Accessible', 'Parent'))) ?? page.path;
  const hit = nodes.get(path);
  if (closest(hit, (at) => at.role === Role.label || at.path === node.path) || closest(node, (at) => at === hit))
    return undefined;
  // Keys need no point, so a field takes them under a decoration of its own, such as a floating label.
  if (!byPointer && isField(node) && hit?.bounds && node.bounds && contains(node.bounds, hit.bounds)) return undefined;
  const cover = [...view.entries.values()].findLast(
    ({ item }) => closest(hit, (at) => at === item.node) && item.node.page,
  );
  return cover ? `the ${describeElement(cover.element)}` : 'another part of the page';
}

async function revealInPage(attempt: Attempt, page: Node, byPointer: boolean): Promise<void> {
  const { application } = attempt;
  const { path, placement } = attempt.item.node;
  if (!isWhollyInView(attempt.item.node) || !attempt.item.node.visible) {
    await attempt.command('approach', method(path, 'Component', 'ScrollTo', 'u', ANYWHERE));
    await attempt.recheck(true);
  }
  if (!(await coverInPage(attempt, attempt.item.node.page ?? page, byPointer))) return;
  // What stays in place as a page scrolls is mostly at its edges.
  const { x = 0 } = attempt.item.node.bounds ?? {};
  const middle = fromScreen({ x, y: page.visible ? centreOf(page.visible).y : 0 }, placement);
  const scroll = method(path, 'Component', 'ScrollToPoint', 'uii', application.coordinates, middle.x, middle.y);
  await attempt.command('approach', scroll);
  await attempt.recheck(true);
  const cover = await coverInPage(attempt, attempt.item.node.page ?? page, byPointer);
  if (cover) throw attempt.steps.refusal(`is covered by ${cover}`);
}

/** A sheet's scroll bar counts rows or columns, and moves only by its actions. */
async function pageTo(attempt: Attempt, bar: Node, line: number): Promise<void> {
  const { application, steps } = attempt;
  const positionOf = async () => (await readRange(application, bar))?.current ?? 0;
  const turn = async (action: string, isShort: (at: number) => boolean) => {
    for (
      let [before, at] = [-1, await positionOf()];
      at !== before && isShort(at);
      [before, at] = [at, await positionOf()]
    ) {
      steps.approach();
      await application.ask(method(bar.path, 'Action', 'DoAction', 'i', bar.actions.indexOf(action)));
    }
  };
  await turn('incrementblock', (at) => at < line);
  await turn('decrementblock', (at) => at > line);
}

async function revealCell(attempt: Attempt, place: CellPlace): Promise<void> {
  attempt.view.extent = { ...attempt.view.extent, sheetOnly: false };
  // A scroll bar does not count frozen lines, so it can go too far by as many.
  for (const slack of [0, MAX_FROZEN]) {
    if (attempt.item.node.visible) return;
    const pane = closest((await attempt.look()).sheet, ({ role }) => role === Role.scrollPane);
    for (const bar of pane ? scrollBarsOf(pane, attempt.application.toolkit) : [])
      await pageTo(attempt, bar, Math.max(0, place[isVertical(bar) ? 'row' : 'column'] - slack));
    await attempt.recheck();
  }
  if (!attempt.item.node.visible)
    throw attempt.steps.refusal('does not come into view. Its row or column may be hidden');
}

/** Scrolls to an element that is listed out of view, and refuses one that its page covers. */
export async function reveal(attempt: Attempt, byPointer: boolean): Promise<void> {
  const { page, cell, inPopup } = attempt.item.node;
  const dialog = page || isPage(attempt.item.node) ? dialogIn(attempt.view.roots) : undefined;
  if (dialog) throw attempt.steps.refusal(`is behind a dialog, ${quote(dialog.name)}. Answer that first`);
  if (page && !inPopup) await revealInPage(attempt, page, byPointer);
  else if (cell && byPointer && !attempt.item.node.visible) await revealCell(attempt, cell);
}
