import type { Rectangle } from '../x11/types.ts';

interface Placed {
  bounds: Rectangle;
}

/** Neighbours often overlap by a border. */
const OVERLAP = 3;

function splitAtGaps<T extends Placed>(items: readonly T[], start: 'x' | 'y', size: 'width' | 'height'): T[][] {
  const groups: T[][] = [];
  let end = -Infinity;
  for (const item of items.toSorted((a, b) => a.bounds[start] - b.bounds[start])) {
    if (item.bounds[start] >= end - OVERLAP) groups.push([]);
    groups.at(-1)?.push(item);
    end = Math.max(end, item.bounds[start] + item.bounds[size]);
  }
  return groups;
}

function cut<T extends Placed>(items: readonly T[]): readonly T[] {
  if (items.length < 2) return items;
  const rows = splitAtGaps(items, 'y', 'height');
  const groups = rows.length > 1 ? rows : splitAtGaps(items, 'x', 'width');
  return groups.length > 1 ? groups.flatMap(cut) : items;
}

/** Top to bottom and left to right. Toolkits list children in creation order, and some in reverse. */
export function inReadingOrder<T extends Partial<Placed>>(items: readonly T[]): T[] {
  const placed = items.filter((item): item is T & Placed => item.bounds !== undefined);
  return [...cut(placed), ...items.filter(({ bounds }) => !bounds)];
}
