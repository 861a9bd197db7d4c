import { asksForSecret } from '@computer-exec/driver-kit';
import type { Application } from '../bus/application.ts';
import { Relation, Role } from '../bus/constants.ts';
import type { Rectangle } from '../x11/types.ts';
import type { Item } from './items.ts';
import { closest, descendants } from './node.ts';
import { centreOf } from './placement.ts';
import { isToolItem } from './roles.ts';
import { tidy } from './wording.ts';

/** These have no caption of their own, so their label is the text beside them. */
const FIELDS = new Set([
  'textbox',
  'combobox',
  'spinbutton',
  'slider',
  'switch',
  'progressbar',
  'meter',
  'listbox',
  'table',
]);
const CONTAINERS = new Set(['group', 'window', 'dialog', 'row', 'listitem', 'option', 'toolbar', 'scrollbar', 'img']);
const MAX_LABEL = 100;
const MAX_GAP_ABOVE = 24;
const TOLERANCE = 4;

const right = ({ x, width }: Rectangle) => x + width;
const bottom = ({ y, height }: Rectangle) => y + height;

/** A page's fields are listed out of view as well, and must have the same labels there. */
const boxOf = ({ node }: Item) => (node.page ? node.bounds : node.visible);

function nearest(
  field: Item,
  items: readonly Item[],
  gapTo: (bounds: Rectangle) => number | undefined,
): Item | undefined {
  let best: { item: Item; gap: number } | undefined;
  for (const item of items) {
    const box = item === field ? undefined : boxOf(item);
    const gap = box && gapTo(box);
    if (gap !== undefined && gap >= -TOLERANCE && gap < (best?.gap ?? Infinity)) best = { item, gap };
  }
  return best?.item;
}

/** The nearest item on that side, if it is a short text. A text beyond another control labels that control. */
function textBeside(field: Item, neighbours: readonly Item[], side: 'left' | 'above'): Item | undefined {
  const box = boxOf(field);
  if (!box) return undefined;
  const found = nearest(field, neighbours, (other) => {
    if (side === 'left')
      return other.y < bottom(box) - TOLERANCE && bottom(other) > box.y + TOLERANCE ? box.x - right(other) : undefined;
    const gap = box.y - bottom(other);
    return other.x < right(box) && right(other) > box.x && gap <= MAX_GAP_ABOVE ? gap : undefined;
  });
  if (found?.role !== 'text' || (found.label.length > MAX_LABEL && !found.label.endsWith(':'))) return undefined;
  // Text above an editor or a list is often a message, so it counts as a label only if it ends in a colon.
  const large = field.node.states.multiLine || field.role === 'listbox' || field.role === 'table';
  return side === 'above' && large && !found.label.endsWith(':') ? undefined : found;
}

function headerOver({ node: { bounds }, parent }: Item, headers: readonly Item[]): string {
  if (!bounds) return '';
  const { x } = centreOf(bounds);
  const isOver = ({ node: { bounds: span }, parent: row }: Item) =>
    row?.parent === parent?.parent && span && span.x <= x && x < right(span);
  return headers.find(isOver)?.label ?? '';
}

async function placeholderOf(application: Application, { node, role }: Item): Promise<string> {
  if (role !== 'textbox') return '';
  return tidy((await application.attributesOf(node.path))['placeholder-text'] ?? '');
}

/** A tooltip. A GTK 3 slider has its value there. */
function hintOf({ node, role }: Item): string {
  if (role === 'slider' || role === 'text') return '';
  const hint = node.description || (node.parent?.role === Role.pushButton ? node.parent.description : '');
  // Qt hands over a tooltip's markup.
  return tidy(/^<(p|html|qt|span|div|b)\b/.test(hint) ? hint.replace(/<[^>]*>/g, ' ') : hint);
}

/**
 * Labels the items that have no label, and marks as secure the fields whose label or placeholder asks for a secret.
 * Returns the items without the texts that now serve as labels.
 */
export async function labelItems(application: Application, items: Item[]): Promise<Item[]> {
  const texts = new Map(items.filter(({ role }) => role === 'text').map((text) => [text.node.path, text]));
  const siblings = new Map<Item | undefined, Item[]>();
  for (const item of items) {
    if (CONTAINERS.has(item.role)) continue;
    if (!siblings.get(item.parent)?.push(item)) siblings.set(item.parent, [item]);
  }
  const used = new Set<Item>();

  const labelField = async (item: Item) => {
    const { node } = item;
    const tool = closest(node, isToolItem);
    const label = item.label || tidy(tool?.name || tool?.description || '');
    const owner = item.role === 'combobox' && node.role !== Role.comboBox ? (node.parent ?? node) : node;
    const [paths, placeholder] = await Promise.all([
      application.related(owner.standsFor ?? owner.path, Relation.labelledBy),
      placeholderOf(application, item),
    ]);
    const neighbours = siblings.get(item.parent) ?? [];
    const related = paths.flatMap((path) => texts.get(path) ?? []).at(0);
    const hint = item.role === 'textbox' ? placeholder || hintOf(item) : '';
    const beside =
      related ?? textBeside(item, neighbours, 'left') ?? (hint ? undefined : textBeside(item, neighbours, 'above'));
    const words = beside ? tidy(beside.label) : '';
    // GTK 4 repeats a related text in the name, with its mnemonic.
    const repeated = related && application.toolkit === 'gtk4';
    // Qt names a field after the group box that it is in, if nothing else names it.
    const namedAfterGroup =
      application.toolkit === 'qt' && item.parent?.role === 'group' && item.parent.label === label;
    item.label = ((repeated || namedAfterGroup) && words) || label || words || hint || hintOf(item);
    if (beside && item.label === words && !beside.node.states.editable) used.add(beside);
    if (node.interfaces.has('EditableText') && !node.states.multiLine) {
      item.secure ||= [item.label, words, placeholder, node.page ? node.name : ''].some(asksForSecret);
    }
  };

  const isUnlabelled = (item: Item) =>
    !item.label && item.node.role !== Role.tableCell && /^(checkbox|radio|generic)$/.test(item.role) && !hintOf(item);
  await Promise.all(items.filter((item) => FIELDS.has(item.role) || isUnlabelled(item)).map(labelField));
  const headers = items.filter(({ role }) => role === 'columnheader');
  for (const item of items) {
    if (item.role === 'checkbox' && item.node.role === Role.tableCell) item.label ||= headerOver(item, headers);
    if (!CONTAINERS.has(item.role) && item.role !== 'cell') item.label ||= hintOf(item);
    if (item.role === 'button')
      item.label ||= tidy(descendants(item.node).find(({ description }) => description)?.description ?? '');
  }
  return items.filter((item) => !used.has(item));
}
