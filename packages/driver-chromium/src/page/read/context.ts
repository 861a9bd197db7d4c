// An element's `context`: nearby text that tells it from similar controls.
import { abbreviate } from '@computer-exec/utils';
import { type Dom, type DomNode, memo, setOf } from '../dom/nodes.ts';
import { isWords, textOf, tidy } from '../dom/text.ts';
import { exposedRoleOf, isClickable } from './clickable.ts';
import { type Entry, entryOf } from './listing.ts';
import { isControl, mayHaveRole, ROWS, SHAPES } from './roles.ts';
import { mayBeLabelled, NEARBY_NODES } from './search.ts';
import { valueIn } from './values.ts';

const MAX_CONTEXT_BYTES = 160;
const NEIGHBOUR_LEVELS = 3;
/** After this many searches for one label each, it is quicker to label every control. */
const MAX_SEARCHES = 4;
/** Their text is left out of a context: buttons come and go with the pointer, and say nothing about their row. */
const SKIPPED_ROLES = setOf('button combobox listbox menu textbox tooltip');

interface Context {
  text: string;
  /** The node whose text it is. */
  source?: DomNode;
}

const takesContext = (entry: Entry | undefined): entry is Entry =>
  !!entry &&
  entry.node.tag !== 'option' &&
  (isControl(entry.role) || (entry.role === 'generic' && isClickable(entry.node)));

const isSkipped = (node: DomNode) => !!node.element && SKIPPED_ROLES.has(exposedRoleOf(node) ?? '');
const textAround = (node: DomNode, source: DomNode) =>
  textOf(source, MAX_CONTEXT_BYTES, (other) => other === node || isSkipped(other));

export const rowAround = (node: DomNode) => node.above((at) => ROWS.has(exposedRoleOf(at) ?? ''));

function fromRow({ node, role }: Entry): Context | undefined {
  const source = rowAround(node);
  if (!source) return undefined;
  const fields = () => node.dom.nodes.slice(source.index, Math.min(source.end, source.index + NEARBY_NODES));
  const values = () => fields().map((other) => (exposedRoleOf(other) === 'textbox' && valueIn(other)) || '');
  const text = textAround(node, source) || (role === 'textbox' ? '' : tidy(values().join(' ')));
  return text ? { text, source } : undefined;
}

/** The text of the largest ancestor that contains no lookalike and is still short. */
function fromCard({ node }: Entry, lookalikes: DomNode[]): Context | undefined {
  let found: Context | undefined;
  for (const source of node.lineage.slice(1)) {
    if (source.size > NEARBY_NODES || lookalikes.some((lookalike) => source.contains(lookalike))) break;
    const text = textAround(node, source);
    if (found && text.length > MAX_CONTEXT_BYTES) break;
    if (text && text !== found?.text) found = { text, source };
  }
  return found;
}

function nearestWords(node: DomNode, around: DomNode, step: number): DomNode | undefined {
  const start = step > 0 ? node.end : node.index - 1;
  for (let distance = 0; distance < NEARBY_NODES; distance++) {
    const other = node.dom.nodes[start + step * distance];
    if (!other || !around.contains(other)) break;
    if (isWords(other) && other.above((at) => at === around || isSkipped(at)) === around) return other;
  }
  return undefined;
}

function fromNeighbour({ node, role }: Entry): Context | undefined {
  for (const around of node.lineage.slice(1, 1 + NEIGHBOUR_LEVELS)) {
    for (const step of /^(checkbox|radio|switch)$/.test(role) ? [1, -1] : [-1, 1]) {
      const words = nearestWords(node, around, step);
      if (words) return { text: tidy(words.data), source: around.size > NEARBY_NODES ? words : around };
    }
  }
  return undefined;
}

/** A name from the markup: the control's `id`, `name`, icon class, image file or `class`. */
function markupName(node: DomNode): string {
  const classes = node.dom.nodes
    .slice(node.index, Math.min(node.end, node.index + 5))
    .flatMap((part) => part.attribute('class')?.split(/\s+/) ?? []);
  const icon = classes.findLast((name) => /^(fa|bi|mdi|lucide|glyphicon|icon)-|-icon$/.test(name));
  const picture = /([\w-]+)\.\w+$/.exec(node.attribute('src')?.split(/[?#]/)[0] ?? '')?.[1];
  const text = node.attribute('id') || node.attribute('name') || icon || picture || tidy(node.attribute('class') ?? '');
  return abbreviate(text, MAX_CONTEXT_BYTES);
}

const controlsByLabel = memo(({ dom }) => {
  const groups = new Map<string, DomNode[]>();
  for (const node of dom.nodes) {
    const entry = node.element && entryOf(node);
    if (takesContext(entry) && !groups.get(entry.label)?.push(node)) groups.set(entry.label, [node]);
  }
  return groups;
});
const searches = memo(() => ({ done: new Map<string, DomNode[]>(), allowed: MAX_SEARCHES }));

/** Call before a whole reading, where that costs nothing more. */
export function labelEveryControl(dom: Dom): void {
  Object.assign(searches(dom.root), { done: new Map(), allowed: 0 });
}

/** In the document's order, and with at least every control that has this label. */
function candidatesFor({ node: { dom }, label }: Entry): DomNode[] {
  const { done, allowed } = searches(dom.root);
  if (!done.has(label) && done.size >= allowed) return controlsByLabel(dom.root).get(label) ?? [];
  const found = done.get(label) ?? mayBeLabelled(dom, label);
  done.set(label, found);
  return found;
}

/** The nearest controls before and after it that have the same role and label. */
function lookalikesOf(entry: Entry): DomNode[] {
  const candidates = candidatesFor(entry);
  let [low, high] = [0, candidates.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((candidates[middle]?.index ?? 0) < entry.node.index) low = middle + 1;
    else high = middle;
  }
  return [-1, 1].flatMap((step) => {
    for (let at = step < 0 ? low - 1 : low; ; at += step) {
      const node = candidates[at];
      const other = node && node !== entry.node && mayHaveRole(node, entry.role) && entryOf(node);
      if (!node || (other && other.role === entry.role && other.label === entry.label && takesContext(other)))
        return node ?? [];
    }
  });
}

function find(entry: Entry): Context | undefined {
  const { node, label } = entry;
  const lookalikes = label ? lookalikesOf(entry) : [];
  if (label && lookalikes.length === 0) return undefined;
  // The text near a shape is seldom about it.
  const shape = () =>
    tidy([node.attribute('fill'), node.tag, node.attribute('id') ?? node.attribute('class')].join(' '));
  const found =
    !label && SHAPES.has(node.tag)
      ? { text: shape() }
      : (fromRow(entry) ?? (label ? fromCard(entry, lookalikes) : undefined) ?? fromNeighbour(entry));
  return { ...found, text: abbreviate(found?.text ?? markupName(node), MAX_CONTEXT_BYTES) };
}

/** The unlabelled controls that may take their context from this node. */
const unlabelledAt = memo((source) => {
  const [from, to] = source.element
    ? [source.index, source.end]
    : [source.index - NEARBY_NODES, source.end + NEARBY_NODES];
  const entries = source.dom.nodes.slice(Math.max(0, from), to).map((node) => node.element && entryOf(node));
  return entries.flatMap((entry) =>
    takesContext(entry) && !entry.label ? { role: entry.role, context: find(entry), name: markupName(entry.node) } : [],
  );
});

/** With `thorough`, every control is labelled in the search for lookalikes, as in a whole reading. */
export function contextOf(entry: Entry, thorough = false): string | undefined {
  if (thorough) labelEveryControl(entry.node.dom);
  const { text, source } = (takesContext(entry) && find(entry)) || {};
  if (entry.label || !source) return text || undefined;
  // Unlabelled icons in one row share that row's text, so each also gets its name from the markup.
  const name = markupName(entry.node);
  const isShared = unlabelledAt(source).some(
    (other) =>
      other.role === entry.role &&
      other.context?.source === source &&
      other.context.text === text &&
      other.name !== name,
  );
  return isShared && name ? `${text} (${name})` : text;
}
