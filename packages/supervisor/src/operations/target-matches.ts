import {
  type ActionKind,
  type ComputerUseElement,
  type ComputerUseObservation,
  type ElementQuery,
  rowOf,
  selectInSteps,
} from '@computer-exec/program-api';
import { foldText, type Steps } from '@computer-exec/utils';
import { isUnavailable, offers } from './abilities.ts';
import { isPlace, widen } from './destinations.ts';
import { unwrap } from './wrappers.ts';

type Elements = readonly ComputerUseElement[];

/** A query's matches as an action sees them, in the two ways that `nth` could count them. */
export interface TargetMatches {
  /** One for each match, so a control is here again for each of its wrappers. */
  withWrappers: Elements;
  /** Each control once. */
  distinct: Elements;
}

export const withoutNth = ({ nth: _nth, ...rest }: ElementQuery): ElementQuery => rest;

/** Those whose own label or value has the text, if the action could be meant for one of them. Otherwise all. */
function preferOwnText(matches: Elements, text: string | undefined, kind: ActionKind): Elements {
  if (text === undefined) return matches;
  const part = foldText(text);
  const holds = (whole: string | undefined) => whole !== undefined && foldText(whole).includes(part);
  const own = matches.filter(({ label, value, partialValue }) => holds(label) || holds(value ?? partialValue));
  const byPointer = rowOf(kind).target?.byPointer;
  return own.some((element) => byPointer || offers(element, kind) || isUnavailable(element)) ? own : matches;
}

/** The same among the options of `anyOf`. Only options with the same text compete. */
function* preferOwnTextOfOptions(
  window: ComputerUseObservation,
  matches: Elements,
  query: ElementQuery,
  kind: ActionKind,
): Steps<Elements> {
  const { anyOf: options = [] } = query;
  const texts = new Set(options.map(({ text }) => text));
  if (texts.size < 2) return preferOwnText(matches, options[0]?.text, kind);
  const kept = new Set<ComputerUseElement>();
  for (const text of texts) {
    const anyOf = options.filter((option) => option.text === text);
    const ofText = new Set((yield* selectInSteps(window, { query: { ...query, anyOf } })).elements);
    const rivals = matches.filter((element) => ofText.has(element));
    for (const element of preferOwnText(rivals, text, kind)) kept.add(element);
  }
  return matches.filter((element) => kept.has(element));
}

/** Everything that the query could mean for this kind of action, before its `nth` is applied. */
export function* matchTargets(
  window: ComputerUseObservation,
  given: ElementQuery,
  kind: ActionKind,
  isDestination = false,
): Steps<TargetMatches> {
  const query = withoutNth(given);
  const { elements } = yield* selectInSteps(window, { query });
  const matches = yield* preferOwnTextOfOptions(window, preferOwnText(elements, query.text, kind), query, kind);
  yield;
  const withWrappers = isDestination
    ? unwrap(window.elements, widen(window.elements, matches), kind, isPlace)
    : unwrap(window.elements, matches, kind);
  return { withWrappers, distinct: [...new Set(withWrappers)] };
}

/** The `nth` that names the element however the matches are counted, if there is one. */
export function nthOf({ withWrappers, distinct }: TargetMatches, element: ComputerUseElement): number | undefined {
  const nth = distinct.indexOf(element);
  return withWrappers[nth] === element ? nth : undefined;
}
