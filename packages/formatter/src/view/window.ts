// The default view of a window: what is in view, and a summary of the rest.
import { type ComputerUseElement, type ComputerUseObservation, fitElements } from '@computer-exec/program-api';
import { isControl, MAX_TEXT_BYTES } from './element.ts';
import { bytesOf, elementsIn, FOOTER_BYTES, fitLines, mostElementsIn } from './fitting.ts';
import { renderHeading } from './heading.ts';
import { Hints } from './hints.ts';
import { type Line, linesOf } from './lines.ts';
import { outOfView } from './out-of-view.ts';
import { Tables } from './tables.ts';
import { setOf } from './tree.ts';

/** Where labels and values are cut in a window that would not fit otherwise. */
const SHORT_TEXT_BYTES = 200;
const MIN_SUMMARY_BYTES = 500;
const MAX_SUMMARY_BYTES = 1500;
/** These are shown with what they hold, wherever the window has scrolled to. */
const ANNOUNCEMENTS = setOf('alert alertdialog status');

export interface Room {
  /** What the view should take. */
  bytes: number;
  /** What it may take, so that every control on the screen has its line. */
  maxBytes: number;
}

/** What is on the screen, focused or announced, with the elements around it and the headers of its columns. */
function inViewOf(all: readonly ComputerUseElement[], tables: Tables): Set<ComputerUseElement> {
  const inView = new Set<ComputerUseElement>();
  const announced = new Set<string | undefined>();
  const away = new Set<string | undefined>();
  for (const element of all) {
    const { ref, role, parent, offscreen, bounds, focused } = element;
    if (ANNOUNCEMENTS.has(role) || announced.has(parent)) announced.add(ref);
    // What has no place of its own, as a closed list's options, is where its parent is.
    if (focused || announced.has(ref) || !(offscreen || (!bounds && away.has(parent)))) inView.add(element);
    else away.add(ref);
  }
  addAncestors(all, inView);
  for (const header of tables.headersOver(inView)) inView.add(header);
  addAncestors(all, inView);
  return inView;
}

function addAncestors(all: readonly ComputerUseElement[], elements: Set<ComputerUseElement>): void {
  const parents = new Set([...elements].map(({ parent }) => parent));
  for (const element of all.toReversed()) {
    if (!parents.has(element.ref)) continue;
    elements.add(element);
    parents.add(element.parent);
  }
}

/** Without `bounds`, an element that is not `offscreen` may only be one whose place the driver does not know. */
const hasControlOnScreen = ({ elements }: Line) =>
  elements.some((element) => element.bounds && !element.offscreen && isControl(element));

function fit(lines: Line[], { bytes, maxBytes }: Room): Line[] {
  const kept = new Set(fitLines(lines, bytes, 'importance'));
  const controls = lines.filter((line) => !kept.has(line) && hasControlOnScreen(line));
  for (const line of fitLines(controls, maxBytes - bytesOf([...kept]), 'reading')) kept.add(line);
  return lines.filter((line) => kept.has(line));
}

function footerOf(observation: ComputerUseObservation, inView: ComputerUseElement[], lines: Line[]): string[] {
  const { elements, truncated, totalElements } = observation;
  const total = totalElements ?? elements.length;
  if (total === 0) return ['No elements.'];
  if (elementsIn(lines) < inView.length || elements.length < total) {
    const shown = new Set(lines.flatMap((line) => line.elements));
    // The first omitted element's offset is known only if the observation was not truncated.
    const gap = truncated ? 0 : elements.indexOf(inView.find((element) => !shown.has(element)) as ComputerUseElement);
    return [
      `Showing ${shown.size} of ${total} elements. For the rest, call computer_state with a query, or with offset ${gap}.`,
    ];
  }
  return truncated && totalElements === undefined ? ['The window has more elements than these.'] : [];
}

export function renderWindow(observation: ComputerUseObservation, { bytes, maxBytes }: Room): string {
  const { elements: all, url: pageUrl, truncated } = observation;
  const heading = renderHeading(observation, bytes);
  const tables = new Tables(all);
  const isInView = inViewOf(all, tables);
  const inView = all.filter((element) => isInView.has(element));
  const laidOut = fitElements(inView, { budget: mostElementsIn(maxBytes), cost: () => 1, order: 'importance' });
  const hints = new Hints(all, laidOut);

  const fixed = bytesOf(heading) + FOOTER_BYTES;
  const reserved = fixed + (inView.length < all.length ? Math.min(MIN_SUMMARY_BYTES, bytes / 4) : 0);
  let lines = linesOf(laidOut, { hints, tables, pageUrl, textBytes: MAX_TEXT_BYTES });
  if (bytesOf(lines) > bytes - reserved) {
    const short = linesOf(laidOut, { hints, tables, pageUrl, textBytes: SHORT_TEXT_BYTES });
    lines = fit(short, { bytes: bytes - reserved, maxBytes: maxBytes - reserved });
  }
  const left = Math.max(bytes - bytesOf(lines), reserved) - fixed;
  return [
    ...heading,
    ...lines.map(({ text }) => text),
    ...outOfView(all, isInView, { isWhole: !truncated, maxBytes: Math.min(left, MAX_SUMMARY_BYTES) }),
    ...footerOf(observation, inView, lines),
  ].join('\n');
}
