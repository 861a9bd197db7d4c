import {
  type ComputerUseElement,
  ancestorsOf as containersOf,
  type ElementQuery,
  matchElements,
} from '@computer-exec/program-api';

type Elements = readonly ComputerUseElement[];

/** A longer label is more likely content than a name, and its start is enough. */
const MAX_LABEL = 120;
const MAX_LANDMARKS = 12;
const ROW = /^(row|listitem|option|treeitem|article)$/;
const CONTENT = /^(text|heading|cell|gridcell|rowheader|columnheader|option|treeitem)$/;

function nameOf({ role, label }: ComputerUseElement): ElementQuery {
  if (!label) return { role };
  return label.length > MAX_LABEL ? { role, text: [...label].slice(0, 60).join('') } : { role, label };
}

function* ancestorsOf(all: Elements, element: ComputerUseElement): Generator<ComputerUseElement> {
  const byRef = new Map(all.map((one) => [one.ref, one]));
  for (let at = byRef.get(element.parent ?? ''); at; at = byRef.get(at.parent ?? '')) yield at;
}

/** The first labelled descendants of a container, which can distinguish it from others with the same role. */
function landmarksIn(all: Elements, container: ComputerUseElement): ComputerUseElement[] {
  const inside = new Set([container.ref]);
  const found: ComputerUseElement[] = [];
  for (const element of all.slice(all.indexOf(container) + 1)) {
    if (!inside.has(element.parent ?? '') || found.length === MAX_LANDMARKS) break;
    inside.add(element.ref);
    if (element.label) found.push(element);
  }
  return found;
}

function withinLandmarks(all: Elements, container: ComputerUseElement, element: ComputerUseElement): ElementQuery[] {
  const own = nameOf(element);
  const landmarks = landmarksIn(all, container).filter(({ label }) => label !== element.label);
  // Prefer text content: it identifies a row, whereas buttons repeat in every row.
  const byContent = landmarks.toSorted((a, b) => Number(CONTENT.test(b.role)) - Number(CONTENT.test(a.role)));
  return [
    ...(container.label && container.label !== element.label ? [{ ...own, within: nameOf(container) }] : []),
    ...byContent.map((landmark) => ({ ...own, within: { role: container.role, has: nameOf(landmark) } })),
  ];
}

/** Queries to try, simplest first. None uses a value or a state, which may differ on the next run. */
function* candidates(all: Elements, element: ComputerUseElement): Generator<ElementQuery> {
  const own = nameOf(element);
  // Name the row first: "Delete" may be unique only while the list has one row, and next time that row may differ.
  const row = CONTENT.test(element.role)
    ? undefined
    : [...ancestorsOf(all, element)].find(({ role }) => ROW.test(role));
  if (row) yield* withinLandmarks(all, row, element);
  yield own;
  for (const landmark of landmarksIn(all, element)) yield { ...own, has: nameOf(landmark) };
  for (const ancestor of ancestorsOf(all, element)) {
    if (ancestor.label) yield { ...own, within: nameOf(ancestor) };
    if (ROW.test(ancestor.role) || ancestor.role === 'group') yield* withinLandmarks(all, ancestor, element);
  }
  if (element.context && own.text === undefined) yield { ...own, text: element.context.replace(/…$/, '') };
}

/**
 * An action's own `nth` does not count every match: it weighs wrappers, and passes over text in a context. Inside
 * `anyOf` it counts as an observation does, so that form is used wherever the two could differ.
 */
function byPosition(all: Elements, query: ElementQuery, element: ComputerUseElement): ElementQuery {
  const matches = matchElements(all, query);
  const around = containersOf(all, matches);
  const numbered = { ...query, nth: matches.indexOf(element) };
  return query.text !== undefined || matches.some((match) => around.has(match)) ? { anyOf: [numbered] } : numbered;
}

/**
 * A query that finds this element of the snapshot and no other. Position is the last resort, and is left out if the
 * snapshot is `truncated`: in the whole window it would name another element.
 */
export function queryFor(all: Elements, element: ComputerUseElement, truncated = false): ElementQuery {
  for (const query of candidates(all, element)) {
    const [first, second] = matchElements(all, query);
    if (first === element && !second) return query;
  }
  const own = nameOf(element);
  const query = matchElements(all, own).includes(element) ? own : { role: element.role };
  return truncated ? query : byPosition(all, query, element);
}
