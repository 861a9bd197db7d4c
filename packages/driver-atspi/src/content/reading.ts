import type { ComputerUseError } from '@computer-exec/program-api';
import type { Item } from '../observe/items.ts';
import type { Entry, View, WindowReader } from '../observe/window-reader.ts';

/** One call of `readText` or `readTable`. */
export interface Reading {
  reader: WindowReader;
  view: View;
  entry: Entry;
  signal: AbortSignal;
  /** Call before scrolling. */
  beforePrepare(): void;
  /** `why` ends the sentence that begins with the element's name. */
  refusal(why: string): ComputerUseError;
}

export function entriesInside({ entries }: View, container: Item): Entry[] {
  const inside = new Set<Item | undefined>([container]);
  return [...entries.values()].filter(({ item }) => inside.has(item.parent) && inside.add(item));
}
