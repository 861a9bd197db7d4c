// Finds the options of a list box or a combo box that the page draws itself.
import { normalizeText } from '@computer-exec/utils';
import type { Description } from '../../common/packed-elements.ts';
import { hasArea } from '../../common/rects.ts';
import { boxOf, clipperOf } from '../dom/geometry.ts';
import { idOf, nodeOf } from '../dom/ids.ts';
import type { DomNode } from '../dom/nodes.ts';
import { related } from '../dom/relations.ts';
import { hasRoomForMore, scrollerAround } from '../dom/room.ts';
import { activeElement } from '../dom/shadow-roots.ts';
import { isVisible } from '../dom/style.ts';
import { textOf } from '../dom/text.ts';
import { nextFrame, sleep } from '../drawing.ts';
import { isClickable } from '../read/clickable.ts';
import { describe } from '../read/describe.ts';
import { drawnListFor, roleInDrawnList } from '../read/drawn-lists.ts';
import { type Entry, entryOf, listedRoleOf } from '../read/listing.ts';
import { roleOf } from '../read/roles.ts';
import type { Task } from '../task.ts';
import { currentDom, lookAfresh } from './identity.ts';

/** `several` says that its list allows several to be chosen. */
export type Option = Description & { id: number; several: boolean };

const MAX_DRAWING_TURNS = 12;

let earlier = new WeakSet<Node>();

/** A list can be closed by giving it no height. */
const isSeen = (node: DomNode) => hasArea(boxOf(clipperOf(node) ?? node));

const hasOptionRole = (node: DomNode) => node.tag !== 'option' && listedRoleOf(node) === 'option';
const isPressable = (node: DomNode) => /^(link|button|menuitem\w*|treeitem)$/.test(roleOf(node)) || isClickable(node);

/** The options among these nodes or, if none has that role, the outermost things with words that can be pressed. */
function optionsAmong(nodes: DomNode[]): Entry[] {
  const entries = (test: (node: DomNode) => boolean) =>
    nodes.flatMap((node) => (node.element && test(node) && isSeen(node) && entryOf(node)) || []);
  const options = entries(hasOptionRole);
  if (options.length > 0) return options;
  const items = entries((node) => isPressable(node) && textOf(node, 1) !== '');
  const holders = new Set(items.map(({ node }) => node));
  return items.filter(({ node }) => roleOf(node) === 'treeitem' || !node.above((at) => holders.has(at)));
}

/** Call before a combo box is opened. */
export function noteOptions(): void {
  earlier = new WeakSet(
    currentDom().nodes.flatMap((node) => (node.element && isVisible(node) && isSeen(node) ? node.node : [])),
  );
}

function entriesOf(id: number, orNew: boolean): Entry[] {
  lookAfresh();
  const dom = currentDom();
  const own = dom.of(nodeOf(id));
  if (!own) return [];
  const lists = [...related(own, 'aria-controls'), ...related(own, 'aria-owns')].map(
    (list) => drawnListFor(list) ?? list,
  );
  // A widget can have one list for what is chosen, and then one for its options.
  const inner = own.subtree.findLast((part) => listedRoleOf(part) === 'listbox');
  const candidates = [
    lists.flatMap((list) => (list.contains(own) ? [] : list.subtree)),
    orNew ? dom.nodes.filter(({ node }) => !earlier.has(node)) : [],
    inner?.subtree.slice(1) ?? own.subtree.filter(hasOptionRole),
  ];
  return candidates.map((nodes) => optionsAmong([...new Set(nodes)])).find((found) => found.length > 0) ?? [];
}

function optionOf(entry: Entry): Option {
  const { node } = entry;
  const option = {
    ...describe(entry),
    id: idOf(node.node),
    several: !!node.above((at) => at.is('aria-multiselectable')),
  };
  // An item with no role has only its class to say that it is chosen, and a second press could take that back.
  // In a plain menu, "selected" may be only the highlight.
  const mark = roleInDrawnList(node) ? /(^|[\s-])(selected|checked)(\s|$)/ : /(^|\s|is-)checked(\s|$)/;
  const isMarked = roleOf(node) !== 'option' && mark.test(node.attribute('class') ?? '');
  return isMarked ? { ...option, selected: true, several: true } : option;
}

/** The options in the element, or in the list that it names. With `orNew`, else those that have appeared. */
export const optionsOf = (id: number, orNew: boolean): Option[] => entriesOf(id, orNew).map(optionOf);

/**
 * Scrolls a list that draws only the options in view, until it draws one with this label. Returns those drawn then, or
 * all that it has passed.
 */
export async function* findOption(id: number, orNew: boolean, label: string): Task<Option[]> {
  let entries = entriesOf(id, orNew);
  const list = entries[0] && scrollerAround(entries[0].node, 'y');
  const scroller = list?.element;
  if (
    !list ||
    !scroller ||
    !hasRoomForMore(
      entries.map(({ node }) => node),
      list,
    )
  )
    return entries.map(optionOf);
  const passed = new Map<string, Option>();
  const labels = () => entries.map((entry) => entry.label).join('\n');
  for (let top = 0; !entries.some((entry) => normalizeText(entry.label) === label); yield) {
    const [before, from] = [labels(), scroller.scrollTop];
    for (const entry of passed.size > 0 || from === 0 ? entries : []) passed.set(entry.label, optionOf(entry));
    scroller.scrollTo({ top, behavior: 'instant' });
    if (scroller.scrollTop === from && top > 0) return [...passed.values()];
    // The browser would say so only with the next frame, and a list can have thousands of screenfuls.
    scroller.dispatchEvent(new Event('scroll'));
    for (let turn = 0; turn < MAX_DRAWING_TURNS && scroller.scrollTop !== from && labels() === before; turn++) {
      await (turn === 0 ? sleep() : nextFrame());
      entries = entriesOf(id, orNew);
    }
    const bottom = Math.max(...entries.map(({ node }) => boxOf(node)?.y ?? 0));
    top = scroller.scrollTop + Math.max(bottom - scroller.getBoundingClientRect().y, scroller.clientHeight / 2);
  }
  await nextFrame();
  return optionsOf(id, orNew);
}

/** Whether a key would go to a combo box or its list. */
export const isChoosing = (): boolean =>
  activeElement()?.closest('[role=combobox], [role=listbox], [role=option]') != null;

export const isExpanded = (id: number): boolean => currentDom().of(nodeOf(id))?.is('aria-expanded') === true;
