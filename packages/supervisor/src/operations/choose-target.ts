import {
  type Action,
  type ActionKind,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseObservation,
  describeElement,
  type ElementQuery,
  rowOf,
  SECURE_ADVICE,
  worksWhileDisabled,
} from '@computer-exec/program-api';
import { type Steps, word } from '@computer-exec/utils';
import { isUnavailable, offers } from './abilities.ts';
import { describeCandidates, describeNearest, describeQuery } from './describe-matches.ts';
import { bestPlaces } from './destinations.ts';
import { matchTargets, type TargetMatches } from './target-matches.ts';

/** Whether any part of the query turns on a state that a quick reading need not keep current. */
export function asksForState({ focused, checked, selected, within, has, anyOf = [] }: ElementQuery): boolean {
  return (
    (focused ?? checked ?? selected) !== undefined || [within, has, ...anyOf].some((part) => part && asksForState(part))
  );
}

/** What is looked for, where that is not the element to which the kind is ordinarily done. */
type Wanted = 'secure' | 'destination' | undefined;

/** The matches that are best suited to the action. */
function bestOf({ distinct }: TargetMatches, kind: ActionKind, wanted: Wanted): readonly ComputerUseElement[] {
  if (wanted === 'destination') return bestPlaces(distinct);
  const groups = [
    distinct.filter(({ secure }) => secure && wanted === 'secure'),
    distinct.filter((element) => offers(element, kind)),
    distinct.filter(isUnavailable),
  ];
  return groups.find((group) => group.length > 0) ?? distinct;
}

/** The one element that the query means, or the refusal that says why there is not exactly one. It never guesses. */
export function* chooseElement(
  window: ComputerUseObservation,
  query: ElementQuery,
  kind: ActionKind,
  wanted?: Wanted,
): Steps<ComputerUseElement | ComputerUseError> {
  const isDestination = wanted === 'destination';
  const matches = yield* matchTargets(window, query, kind, isDestination);
  const ambiguity = { window, query, kind, matches, isDestination };
  const { nth } = query;
  const candidates =
    nth === undefined
      ? bestOf(matches, kind, wanted)
      : [...new Set([matches.withWrappers[nth], matches.distinct[nth]])];
  const [only] = candidates;

  if (candidates.length > 1) {
    const listed = yield* describeCandidates(
      ambiguity,
      candidates.filter((element) => element !== undefined),
    );
    const why =
      nth === undefined
        ? `${candidates.length} elements match ${describeQuery(query)}`
        : `${describeQuery(query)} matches both controls and their wrappers, so nth can be counted in two ways. It could mean`;
    return new ComputerUseError('ambiguous', `${why}: ${listed}`);
  }
  if (only) return only;
  const nearest = yield* describeNearest(window.elements, query);
  return new ComputerUseError('not_found', `No element matches ${describeQuery(query)}. ${nearest}`);
}

/** The same, if that element can take the action. */
export function* chooseTarget(
  window: ComputerUseObservation,
  query: ElementQuery,
  action: Action,
): Steps<ComputerUseElement | ComputerUseError> {
  const onSecure = rowOf(action.kind).onSecure?.(action);
  const chosen = yield* chooseElement(window, query, action.kind, onSecure === 'only' ? 'secure' : undefined);
  if (chosen instanceof Error || (chosen.secure && onSecure)) return chosen;
  return refusalOf(chosen, action.kind) ?? chosen;
}

/** The same for an action's second element. */
export function* chooseDestination(
  window: ComputerUseObservation,
  query: ElementQuery,
  { kind }: Action,
): Steps<ComputerUseElement | ComputerUseError> {
  const chosen = yield* chooseElement(window, query, kind, 'destination');
  return chosen instanceof Error ? chosen : (refusalOf(chosen, kind) ?? chosen);
}

/** Why the element cannot take the action, if it cannot. */
function refusalOf(element: ComputerUseElement, kind: ActionKind): ComputerUseError | undefined {
  const { offeredAs, byPointer } = rowOf(kind).target ?? {};
  const name = `The ${describeElement(element)}`;
  if (element.secure) return new ComputerUseError('secure_element', `${name} is secure. ${SECURE_ADVICE}`);
  if (!element.enabled && !worksWhileDisabled(element, kind))
    return new ComputerUseError('not_actionable', `${name} is disabled.`);
  // On a page the pointer reaches anything visible; elsewhere the driver refuses.
  if (offers(element, kind) || byPointer) return undefined;
  if (offeredAs === 'set_value' && element.readOnly)
    return new ComputerUseError('not_actionable', `${name} is read-only.`);
  return new ComputerUseError(
    'not_actionable',
    `${name} cannot take ${kind}. It takes: ${element.actions.map(word).join(', ') || 'nothing'}.`,
  );
}
