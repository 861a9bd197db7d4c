import {
  type ActionKind,
  type ComputerUseElement,
  type ComputerUseObservation,
  describeElement,
  type ElementQuery,
  nearestInSteps,
} from '@computer-exec/program-api';
import { abbreviate, oneLine, quote, type Steps, word } from '@computer-exec/utils';
import { matchTargets, nthOf, type TargetMatches } from './target-matches.ts';

const LISTED = 8;
const NAMING_ELEMENTS = 12;

export const describeQuery = (query: ElementQuery): string => oneLine(abbreviate(JSON.stringify(query), 400));

/** A row, a card or a tab's panel may have no label or context. It is then known by the first texts in it. */
export function withTextInside(element: ComputerUseElement, all: readonly ComputerUseElement[]): ComputerUseElement {
  if (element.label || element.context || element.secure) return element;
  const inside = new Set<string | undefined>([element.ref]);
  const texts = new Set<string>();
  const start = all.indexOf(element) + 1;
  for (const { ref, parent, label } of all.slice(start, start + NAMING_ELEMENTS)) {
    if (!inside.has(parent)) break;
    inside.add(ref);
    if (label) texts.add(label);
  }
  return texts.size > 0 ? { ...element, context: abbreviate([...texts].join(' '), 80) } : element;
}

/** The sentence that helps to mend a query that matched nothing. `all` may be only a part of a large window. */
export function* describeNearest(all: readonly ComputerUseElement[], query: ElementQuery): Steps<string> {
  const nearest = (yield* nearestInSteps(all, query, 5)).map(({ role, label, context }) =>
    describeElement({ role, label, context: context && abbreviate(context, label ? 40 : 100) }),
  );
  return nearest.length > 0 ? `The nearest are: ${nearest.join(', ')}.` : 'Nothing like it was found.';
}

/** An action's query that could mean more than one element. */
export interface Ambiguity {
  window: ComputerUseObservation;
  query: ElementQuery;
  kind: ActionKind;
  matches: TargetMatches;
  isDestination?: boolean;
}

/** For each element, the fields that would name it alone, or nothing. If one needs its role, all are given theirs. */
function* additionsFor(
  { window, query, kind, matches, isDestination }: Ambiguity,
  elements: readonly ComputerUseElement[],
): Steps<{ role?: string; nth?: number }[]> {
  const plain = elements.map((element) => ({ nth: nthOf(matches, element) }));
  if (plain.every(({ nth }) => nth !== undefined)) return plain;
  const byRole = new Map<string, TargetMatches>();
  const additions: { role?: string; nth?: number }[] = [];
  for (const element of elements) {
    const { role } = element;
    const ofRole = byRole.get(role) ?? (yield* matchTargets(window, { ...query, role }, kind, isDestination));
    byRole.set(role, ofRole);
    const nth = nthOf(ofRole, element);
    additions.push(nth === undefined || role === query.role ? { nth: nthOf(matches, element) } : { role, nth });
  }
  return additions;
}

/** Lists the candidates, each with what to put in the query to get it, and says what to do. */
export function* describeCandidates(ambiguity: Ambiguity, candidates: readonly ComputerUseElement[]): Steps<string> {
  const listed = candidates.slice(0, LISTED);
  const additions = yield* additionsFor(ambiguity, listed);
  const lines = listed.map((element, at) => {
    const { role, nth } = additions[at] ?? {};
    const fields = nth === undefined ? '' : `${role === undefined ? '' : `role ${quote(role)}, `}nth ${nth}: `;
    return `${fields}${describeElement(withTextInside(element, ambiguity.window.elements))} [${word(element.ref)}]`;
  });
  if (candidates.length > LISTED) lines.push(`and ${candidates.length - LISTED} more`);
  return `${lines.join('; ')}. ${adviceFor(additions)}`;
}

function adviceFor(additions: { role?: string; nth?: number }[]): string {
  if (additions.some(({ nth }) => nth === undefined)) return 'Add text or within, or observe and use a ref.';
  const roles = new Set(additions.flatMap(({ role }) => (role === undefined ? [] : [quote(role)])));
  return roles.size > 0
    ? `Add role ${[...roles].join(' or ')} with that nth, or add within.`
    : 'Add role, text, within or nth.';
}
