import { ancestorsOf, type ComputerUseElement, type ElementQuery, matchElements } from '@computer-exec/program-api';
import { isContent, isLive, landmarksIn, lastingContext, looksOf, nameOf, withoutNumbers } from './names.ts';
import { isRow, Tree } from './tree.ts';

const MAX_LANDMARKS = 8;

const hasWords = ({ label, text }: ElementQuery) => (label ?? text) !== undefined;

function findsOnly({ all }: Tree, query: ElementQuery, element: ComputerUseElement): boolean {
  const [first, second] = matchElements(all, query);
  return first === element && !second;
}

/** Queries for a container, by its label and by what it holds. The first is also what its twins are counted by. */
function namesOf(tree: Tree, container: ComputerUseElement, except?: ComputerUseElement): ElementQuery[] {
  const { role } = container;
  const own = nameOf(tree, container);
  const [first, ...others] = landmarksIn(tree, container)
    .filter(({ label }) => label !== except?.label)
    .slice(0, MAX_LANDMARKS);
  const byLabel = hasWords(own) && container.label !== except?.label ? [own] : [];
  if (!first) return byLabel;
  const has = nameOf(tree, first);
  // A second landmark only narrows the first, so that if it does change, no other row is found.
  const byTwo = others
    .filter((other) => tree.isInEveryRow(other, container))
    .map((other) => ({ role, has, anyOf: [{ has: nameOf(tree, other) }] }));
  // A row's label is all of its text, with whatever state that shows.
  return /^(row|listitem)$/.test(role) ? [{ role, has }, ...byTwo] : [...byLabel, { role, has }, ...byTwo];
}

/** The one row: by what it holds, in a named list if need be, and else by its place among its twins. */
function rowQuery(tree: Tree, row: ComputerUseElement, element?: ComputerUseElement): ElementQuery | undefined {
  const names = namesOf(tree, row, element);
  const lists = tree.ancestors(row).filter(({ label }) => label);
  const inLists = lists.flatMap((list) => names.map((name) => ({ ...name, within: nameOf(tree, list) })));
  const found = [...names, ...inLists].find((query) => findsOnly(tree, query, row));
  const [twins] = names;
  return found ?? (twins && { ...twins, nth: matchElements(tree.all, twins).indexOf(row) });
}

/** For what is to be read, which should be found whatever it says by then. */
function* byPlace(tree: Tree, element: ComputerUseElement): Generator<ElementQuery> {
  const { role, label = '' } = element;
  const row = tree.rowAround(element);
  const within = row && rowQuery(tree, row, element);
  if (within && within.nth === undefined && tree.isInEveryRow(element, row)) {
    yield { role, within };
    yield* byPosition(tree, { role, within }, element);
  }
  const text = /\d/.test(label) && !row ? withoutNumbers(label) : undefined;
  if (text) yield { role, text };
  yield { role };
  const parent = tree.get(element.parent);
  if (parent?.label && parent.label !== label) yield { role, within: nameOf(tree, parent) };
}

/** Queries to try, simplest first. None uses a value, a state or what the pointer has brought up. */
function* candidates(tree: Tree, element: ComputerUseElement): Generator<ElementQuery> {
  const { role, label } = element;
  const own = nameOf(tree, element);
  if (isContent(element) && isLive(tree, element)) {
    const region = tree.get(element.parent);
    if (region) yield { role, within: { role: region.role } };
  }
  // Name the row first: "Delete" may be unique only while the list has one row, or while the pointer is on this one.
  const around = isContent(element) && hasWords(own) ? undefined : tree.rowAround(element);
  const row = around?.role === 'article' && tree.rowsBeside(around).length === 0 ? undefined : around;
  const within = row && !isRow(element) ? rowQuery(tree, row, element) : undefined;
  if (within) {
    yield { ...own, within };
    const looks = hasWords(own) ? undefined : looksOf(element);
    if (looks) yield { role, text: looks, within };
    yield* byPosition(tree, { ...own, within }, element);
  }
  if (isRow(element) && !/^(option|treeitem)$/.test(role)) yield rowQuery(tree, element) ?? own;
  const byContext = (row || own.text !== undefined ? [] : lastingContext(element)).map((text) => ({ ...own, text }));
  if (!label) yield* byContext;
  yield own;
  // Where labels differ only in what seemed to pass, that is their name.
  if (label && own.text !== undefined && label.startsWith(own.text) && /(\(\d+\)| \d+)$/.test(label))
    yield { role, label };
  yield* namesOf(tree, element);
  for (const ancestor of tree.ancestors(element)) {
    const name = nameOf(tree, ancestor);
    const names = isRow(ancestor)
      ? [rowQuery(tree, ancestor, element)]
      : ancestor.role === 'group'
        ? namesOf(tree, ancestor, element)
        : [hasWords(name) || /dialog|menu$/.test(ancestor.role) ? name : undefined];
    for (const within of names) if (within) yield { ...own, within };
  }
  yield* byContext;
}

/**
 * An action's own `nth` does not count every match: it weighs wrappers, and passes over text in a context. Inside
 * `anyOf` it counts as an observation does, so that form is used wherever the two could differ.
 */
function byPosition({ all }: Tree, query: ElementQuery, element: ComputerUseElement): ElementQuery[] {
  const matches = matchElements(all, query);
  if (!matches.includes(element)) return [];
  const around = ancestorsOf(all, matches);
  const numbered = { ...query, nth: matches.indexOf(element) };
  return [query.text !== undefined || matches.some((match) => around.has(match)) ? { anyOf: [numbered] } : numbered];
}

/**
 * A query that finds this element of the snapshot and no other. Position is the last resort, counted in the smallest
 * part that has a name. It is left out if the snapshot is `truncated`: in the whole window it would name another element.
 */
export function queryFor(
  all: readonly ComputerUseElement[],
  element: ComputerUseElement,
  truncated = false,
  toRead = false,
): ElementQuery {
  const tree = new Tree(all);
  const isUsable = (query: ElementQuery) =>
    !(truncated && JSON.stringify(query).includes('"nth":')) && findsOnly(tree, query, element);
  if (toRead && isContent(element)) for (const query of byPlace(tree, element)) if (isUsable(query)) return query;
  for (const query of candidates(tree, element)) if (isUsable(query)) return query;
  const name = nameOf(tree, element);
  const own = matchElements(all, name).includes(element) ? name : { role: element.role };
  const parts = tree.ancestors(element).flatMap((ancestor) => {
    const within = isRow(ancestor) ? rowQuery(tree, ancestor, element) : nameOf(tree, ancestor);
    return within && ancestor.parent && findsOnly(tree, within, ancestor) ? { ...own, within } : [];
  });
  return [...parts, own].flatMap((query) => byPosition(tree, query, element)).find(isUsable) ?? own;
}
