// A part of a window that was asked for by a query or an offset. It is listed in reading order, in view or not.
import type { ComputerUseElement, ComputerUseObservation } from '@computer-exec/program-api';
import { byteLength } from '@computer-exec/utils';
import { cutElementTexts, shorten } from '../shorten.ts';
import { MAX_TEXT_BYTES, renderElement } from './element.ts';
import { bytesOf, elementsIn, FOOTER_BYTES, fitLines, mostElementsIn } from './fitting.ts';
import { renderHeading } from './heading.ts';
import { Hints } from './hints.ts';
import { type Line, linesOf } from './lines.ts';
import { Tables } from './tables.ts';

/** The start of the list, and at least its first element, so that paging always advances. */
function firstLines(
  all: readonly ComputerUseElement[],
  tables: Tables,
  pageUrl: string | undefined,
  budget: number,
): Line[] {
  const laidOut = all.slice(0, mostElementsIn(budget));
  const wording = { pageUrl, textBytes: MAX_TEXT_BYTES };
  const lines = fitLines(
    linesOf(laidOut, { ...wording, hints: new Hints(all, laidOut), tables, picked: true }),
    budget,
    'reading',
  );
  const [first] = all;
  if (lines.length > 0 || !first) return lines;
  const render = (element: ComputerUseElement) => renderElement(element, wording, element.context);
  const short = shorten(first, cutElementTexts, (element) => byteLength(render(element)) + 1, budget);
  return [{ text: render(short), elements: [first] }];
}

/** `offset` is the one that was asked for, if the reader is paging. */
export function renderPart(observation: ComputerUseObservation, offset: number | undefined, maxBytes: number): string {
  const { elements, forText, url, truncated, totalElements } = observation;
  const heading = renderHeading(observation, maxBytes);
  const listed = forText?.contents ?? elements;
  const tables = new Tables(forText?.around ?? listed);
  const lines = firstLines(listed, tables, url, maxBytes - bytesOf(heading) - FOOTER_BYTES);
  const asked = new Set(elements);
  const shown = lines.flatMap((line) => line.elements).filter((element) => asked.has(element)).length;
  const total = totalElements ?? elements.length;
  const next = (offset ?? 0) + shown;
  const footer: string[] = [];

  if (total === 0) footer.push(offset === undefined ? 'No element matches.' : 'No elements.');
  else if (offset !== undefined || next < total) {
    const rest =
      next < total ? ` For more, call computer_state with the same query, if any, and with offset ${next}.` : '';
    footer.push(`Showing ${shown} of ${total} elements, from offset ${offset ?? 0}.${rest}`);
  } else if (truncated) footer.push('The window has more elements than these.');
  if (elementsIn(lines) < listed.length && next >= total)
    footer.push('Not all that is inside them fits. For that, call computer_state with a query that has within.');
  return [...heading, ...lines.map(({ text }) => text), ...footer].join('\n');
}

/** What changes were narrowed to. It may hold more than the matches, so a place in it is no offset for the query. */
export function renderMatches(observation: ComputerUseObservation, maxBytes: number): string {
  const { elements, forText, url, truncated } = observation;
  const heading = [...renderHeading(observation, maxBytes), 'What the query matches or matched, as it is now:'];
  const listed = forText?.contents ?? elements;
  const tables = new Tables(forText?.around ?? listed);
  const lines = firstLines(listed, tables, url, maxBytes - bytesOf(heading) - FOOTER_BYTES);
  const footer = listed.length === 0 ? ['No element matches.'] : [];
  if (truncated || elementsIn(lines) < listed.length)
    footer.push('There may be more: call computer_state with the query.');
  return [...heading, ...lines.map(({ text }) => text), ...footer].join('\n');
}
