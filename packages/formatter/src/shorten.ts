import type {
  ActionRecord,
  ComputerScriptFailure,
  ComputerUseElement,
  ComputerUseObservation,
} from '@computer-exec/program-api';
import { abbreviate } from '@computer-exec/utils';
import { cutSurroundings } from './view/surroundings.ts';

const SHORTEST_BYTES = 4;

/**
 * Halves the length allowed for each of the value's texts until the value fits or the minimum is reached. Escaping can
 * make a text six times larger, so the right length cannot be computed in advance.
 */
export function shorten<T>(
  value: T,
  cutTexts: (value: T, maxBytes: number) => T,
  measure: (value: T) => number,
  maxBytes: number,
): T {
  let shorter = value;
  for (let bytes = Math.floor(maxBytes); measure(shorter) > maxBytes; bytes >>= 1) {
    if (bytes <= SHORTEST_BYTES) return cutTexts(value, SHORTEST_BYTES);
    shorter = cutTexts(value, bytes);
  }
  return shorter;
}

export function cutElementTexts(element: ComputerUseElement, maxBytes: number): ComputerUseElement {
  const shorter = { ...element };
  for (const name of ['label', 'value', 'partialValue', 'url', 'context', 'invalid'] as const) {
    const text = element[name];
    if (typeof text === 'string') shorter[name] = abbreviate(text, maxBytes);
  }
  // No real role is this long.
  return { ...shorter, role: abbreviate(element.role, Math.max(maxBytes, 24)) };
}

function cutActionTexts(action: ActionRecord, maxBytes: number): ActionRecord {
  const { role, label, context } = action;
  const cut = (text?: string) => text && abbreviate(text, maxBytes);
  return {
    ...action,
    role: cut(role),
    label: cut(label),
    context: cut(context),
    ...(action.to && {
      to: { role: cut(action.to.role), label: cut(action.to.label), context: cut(action.to.context) },
    }),
  };
}

/** Of the actions, only the one in doubt is cut: the others are not part of the outcome. */
export function cutFailureTexts(failure: ComputerScriptFailure, maxBytes: number): ComputerScriptFailure {
  const { message, location, actions, earlier } = failure;
  return {
    ...failure,
    message: abbreviate(message, maxBytes),
    location: location && { ...location, file: abbreviate(location.file, maxBytes) },
    actions: actions.map((action) => (action.outcome === 'uncertain' ? cutActionTexts(action, maxBytes) : action)),
    earlier: earlier && cutFailureTexts(earlier, maxBytes),
  };
}

/** The last notices are kept, because the runner's own come after the driver's. */
export const MAX_NOTICES = 5;

export function cutHeadingTexts(observation: ComputerUseObservation, maxBytes: number): ComputerUseObservation {
  const { windowTitle, applicationName, bundleId, notices } = observation;
  const cut = (text: string) => abbreviate(text, maxBytes);
  return {
    ...observation,
    windowTitle: cut(windowTitle),
    applicationName: cut(applicationName),
    bundleId: cut(bundleId),
    ...cutSurroundings(observation, maxBytes),
    ...(notices && { notices: notices.slice(-MAX_NOTICES).map(cut) }),
  };
}

/** Shortens the first element's texts to fit the budget, so that a page is never empty and paging always advances. */
export function withFirstFitting(
  elements: readonly ComputerUseElement[],
  cost: (element: ComputerUseElement) => number,
  budget: number,
): readonly ComputerUseElement[] {
  const [first] = elements;
  return first ? elements.with(0, shorten(first, cutElementTexts, cost, budget)) : elements;
}
