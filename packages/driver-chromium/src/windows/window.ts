import { Refs } from '../observe/refs.ts';
import { Settling } from '../tab/settling.ts';
import type { Tab } from '../tab/tab.ts';
import { Dialogs } from './dialogs.ts';

/** One of a driver's tabs, with all that is kept for it. */
export interface Window {
  /** What a script calls it. */
  id: string;
  /** Absent for the first window. It may have closed. */
  opener: Window | undefined;
  tab: Tab;
  refs: Refs;
  dialogs: Dialogs;
  settling: Settling;
  /** The last title seen in scope, which stands in while the page cannot be read. */
  title: string;
}

export function createWindow(id: string, tab: Tab, opener?: Window): Window {
  const refs = new Refs(tab);
  const title = tab.scope.origins[0] ?? '';
  return { id, opener, tab, refs, dialogs: new Dialogs(tab, refs), settling: new Settling(tab), title };
}
