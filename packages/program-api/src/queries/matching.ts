import { finish, foldText, hasGlyphs, normalizeText, type Steps, withoutGlyphs } from '@computer-exec/utils';
import { distance } from 'fastest-levenshtein';
import type {
  ComputerUseElement,
  ComputerUseObservation,
  ComputerUseObservationOptions,
} from '../observations/observation.ts';
import type { ElementQuery } from './query.ts';
import { piecesOfPhrase } from './sentences.ts';

type Elements = readonly ComputerUseElement[];
/** With `ignoreMarks`, an element that has the label exactly does not rule out those that add or lack trailing marks. */
type Query = ElementQuery & { ignoreMarks?: true };

/** Scoring an element costs many times what matching it does. */
const SCORED_IN_STEP = 100;

/** Normalising has already turned "…" into three dots. */
function withoutTrailingMarks(label: string): string {
  let end = label.length;
  for (;;) {
    if (end > 0 && ':* '.includes(label.charAt(end - 1))) end -= 1;
    else if (label.endsWith('...', end)) end -= 3;
    else return label.slice(0, end);
  }
}

function withLabel(elements: Elements, label: string, ignoreMarks = false): ComputerUseElement[] {
  const wanted = normalizeText(label);
  const labelled = (test: (text: string) => boolean) =>
    elements.filter(({ label = '', rawLabel }) => test(label) || (rawLabel !== undefined && test(rawLabel)));
  const exact = labelled((text) => normalizeText(text) === wanted);
  const bare = withoutTrailingMarks(wanted);
  if ((exact.length > 0 && !ignoreMarks) || bare === '') return exact;
  const loose = labelled((text) => withoutTrailingMarks(normalizeText(text)) === bare);
  const words = withoutTrailingMarks(withoutGlyphs(wanted));
  if (loose.length > 0 || words === '') return loose;
  // Either side may leave its glyphs out, but two different glyphs are two different controls.
  return elements.filter(
    ({ label = '', rawLabel = label }) =>
      hasGlyphs(rawLabel) !== hasGlyphs(wanted) && withoutTrailingMarks(normalizeText(withoutGlyphs(label))) === words,
  );
}

function descendantsOf(all: Elements, ancestors: Elements): Set<ComputerUseElement> {
  const above = new Set<string | undefined>(ancestors.map((element) => element.ref));
  const found = new Set<ComputerUseElement>();
  if (above.size === 0) return found;
  for (const element of all) {
    if (!above.has(element.parent)) continue;
    found.add(element);
    above.add(element.ref);
  }
  return found;
}

/** The elements of `all` that contain one of `descendants`. */
export function ancestorsOf(all: Elements, descendants: Elements): Set<ComputerUseElement> {
  const parents = new Set(descendants.map((element) => element.parent));
  const found = new Set<ComputerUseElement>();
  if (parents.size === 0) return found;
  for (const element of all.toReversed()) {
    if (!parents.has(element.ref)) continue;
    found.add(element);
    parents.add(element.parent);
  }
  return found;
}

/** `orInside` also lets a row, list item or alert match by what it shows, when nothing has the text itself. */
function* withText(all: Elements, elements: Elements, text: string, orInside: boolean): Steps<ComputerUseElement[]> {
  const part = foldText(text);
  const holds = (whole: string | undefined) => whole !== undefined && foldText(whole).includes(part);
  const shows = ({ label, rawLabel, value, partialValue }: ComputerUseElement) =>
    holds(label) || holds(rawLabel) || holds(value ?? partialValue);
  const own = elements.filter((element) => shows(element) || holds(element.context));
  if (own.length > 0) return own;
  yield;
  const pieces = piecesOfPhrase(all, text);
  yield;
  const around = orInside ? ancestorsOf(all, [...pieces, ...all.filter(shows)]) : [];
  const loose = new Set([...pieces, ...around]);
  const found = elements.filter((element) => loose.has(element));
  const words = withoutGlyphs(text);
  if (found.length > 0 || words === text || words === '') return found;
  const plain = elements.filter(({ label = '', rawLabel = label }) => !hasGlyphs(rawLabel));
  return yield* withText(all, plain, words, orInside);
}

function hasState(element: ComputerUseElement, query: ElementQuery): boolean {
  return (
    (query.role === undefined || element.role === query.role) &&
    (query.value === undefined || element.value === query.value) &&
    (query.focused === undefined || (element.focused ?? false) === query.focused) &&
    (query.checked === undefined || element.checked === query.checked) &&
    (query.selected === undefined || element.selected === query.selected) &&
    (query.enabled === undefined || element.enabled === query.enabled)
  );
}

/** The elements that match, in reading order. `all` must be a whole snapshot. Time grows linearly with its size. */
export function matchElements(all: Elements, query: ElementQuery): ComputerUseElement[] {
  return finish(matchInSteps(all, query));
}

/** A container that is chosen by `nth` stays the one that it was. */
function loosened(container: ElementQuery): Query {
  if (container.nth !== undefined) return container;
  return { ...container, ignoreMarks: true, within: container.within && loosened(container.within) };
}

/** A heading "Tags" must not hide the container "Tags:", so a query that matches nothing is tried with those too. */
function* matchInSteps(all: Elements, { nth, ...query }: ElementQuery): Steps<ComputerUseElement[]> {
  const found = yield* matchAmong(all, all, query);
  if (found.length > 0 || !query.within) return pick(found, nth);
  return pick(yield* matchAmong(all, all, { ...query, within: loosened(query.within) }), nth);
}

const pick = (found: ComputerUseElement[], nth: number | undefined) =>
  nth === undefined ? found : found.slice(nth, nth + 1);

/** A step is a pass or two over the window, however many parts the query has. */
function* matchAmong(all: Elements, candidates: Elements, query: Query): Steps<ComputerUseElement[]> {
  let found = candidates.filter((element) => hasState(element, query));
  const keep = (allowed: Set<ComputerUseElement>) => found.filter((element) => allowed.has(element));
  yield;
  if (query.within) found = keep(descendantsOf(all, yield* matchAmong(all, all, query.within)));
  if (query.has) found = keep(ancestorsOf(all, yield* matchAmong(all, all, query.has)));
  // These come last, so that a strict match which the other fields rule out does not hide a looser one.
  if (query.anyOf) {
    const allowed = new Set<ComputerUseElement>();
    for (const option of query.anyOf) {
      for (const element of yield* matchAmong(all, option.nth === undefined ? found : all, option))
        allowed.add(element);
    }
    found = keep(allowed);
  }
  if (query.text !== undefined) found = yield* withText(all, found, query.text, Boolean(query.role ?? query.anyOf));
  if (query.label !== undefined) found = withLabel(found, query.label, query.ignoreMarks);
  yield;
  return pick(found, query.nth);
}

/** The part of a whole observation that `query`, `offset` and `limit` ask for. */
export function selectElements(
  whole: ComputerUseObservation,
  options: ComputerUseObservationOptions,
): ComputerUseObservation {
  return finish(selectInSteps(whole, options));
}

/** `selectElements`, for a caller that must not be held up by a long query. */
export function* selectInSteps(
  whole: ComputerUseObservation,
  { query, offset, limit }: ComputerUseObservationOptions,
): Steps<ComputerUseObservation> {
  const matches = query ? yield* matchInSteps(whole.elements, query) : whole.elements;
  if (offset === undefined && limit === undefined) return { ...whole, elements: matches };
  const start = offset ?? 0;
  const elements = matches.slice(start, start + (limit ?? matches.length));
  const part = { ...whole, elements, totalElements: matches.length };
  return elements.length < matches.length ? { ...part, truncated: true } : part;
}

function wordsOf(query: ElementQuery | undefined): string | undefined {
  if (!query) return undefined;
  return query.label ?? query.text ?? wordsOf(query.anyOf?.[0]) ?? wordsOf(query.has) ?? wordsOf(query.within);
}

/** The elements most like what a query that found nothing asked for, the nearest first. */
export function nearestElements(all: Elements, query: ElementQuery, count: number): ComputerUseElement[] {
  return finish(nearestInSteps(all, query, count));
}

/** `nearestElements`, for a caller that must not be held up by a large window. */
export function* nearestInSteps(all: Elements, query: ElementQuery, count: number): Steps<ComputerUseElement[]> {
  const wanted = foldText(wordsOf(query) ?? '').slice(0, 64);
  const scored: { element: ComputerUseElement; score: number }[] = [];
  for (const element of all) {
    const name = foldText((element.label ?? element.context ?? '').slice(0, 128));
    if (name === '') continue;
    const unlike = wanted === '' ? 0 : distance(wanted, name) / Math.max(wanted.length, name.length);
    const score = (name.includes(wanted) ? unlike / 2 : unlike) + (element.role === query.role ? 0 : 0.2);
    if (scored.push({ element, score }) % SCORED_IN_STEP === 0) yield;
  }
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ element }) => element);
}
