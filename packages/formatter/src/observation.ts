import { type ComputerUseElement, type ComputerUseObservation, fitElements } from '@computer-exec/program-api';
import { byteLength, quote, word } from '@computer-exec/utils';
import { renderElement } from './element.ts';
import { cutHeadingTexts, MAX_NOTICES, shorten, withFirstFitting } from './shorten.ts';
import { renderSurroundings } from './surroundings.ts';

const MAX_INDENT = 12;
/** Room for the line that says how to see the rest. */
const FOOTER_BYTES = 160;

export interface View {
  maxBytes: number;
  /** Set when the reader is paging. Consecutive elements are then shown, so that the next offset skips none. */
  offset?: number;
}

function headingLines(observation: ComputerUseObservation): string[] {
  const { windowTitle, applicationName, snapshotId, busy, notices = [] } = observation;
  return [
    `Window ${quote(windowTitle)} of ${quote(applicationName, 80)}${busy ? ' (busy)' : ''}, snapshotId ${word(snapshotId)}`,
    ...renderSurroundings(observation),
    ...notices.slice(-MAX_NOTICES).map((notice) => `Notice: ${quote(notice, 400)}`),
  ];
}

/** It takes at most half of `maxBytes`, so that a title or a notice cannot push the elements out. */
export function renderHeading(observation: ComputerUseObservation, maxBytes: number): string[] {
  const size = (shorter: ComputerUseObservation) => byteLength(headingLines(shorter).join('\n'));
  return headingLines(shorten(observation, cutHeadingTexts, size, maxBytes / 2));
}

function depths(elements: readonly ComputerUseElement[]): Map<string | undefined, number> {
  const depth = new Map<string | undefined, number>();
  for (const { ref, parent } of elements) depth.set(ref, Math.min((depth.get(parent) ?? -1) + 1, MAX_INDENT));
  return depth;
}

/** The heading, then one element to a line, indented under its parent. */
export function renderObservation(observation: ComputerUseObservation, { maxBytes, offset }: View): string {
  const { elements } = observation;
  const heading = renderHeading(observation, maxBytes);
  const depth = depths(elements);
  const lineOf = (element: ComputerUseElement) =>
    `${' '.repeat(depth.get(element.ref) ?? 0)}${renderElement(element, observation.url)}`;
  const budget = maxBytes - byteLength(heading.join('\n')) - FOOTER_BYTES;
  const cost = (element: ComputerUseElement) => byteLength(lineOf(element)) + 1;
  const shown =
    offset === undefined
      ? fitElements(elements, { budget, cost, order: 'importance' })
      : fitElements(withFirstFitting(elements, cost, budget), { budget, cost, order: 'reading' });
  const total = observation.totalElements ?? elements.length;
  const lines = [...heading, ...shown.map(lineOf)];

  if (total === 0) lines.push('No elements.');
  else if (offset !== undefined) {
    const next = offset + shown.length;
    const rest = next < total ? ` For more, call computer_state again with offset ${next}.` : '';
    lines.push(`Showing ${shown.length} of ${total} elements, from offset ${offset}.${rest}`);
  } else if (shown.length < total) {
    // The first omitted element's offset is known only if the observation was not truncated.
    const gap = observation.truncated ? 0 : elements.findIndex((element, index) => shown[index] !== element);
    lines.push(
      `Showing ${shown.length} of ${total} elements. For the rest, call computer_state with a narrower query, or with offset ${gap}.`,
    );
  } else if (observation.truncated && observation.totalElements === undefined) {
    lines.push('The window has more elements than these.');
  }
  return lines.join('\n');
}
