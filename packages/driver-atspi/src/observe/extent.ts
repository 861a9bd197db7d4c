import type { ComputerUseElement, ReadingNeeds } from '@computer-exec/program-api';
import { cellsFor, parseAddress } from './sheets/address.ts';
import type { Extent } from './window-reader.ts';

/** A sheet is always too large to read whole, so a query says which of its cells are needed. */
export function extentFor({ ifTooLarge: query, forAction }: ReadingNeeds): Extent {
  if (typeof query !== 'object') return {};
  const { inView, named } = cellsFor(query);
  const { role, label, within, has, anyOf } = query;
  if (role === 'cell' && parseAddress(label) && !within && !has && !anyOf)
    return { cells: { inView: false, named }, sheetOnly: true };
  // What is inside the matches of an observation is shown with them.
  const cells = { inView: inView || !forAction, named };
  return cells.inView && named.length === 0 ? {} : { cells };
}

/** What an action on these elements needs to see. */
export function extentOf(...given: (ComputerUseElement | undefined)[]): Extent {
  const elements = given.filter((element) => !!element);
  const named = elements.flatMap(({ role, label }) => (role === 'cell' && parseAddress(label)) || []);
  const inView = elements.some(({ role }) => role === 'row');
  return { cells: { inView, named }, sheetOnly: named.length > 0 && named.length === elements.length };
}
