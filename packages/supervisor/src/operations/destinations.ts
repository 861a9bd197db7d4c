// The second element of an action is a place. A list or a column is meant as itself, and not as a control inside it.
import type { ComputerUseElement } from '@computer-exec/program-api';
import { foldText } from '@computer-exec/utils';
import { isControl } from './abilities.ts';

type Elements = readonly ComputerUseElement[];

const CAPTIONS = ['text', 'heading'];
/** These take their label from what is inside them. */
const WRAPPERS = ['row', 'cell', 'gridcell', 'columnheader', 'rowheader', ...CAPTIONS];
/** These are places although they take the focus. */
const COLLECTIONS = ['listbox', 'tree', 'grid', 'treegrid', 'tablist', 'tabpanel', 'list', 'group', 'region'];
/** One of these is a place of its own, whatever it is called. */
const ITEMS = ['treeitem', 'option', 'listitem', 'row'];

export const isPlace = (element: ComputerUseElement): boolean =>
  COLLECTIONS.includes(element.role) || !(isControl(element) || WRAPPERS.includes(element.role));

function standsFor(outer: ComputerUseElement, inner: ComputerUseElement): boolean {
  if (!outer.label || !inner.label || ITEMS.includes(inner.role)) return false;
  return outer.label === inner.label || (isPlace(outer) && foldText(outer.label).includes(foldText(inner.label)));
}

/** The matches, with each that only repeats the name of a match around it replaced by that one. */
export function widen(all: Elements, matches: Elements): Elements {
  if (matches.length < 2) return matches;
  const matched = new Set(matches);
  /** By ref, what the nearest match at or above each element stands for. Children follow their parent. */
  const meant = new Map<string | undefined, ComputerUseElement | undefined>();
  for (const element of all) {
    const outer = meant.get(element.parent);
    const isOwn = matched.has(element) && !(outer && standsFor(outer, element));
    meant.set(element.ref, isOwn ? element : ITEMS.includes(element.role) && !matched.has(element) ? undefined : outer);
  }
  return matches.map((element) => meant.get(element.ref) ?? element);
}

/** A heading beside the place that it names is not another place. */
export function bestPlaces(matches: Elements): Elements {
  const named = new Set(matches.filter(isPlace).map(({ label }) => label));
  return matches.filter(({ role, label }) => !(CAPTIONS.includes(role) && named.has(label)));
}
