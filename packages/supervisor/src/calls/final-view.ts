// The part of the window that a call's report gives, by its `show` and `query`.
import {
  type ComputerUseElement,
  type ComputerUseObservation,
  type ElementQuery,
  parseQuery,
  type Show,
  selectInSteps,
  validate,
} from '@computer-exec/program-api';
import type { Steps } from '@computer-exec/utils';
import { z } from 'zod';

export interface FinalView {
  show?: Show;
  /** Narrows the window to its matches. */
  query?: ElementQuery;
  /** Gives the observation its `forText`. */
  forText?: boolean;
}

const shows = z.enum(['window', 'changes', 'none']).optional();

export function parseFinalView({ show, query, forText }: FinalView): FinalView {
  return {
    forText,
    show: validate(shows, show, 'invalid_input', 'show'),
    query: query === undefined ? query : parseQuery(query),
  };
}

/** What to read of a window that is too large to read whole. Two readings by query cannot be compared. */
export const partFor = ({ show = 'window', query }: FinalView) => (show === 'window' && query) || ('in-view' as const);

function withAllInside(
  all: readonly ComputerUseElement[],
  outermost: readonly ComputerUseElement[],
): ComputerUseElement[] {
  const refs = new Set<string | undefined>(outermost.map(({ ref }) => ref));
  return all.filter(({ ref, parent }) => refs.has(ref) || (refs.has(parent) && refs.add(ref)));
}

/** A row or a dialog says nothing without what is in it. */
export function withContents(whole: ComputerUseObservation, part: ComputerUseObservation): ComputerUseObservation {
  return { ...part, forText: { contents: withAllInside(whole.elements, part.elements), around: whole.elements } };
}

interface Views {
  before?: ComputerUseObservation;
  observation: ComputerUseObservation;
}

export function* narrow({ before, observation }: Views, { show, query, forText }: FinalView): Steps<Views> {
  if (show === 'none') {
    const { elements, totalElements = elements.length } = observation;
    return { observation: { ...observation, elements: [], truncated: true, totalElements } };
  }
  if (!query) return { before, observation };
  const matches = yield* selectInSteps(observation, { query });
  if (!before) return { observation: forText ? withContents(observation, matches) : matches };
  // Both sides get the same refs. An element that has only stopped matching has changed, and is not gone.
  const matchedBefore = yield* selectInSteps(before, { query });
  const either = [...matches.elements, ...matchedBefore.elements];
  const refs = new Set(
    [before, observation].flatMap(({ elements }) => withAllInside(elements, either).map(({ ref }) => ref)),
  );
  const only = (whole: ComputerUseObservation) => ({
    ...whole,
    elements: whole.elements.filter(({ ref }) => refs.has(ref)),
  });
  return { before: only(before), observation: only(observation) };
}
