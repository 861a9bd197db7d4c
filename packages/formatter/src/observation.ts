import {
  byteLength,
  type ComputerUseElement,
  type ComputerUseObservation,
  fitElements,
  quote,
  word,
} from '@computer-exec/program-api';
import { renderElement } from './element.ts';

const MAX_INDENT = 12;
/** Room for the line that says how to see the rest. */
const FOOTER_BYTES = 160;

export interface View {
  maxBytes: number;
  /** Set when the reader is paging: the elements then stay in one piece, so that the next offset follows on. */
  offset?: number;
}

export function renderHeading({
  windowTitle,
  applicationName,
  snapshotId,
  notices = [],
}: ComputerUseObservation): string[] {
  return [
    `Window ${quote(windowTitle)} of ${quote(applicationName, 80)}, snapshotId ${word(snapshotId)}`,
    ...notices.slice(0, 5).map((notice) => `Notice: ${quote(notice, 400)}`),
  ];
}

function depths(elements: readonly ComputerUseElement[]): Map<string | undefined, number> {
  const depth = new Map<string | undefined, number>();
  for (const { ref, parent } of elements) depth.set(ref, Math.min((depth.get(parent) ?? -1) + 1, MAX_INDENT));
  return depth;
}

/** The heading, then one element to a line, indented under its parent. */
export function renderObservation(observation: ComputerUseObservation, { maxBytes, offset }: View): string {
  const { elements } = observation;
  const heading = renderHeading(observation);
  const depth = depths(elements);
  const lineOf = (element: ComputerUseElement) => `${' '.repeat(depth.get(element.ref) ?? 0)}${renderElement(element)}`;
  const shown = fitElements(elements, {
    budget: maxBytes - byteLength(heading.join('\n')) - FOOTER_BYTES,
    cost: (element) => byteLength(lineOf(element)) + 1,
    order: offset === undefined ? 'importance' : 'reading',
  });
  const total = observation.totalElements ?? elements.length;
  const lines = [...heading, ...shown.map(lineOf)];

  if (total === 0) lines.push('No elements.');
  else if (offset !== undefined) {
    const next = offset + shown.length;
    const rest = next < total ? ` For more, call computer_state again with offset ${next}.` : '';
    lines.push(`Showing ${shown.length} of ${total} elements, from offset ${offset}.${rest}`);
  } else if (shown.length < total) {
    // Where the first gap is can be told only from a whole list.
    const gap = observation.truncated ? 0 : elements.findIndex((element, index) => shown[index] !== element);
    lines.push(
      `Showing ${shown.length} of ${total} elements. For the rest, call computer_state with a narrower query, or with offset ${gap}.`,
    );
  }
  return lines.join('\n');
}
