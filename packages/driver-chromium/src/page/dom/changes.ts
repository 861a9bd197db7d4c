import type { Dom } from './nodes.ts';

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

/** Has the observer report every change to the document and to its shadow trees. */
export function observeAll(observer: MutationObserver, { shadowRoots }: Pick<Dom, 'shadowRoots'>): void {
  for (const root of [document, ...shadowRoots]) observer.observe(root, EVERYTHING);
}
