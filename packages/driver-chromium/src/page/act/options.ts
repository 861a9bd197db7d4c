// Finds the options of a list box or a combo box that the page draws itself.
import { idOf, nodeOf } from '../dom/ids.ts';
import type { DomNode } from '../dom/nodes.ts';
import { related } from '../dom/relations.ts';
import { activeElement } from '../dom/shadow-roots.ts';
import { type Description, describe } from '../read/describe.ts';
import { type Entry, entryOf } from '../read/listing.ts';
import { roleOf } from '../read/roles.ts';
import { currentDom, lookAfresh } from './identity.ts';

/** `several` says that its list allows several to be chosen. */
export type Option = Description & { id: number; several: boolean };

let earlier = new WeakSet<Node>();

const optionsAmong = (nodes: DomNode[]): Entry[] =>
  nodes.flatMap((node) => (node.element && node.tag !== 'option' && roleOf(node) === 'option' && entryOf(node)) || []);

/** Call before a combo box is opened. */
export function noteOptions(): void {
  earlier = new WeakSet(optionsAmong(currentDom().nodes).map(({ node }) => node.node));
}

/** The options in the element, or in the list that it names. With `orNew`, else those that have appeared. */
export function optionsOf(id: number, orNew: boolean): Option[] {
  lookAfresh();
  const dom = currentDom();
  const own = dom.of(nodeOf(id));
  const lists = own ? [own, ...related(own, 'aria-controls'), ...related(own, 'aria-owns')] : [];
  const named = optionsAmong([...new Set(lists.flatMap((list) => list.subtree))]);
  const found =
    named.length > 0 || !orNew ? named : optionsAmong(dom.nodes).filter(({ node }) => !earlier.has(node.node));
  return found.map((entry) => ({
    ...describe(entry),
    id: idOf(entry.node.node),
    several: entry.node.above((at) => at.is('aria-multiselectable')) !== undefined,
  }));
}

/** Whether a key would go to a combo box or its list. */
export const isChoosing = (): boolean =>
  activeElement()?.matches('[role=combobox], [role=listbox], [role=option]') === true;
