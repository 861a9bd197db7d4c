import type { Dom } from './nodes.ts';

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

/** Has the observer report every change to the document and to its shadow trees. */
export function observeAll(observer: MutationObserver, { shadowRoots }: Pick<Dom, 'shadowRoots'>): void {
  for (const root of [document, ...shadowRoots]) observer.observe(root, EVERYTHING);
}

/** Tells the page that a control has a new value, as the browser does when a person sets it. */
export function announceChange(control: Element): void {
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}
