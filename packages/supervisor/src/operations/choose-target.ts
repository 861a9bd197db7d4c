import {
  type ActionKind,
  ancestorsOf,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseObservation,
  describeElement,
  type ElementQuery,
  nearestInSteps,
  rowOf,
  selectInSteps,
} from '@computer-exec/program-api';
import { abbreviate, oneLine, type Steps, word } from '@computer-exec/utils';

const LISTED = 8;

export const describeQuery = (query: ElementQuery): string => oneLine(abbreviate(JSON.stringify(query), 400));

/** Whether any part of the query turns on a state that a quick reading need not keep current. */
export function asksForState({ focused, checked, selected, within, has, anyOf = [] }: ElementQuery): boolean {
  return (
    (focused ?? checked ?? selected) !== undefined || [within, has, ...anyOf].some((part) => part && asksForState(part))
  );
}

/** The sentence that helps to mend a query that matched nothing. */
export function* describeNearest(all: readonly ComputerUseElement[], query: ElementQuery): Steps<string> {
  const nearest = (yield* nearestInSteps(all, query, 5)).map(describeElement);
  return nearest.length > 0 ? `The nearest are: ${nearest.join(', ')}.` : 'The window shows nothing with a label.';
}

/** A tab around a link of the same label is one thing to a person, and a pointer on the inner one is on both. */
function withoutWrappers(all: readonly ComputerUseElement[], candidates: ComputerUseElement[]): ComputerUseElement[] {
  const inner = candidates.at(-1);
  if (!inner?.label || candidates.length === 1) return candidates;
  const around = ancestorsOf(all, [inner]);
  const isWrapper = (element: ComputerUseElement) => around.has(element) && element.label === inner.label;
  return candidates.slice(0, -1).every(isWrapper) ? [inner] : candidates;
}

/** The one element that the query means, or the refusal that says why there is not exactly one. It never guesses. */
export function* chooseTarget(
  whole: ComputerUseObservation,
  query: ElementQuery,
  kind: ActionKind,
): Steps<ComputerUseElement | ComputerUseError> {
  const all = whole.elements;
  const { offeredAs, byPointer } = rowOf(kind).target ?? {};
  const { elements: matches } = yield* selectInSteps(whole, { query });
  const offering = matches.filter((element) => offeredAs && element.actions.includes(offeredAs));
  // A control that cannot take the action just now is still what was meant, and not the caption beside it.
  const controls = matches.filter((element) => element.secure || !element.enabled || element.readOnly);
  const best = [offering, controls].find((group) => group.length > 0) ?? matches;
  const candidates = byPointer ? withoutWrappers(all, best) : best;
  const [only] = candidates;

  if (!only) {
    return new ComputerUseError(
      'not_found',
      `No element matches ${describeQuery(query)}. ${yield* describeNearest(all, query)}`,
    );
  }
  if (candidates.length > 1) {
    const listed = candidates
      .slice(0, LISTED)
      .map((element) => `nth ${matches.indexOf(element)}: ${describeElement(element)} [${word(element.ref)}]`);
    const more = candidates.length > LISTED ? `; and ${candidates.length - LISTED} more` : '';
    const message = `${candidates.length} elements match ${describeQuery(query)}: ${listed.join('; ')}${more}. Add role, text, within or nth.`;
    return new ComputerUseError('ambiguous', message);
  }

  const name = `The ${describeElement(only)}`;
  if (only.secure)
    return new ComputerUseError('secure_element', `${name} is secure. Ask the person to fill it in themselves.`);
  if (!only.enabled) return new ComputerUseError('not_actionable', `${name} is disabled.`);
  // On a page the pointer reaches anything visible; elsewhere the driver refuses.
  if (offering.length > 0 || byPointer) return only;
  if (offeredAs === 'set_value' && only.readOnly)
    return new ComputerUseError('not_actionable', `${name} is read-only.`);
  return new ComputerUseError(
    'not_actionable',
    `${name} cannot take ${kind}. It takes: ${only.actions.map(word).join(', ') || 'nothing'}.`,
  );
}
