import type { Collation } from './collation.ts';
import { defineMethod } from './define.ts';

/** Its result goes through unary plus, which throws for a BigInt as Node does. */
type Compare = (first: unknown, second: unknown) => number;

/** V8 sorts a list of up to this length by insertion. */
const SHORT_LENGTH = 63;

/**
 * Sorts as V8 does: it asks only whether a later item goes before an earlier one. That decides the result for the many
 * comparators that never return 0, such as `a > b ? 1 : -1`, with which QuickJS's own sort shuffles equal items.
 */
export function replaceSort(collation: Collation): void {
  const sortBy = (list: unknown[], compare: Compare) => collation.during(() => sortInPlace(list, compare));
  const { sort, toSorted } = Array.prototype;
  defineMethod(Array.prototype, 'sort', function (this: unknown[], compare: Compare) {
    return typeof compare === 'function' ? sortBy(this, compare) : sort.call(this, compare);
  });
  defineMethod(Array.prototype, 'toSorted', function (this: unknown[], compare: Compare) {
    return typeof compare === 'function' ? sortBy(Array.from(this), compare) : toSorted.call(this, compare);
  });
}

/** `undefined` goes after the other items, and holes go last. */
function sortInPlace(list: unknown[], compare: Compare): unknown[] {
  const { length } = list;
  const items: unknown[] = [];
  let holes = 0;
  for (let at = 0; at < length; at++) {
    const item = list[at];
    if (item !== undefined) items.push(item);
    else if (!(at in list)) holes++;
  }
  const sorted = (items.length > SHORT_LENGTH ? mergeSort : insertionSort)(items, compare);
  for (let at = 0; at < length - holes; at++) list[at] = sorted[at];
  for (let at = length - holes; at < length; at++) delete list[at];
  return list;
}

/** Merges pairs first, so that `Collation` has seen every text early on. */
function mergeSort(items: unknown[], compare: Compare): unknown[] {
  const { length } = items;
  let [from, to] = [items, items.slice()];
  for (let width = 1; width < length; width *= 2, [from, to] = [to, from]) {
    for (let at = 0; at < length; ) {
      const middle = Math.min(at + width, length);
      const end = Math.min(middle + width, length);
      let left = at;
      let right = middle;
      while (left < middle && right < end)
        to[at++] = +compare(from[right], from[left]) < 0 ? from[right++] : from[left++];
      while (left < middle) to[at++] = from[left++];
      while (right < end) to[at++] = from[right++];
    }
  }
  return from;
}

/** Keeps the items that are already in order at the start, or in reverse order, and finds each other one's place. */
function insertionSort(items: unknown[], compare: Compare): unknown[] {
  if (items.length < 2) return items;
  const descending = +compare(items[1], items[0]) < 0;
  let next = 2;
  while (next < items.length && +compare(items[next], items[next - 1]) < 0 === descending) next++;
  const sorted = items.slice(0, next);
  if (descending) sorted.reverse();
  for (; next < items.length; next++) {
    const item = items[next];
    let low = 0;
    for (let high = next; low < high; ) {
      const middle = (low + high) >> 1;
      if (+compare(item, sorted[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, item);
  }
  return sorted;
}
