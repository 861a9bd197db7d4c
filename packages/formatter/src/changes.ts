import {
  type ComputerUseElement,
  type ComputerUseObservation,
  contentOf,
  fitElements,
} from '@computer-exec/program-api';
import { byteLength } from '@computer-exec/utils';
import { renderElement } from './element.ts';
import { renderHeading, renderObservation } from './observation.ts';

const FOOTER_BYTES = 160;

export interface Changes {
  added: ComputerUseElement[];
  /** In their new state. Gaining the focus or coming on screen counts as a change. */
  changed: ComputerUseElement[];
  removed: ComputerUseElement[];
  /** Whether elements that stayed are in another order. */
  reordered: boolean;
}

/** Truncated observations cannot be compared: the omitted elements would seem to have been added or removed. */
export function canCompare(
  before: ComputerUseObservation | undefined,
  after: ComputerUseObservation,
): before is ComputerUseObservation {
  return before !== undefined && !before.truncated && !after.truncated;
}

export function diffObservations(before: ComputerUseObservation, after: ComputerUseObservation): Changes {
  const old = new Map(before.elements.map((element) => [element.ref, element]));
  const refs = new Set(after.elements.map((element) => element.ref));
  const stayed = after.elements.filter((element) => old.has(element.ref));
  return {
    added: after.elements.filter((element) => !old.has(element.ref)),
    changed: stayed.filter((now) => {
      const was = old.get(now.ref) ?? now;
      return contentOf(was) !== contentOf(now) || (now.focused && !was.focused) || (was.offscreen && !now.offscreen);
    }),
    removed: before.elements.filter((element) => !refs.has(element.ref)),
    reordered: before.elements
      .filter((element) => refs.has(element.ref))
      .some((element, index) => element.ref !== stayed[index]?.ref),
  };
}

/**
 * Lists what an action changed. Shows the whole window if a diff is impossible, or after a reorder or a large change.
 */
export function renderChanges(
  before: ComputerUseObservation | undefined,
  after: ComputerUseObservation,
  maxBytes: number,
): string {
  const whole = (why: string) => `${why}\n${renderObservation(after, { maxBytes: maxBytes - byteLength(why) - 1 })}`;
  if (!canCompare(before, after)) return whole('The window now:');
  const { added, changed, removed, reordered } = diffObservations(before, after);
  const kept = after.elements.length - added.length;
  if (removed.length > kept)
    return whole(
      before.targetGeneration === after.targetGeneration ? 'Most of the window changed:' : 'The window navigated:',
    );
  if (reordered) return whole('Elements changed places:');

  const heading = renderHeading(after, maxBytes);
  const signs = new Map<ComputerUseElement, string>([
    ...added.map((element) => [element, '+'] as const),
    ...changed.map((element) => [element, '~'] as const),
  ]);
  const all = [...after.elements.filter((element) => signs.has(element)), ...removed];
  if (all.length === 0) return [...heading, 'Nothing in the window has changed so far.'].join('\n');

  const lineOf = (element: ComputerUseElement) => `${signs.get(element) ?? '-'} ${renderElement(element, after.url)}`;
  heading.push('Changes (+ new, ~ changed, - gone). Other refs still hold, with this snapshotId:');
  const budget = maxBytes - byteLength(heading.join('\n')) - FOOTER_BYTES;
  const shown = fitElements(all, { budget, cost: (element) => byteLength(lineOf(element)) + 1, order: 'importance' });
  const footer =
    shown.length < all.length
      ? [`Showing ${shown.length} of ${all.length} changes. For the rest, call computer_state.`]
      : [];
  return [...heading, ...shown.map(lineOf), ...footer].join('\n');
}
