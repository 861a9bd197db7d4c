import { abbreviate } from '@computer-exec/utils';
import type { Application } from '../bus/application.ts';
import type { Rectangle } from '../x11/types.ts';
import type { Item } from './items.ts';
import type { Node } from './node.ts';
import { centreOf } from './placement.ts';
import { isVertical } from './scrollers.ts';
import { isInSheet } from './sheets/sheets.ts';
import { hasPlaceholderName, tidy } from './wording.ts';

const MAX_CONTEXT_BYTES = 160;
const NEIGHBOUR_LEVELS = 4;
const ROWS = new Set(['row', 'listitem', 'option']);
const TEXT_ROLES = new Set(['text', 'heading', 'cell', 'rowheader', 'columnheader']);
const PASSIVE = new Set([
  'text',
  'heading',
  'window',
  'dialog',
  'menubar',
  'menu',
  'toolbar',
  'tablist',
  'status',
  'alert',
  'tooltip',
  'group',
  'img',
  'document',
  'list',
  'form',
]);

function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

function rowAround(item: Item | undefined): Item | undefined {
  let at = item;
  while (at && !ROWS.has(at.role)) at = at.parent;
  return at;
}

/** The squared distance, weighted so that text on the same line is nearer than text above or below. */
function weightedDistance(a: Rectangle | undefined, b: Rectangle | undefined): number {
  if (!a || !b) return Infinity;
  const [from, to] = [centreOf(a), centreOf(b)];
  return (from.x - to.x) ** 2 + (8 * (from.y - to.y)) ** 2;
}

function nearestTo({ node }: Item, texts: readonly Item[] = []): Item | undefined {
  let [nearest] = texts;
  let least = Infinity;
  for (const text of texts) {
    const found = weightedDistance(node.bounds, text.node.bounds);
    if (found < least) [nearest, least] = [text, found];
  }
  return nearest;
}

/** Tells apart the controls of one window or dialog that have no label, or share one. */
export async function addContexts(application: Application, items: readonly Item[]): Promise<void> {
  const lookalikes = new Map<string, Item[]>();
  const rowWords = new Map<Item | undefined, string[]>();
  const wordsBelow = new Map<Node, Item[]>();
  for (const item of items) {
    append(lookalikes, `${item.role} ${item.label}`, item);
    if (!item.label || !(TEXT_ROLES.has(item.role) || item.role === 'option')) continue;
    append(rowWords, rowAround(item), item.label);
    for (let at = item.node.parent; at && item.role === 'text'; at = at.parent) append(wordsBelow, at, item);
  }

  const neighbour = (item: Item) => {
    // What lies around an editor or a list is not about it, and often changes as it is used.
    if (item.node.states.multiLine || /^(table|listbox|tree)$/.test(item.role)) return '';
    let at = item.node.parent;
    for (let level = 0; at && level < NEIGHBOUR_LEVELS; level++, at = at.parent) {
      if (at === item.parent?.node && item.parent.label) return item.parent.label;
      const text = nearestTo(item, wordsBelow.get(at));
      if (text) return text.label;
    }
    return '';
  };
  const identifier = async ({ node }: Item) =>
    (application.toolkit !== 'qt' && (await application.nameOf(node.path, 'AccessibleId'))) ||
    (hasPlaceholderName(node, application.toolkit) && !node.name.startsWith('GtkList') ? node.name : '');

  const contextOf = async (item: Item): Promise<string> => {
    if (item.role === 'scrollbar') return isVertical(item.node) ? 'vertical' : 'horizontal';
    const row = rowAround(item);
    const unique = item.label !== '' && lookalikes.get(`${item.role} ${item.label}`)?.length === 1;
    // A control in a row always gets the row's text, since identical controls appear as the list scrolls.
    if (unique && (!row || row === item || TEXT_ROLES.has(item.role))) return '';
    if (row) return (rowWords.get(row)?.join(' ') ?? '').replace(row === item ? item.label : '', '');
    return neighbour(item) || identifier(item);
  };
  const controls = items.filter(({ role, node }) => !PASSIVE.has(role) && !isInSheet(node));
  await Promise.all(
    controls.map(async (item) => {
      item.context = abbreviate(tidy(await contextOf(item)), MAX_CONTEXT_BYTES) || undefined;
    }),
  );
}
