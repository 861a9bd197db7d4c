import type { Compute } from '../../built-in-calls.ts';
import { Collation } from './collation.ts';
import { replaceLocalDates } from './dates.ts';
import { addIntl } from './intl.ts';
import { replaceLocaleMethods } from './locale-methods.ts';
import { connect } from './node.ts';
import { replaceArithmetic } from './numbers.ts';
import { replaceSort } from './sort.ts';

/** Makes the built-ins give Node's answers where QuickJS's own differ. `compute` stays in their closures. */
export function matchNode(compute: Compute): void {
  const ask = connect(compute);
  const collation = new Collation(ask);
  replaceLocalDates(ask);
  replaceLocaleMethods(ask, collation);
  addIntl(ask, collation);
  replaceArithmetic(ask);
  replaceSort(collation);
}
