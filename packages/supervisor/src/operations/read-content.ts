import {
  type ComputerUseObservation,
  type ContentWanted,
  describeElement,
  type ElementQuery,
  selectInSteps,
  type Table,
} from '@computer-exec/program-api';
import type { Step } from '../recording/step.ts';
import { actByQuery } from './act-by-query.ts';
import { chooseElement } from './choose-target.ts';
import type { Reading } from './reading.ts';
import { withoutNth } from './target-matches.ts';
import type { WindowAccess } from './window-access.ts';

const TABLES = ['table', 'grid', 'treegrid'];

/** A table's caption or heading often has its label too. The table is then what is meant. */
function* chooseTable(window: ComputerUseObservation, query: ElementQuery) {
  const { elements } = yield* selectInSteps(window, { query: withoutNth(query) });
  const narrowed = { anyOf: TABLES.map((role) => ({ ...withoutNth(query), role })), nth: query.nth };
  const roles = new Set(elements.map(({ role }) => TABLES.includes(role)));
  return yield* chooseText(window, roles.size > 1 ? narrowed : query);
}

const chooseText = (window: ComputerUseObservation, query: ElementQuery) => chooseElement(window, query, 'select_text');

/** Waits until one element matches, as an action does, and reads its text or its rows. */
export function readContent(
  reading: Reading,
  window: WindowAccess,
  target: ElementQuery,
  wanted: ContentWanted,
  step?: Step,
): Promise<string | Table> {
  const purpose = { name: 'reading', choose: wanted.what === 'table' ? chooseTable : chooseText, step };
  return actByQuery(reading, purpose, { target }, ({ snapshotId, element }) =>
    reading.activities.during(`the ${wanted.what} of ${describeElement(element)} to be read`, () =>
      window.read({ ...wanted, snapshotId, elementRef: element.ref }, reading.waiting),
    ),
  );
}
