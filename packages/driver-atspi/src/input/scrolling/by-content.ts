import { setTimeout as sleep } from 'node:timers/promises';
import { type Application, method } from '../../bus/application.ts';
import { descendants, isPage, type Node } from '../../observe/node.ts';
import { placeSurface } from '../../observe/placement.ts';
import { enclose, intersect, isEmpty, subtract } from '../../x11/geometry.ts';
import type { Rectangle } from '../../x11/types.ts';
import type { Attempt } from '../attempt.ts';
import { LINE, PAGE_SHARE, type Progress, type ScrollRequest } from './request.ts';

/** How many children at each end are measured. */
const OUTER_CHILDREN = 20;
/** A child that is fixed to the window moves nothing, so this many are tried. */
const HANDLES = 3;
/** The most room that there is taken to be after a scroller's last child. */
const PADDING = 200;
const WHOLE_PAGE = 10_000_000;
/** A browser tells of new positions a frame or two later. */
const UPDATE_MS = 200;

interface Placed {
  path: string;
  place: Rectangle;
}

const startOf = ({ x, y }: Rectangle, vertical: boolean) => (vertical ? y : x);
const lengthOf = ({ width, height }: Rectangle, vertical: boolean) => (vertical ? height : width);
const endOf = (place: Rectangle, vertical: boolean) => startOf(place, vertical) + lengthOf(place, vertical);

async function measure(application: Application, paths: readonly string[]): Promise<Placed[]> {
  const places = await Promise.all(paths.map((path) => application.extentsOf(path)));
  return paths.flatMap((path, index) => (places[index] ? { path, place: places[index] } : []));
}

/** A node's frame and its outermost children, in view or not, in the toolkit's pixels. */
async function layoutOf(application: Application, node: Node) {
  const paths = await application.childrenOf(node.path);
  const outer = new Set([...paths.slice(0, OUTER_CHILDREN), ...paths.slice(-OUTER_CHILDREN)]);
  const [frame, children] = await Promise.all([application.extentsOf(node.path), measure(application, [...outer])]);
  return frame && children.length > 0
    ? { frame, children, content: enclose(children.map(({ place }) => place)) }
    : undefined;
}

async function overflows(application: Application, node: Node, vertical: boolean): Promise<boolean> {
  const layout = await layoutOf(application, node);
  return !!layout && lengthOf(enclose([layout.frame, layout.content]), vertical) > lengthOf(layout.frame, vertical) + 1;
}

/**
 * What scrolls a node of a web page, where there are no scroll bars. The browser makes each scroller focusable. A page
 * that fits its window stands for its largest scroller.
 */
export async function scrollerInPage(application: Application, node: Node, vertical: boolean): Promise<Node> {
  if (!isPage(node)) {
    const scrolls = node.states.focusable && (await overflows(application, node, vertical));
    return scrolls || !node.parent ? node : scrollerInPage(application, node.parent, vertical);
  }
  if (await overflows(application, node, vertical)) return node;
  const size = ({ visible }: Node) => (visible ? visible.width * visible.height : 0);
  const large = descendants(node).filter((inner) => inner.states.focusable && size(inner) > size(node) / 4);
  for (const inner of large.sort((a, b) => size(b) - size(a)))
    if (await overflows(application, inner, vertical)) return inner;
  return node;
}

/** Asks for an object to be scrolled by a distance. Resolves to how far it went. */
async function pull(attempt: Attempt, path: string, distance: number, vertical: boolean): Promise<number> {
  const { application } = attempt;
  const from = await application.extentsOf(path);
  if (!from) return 0;
  const [x, y] = vertical ? [from.x, from.y - distance] : [from.x - distance, from.y];
  const call = method(path, 'Component', 'ScrollToPoint', 'uii', application.coordinates, Math.round(x), Math.round(y));
  if ((await attempt.command('prepare', call)) === false)
    throw new Error('The application says that it did not scroll.');
  for (const deadline = performance.now() + UPDATE_MS; performance.now() < deadline; await sleep(10)) {
    const now = await application.extentsOf(path);
    // A list that draws only what is in view has dropped it.
    if (!now) return distance;
    if (startOf(now, vertical) !== startOf(from, vertical)) return startOf(from, vertical) - startOf(now, vertical);
  }
  return 0;
}

/** Scrolls by moving one of the scroller's children. Resolves to how far it went. */
async function scrollBy(
  attempt: Attempt,
  { scroller, vertical, sign }: ScrollRequest,
  wanted: number,
): Promise<number> {
  const { application } = attempt;
  const layout = await layoutOf(application, scroller);
  if (!layout) return 0;
  const { frame, children, content } = layout;
  const edgeOf = sign > 0 ? endOf : startOf;
  const left = Math.max(0, sign * (edgeOf(content, vertical) - edgeOf(frame, vertical)));
  const distance = sign * (isPage(scroller) ? wanted : Math.min(wanted, left + PADDING));
  const rank = ({ place }: Placed) => (isEmpty(intersect(place, frame)) ? 2 : 1) * lengthOf(place, vertical);
  for (const { path } of children.sort((a, b) => rank(b) - rank(a)).slice(0, HANDLES)) {
    const moved = await pull(attempt, path, distance, vertical);
    if (moved === 0) continue;
    // What a scroller cannot take is passed on to those around it, and is taken back.
    const passedOn =
      startOf(frame, vertical) - startOf((await application.extentsOf(scroller.path)) ?? frame, vertical);
    if (passedOn !== 0) await pull(attempt, scroller.path, -passedOn, vertical);
    return sign * (moved - passedOn);
  }
  return 0;
}

/** Goes half way first, to see which bars stay in place: what passes under those would never be seen. */
async function scrollPage(attempt: Attempt, request: ScrollRequest): Promise<void> {
  const { application } = attempt;
  const { scroller, vertical, sign } = request;
  const { visible, bounds } = scroller;
  const frame = await application.extentsOf(scroller.path);
  if (!visible || !bounds || !frame) throw attempt.steps.refusal('is not in view. Scroll to it first');
  const { scale } = placeSurface(scroller.surface, application.toolkit);
  const shown = lengthOf(visible, vertical) / scale;
  const isBar = ({ visible: part }: Node) =>
    part &&
    lengthOf(part, !vertical) > lengthOf(visible, !vertical) / 2 &&
    lengthOf(part, vertical) < lengthOf(visible, vertical) / 2;
  const before = await measure(
    application,
    descendants(scroller)
      .filter(isBar)
      .map(({ path }) => path),
  );
  const moved = await scrollBy(attempt, request, shown / 2);
  if (moved < Math.floor(shown / 2) - 1) return;

  const was = new Map(before.map(({ path, place }) => [path, startOf(place, vertical)]));
  const stuck = (await measure(application, [...was.keys()]))
    .filter(({ path, place }) => sign * ((was.get(path) ?? 0) - startOf(place, vertical)) < moved - 1)
    .map(({ place }) =>
      vertical ? { ...place, x: frame.x, width: frame.width } : { ...place, y: frame.y, height: frame.height },
    );
  const free = stuck.reduce((pieces, bar) => pieces.flatMap((piece) => subtract(piece, bar)), [frame]);
  const hidden = lengthOf(frame, vertical) - Math.max(0, ...free.map((piece) => lengthOf(piece, vertical)));
  const rest = Math.max(LINE, (shown - hidden) * PAGE_SHARE) - moved;
  if (Math.abs(rest) >= 1) await scrollBy(attempt, { ...request, sign: sign * Math.sign(rest) }, Math.abs(rest));
}

export async function moveContent(attempt: Attempt, request: ScrollRequest): Promise<Progress> {
  if (request.amount === 'end') return (await scrollBy(attempt, request, WHOLE_PAGE)) > 0 ? 'moved' : 'arrived';
  await (request.amount === 'page' ? scrollPage(attempt, request) : scrollBy(attempt, request, LINE));
  return 'arrived';
}
