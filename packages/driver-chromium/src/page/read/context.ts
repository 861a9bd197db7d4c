// An element's `context`: nearby text that tells it from similar controls.
import { abbreviate, withoutGlyphs } from '@computer-exec/utils';
import { type Dom, type DomNode, memo, setOf } from '../dom/nodes.ts';
import { tidy } from '../dom/text.ts';
import { appearanceOf } from './appearance.ts';
import { exposedRoleOf, holdsControl, isClickable } from './clickable.ts';
import { captionIn } from './diagrams.ts';
import { wordsOf } from './icon-fonts.ts';
import { iconNameOf } from './icon-names.ts';
import { type Entry, entryOf } from './listing.ts';
import { isSkipped, wordsBeside } from './neighbours.ts';
import { CELLS, FIELDS, isControl, mayHaveRole, ROWS, SHAPES } from './roles.ts';
import { mayBeLabelled, NEARBY_NODES } from './search.ts';
import { valueIn } from './values.ts';

const MAX_CONTEXT_BYTES = 160;
const MAX_NAME_BYTES = 100;
/** After this many searches for one label each, it is quicker to label every control. */
const MAX_SEARCHES = 4;
const MAX_SCANNED_NODES = 1_000;
const GROUP_LEVELS = 2;
/** These are controls only if they can be clicked. */
const PLAIN_ROLES = setOf('generic img group graphics-object graphics-symbol');

interface Context {
  text: string;
  /** The node whose text it is. */
  source?: DomNode;
}

const takesContext = (entry: Entry | undefined): entry is Entry =>
  !!entry &&
  entry.node.tag !== 'option' &&
  (isControl(entry.role) || (PLAIN_ROLES.has(entry.role) && isClickable(entry.node)));

/** A field is known by its caption, and any other control with no words by what it shows. */
const isField = ({ node, role }: Entry) =>
  FIELDS.has(role) || (node.tag === 'input' && role !== 'button') || /^(checkbox|radio|switch)$/.test(role);

const textAround = (node: DomNode, source: DomNode) =>
  wordsOf(source, MAX_CONTEXT_BYTES, (other) => other === node || isSkipped(other)).text;

/** The text in a control that has no label: a row that holds other controls, or an icon that is hidden from its name. */
function ownTextOf({ node }: Entry): string {
  // A canvas is not known by whatever has been put on it.
  const source = node.tag === 'g' && holdsControl(node) ? captionIn(node) : node;
  return source ? wordsOf(source, MAX_CONTEXT_BYTES, (other) => other !== node && isSkipped(other)).text : '';
}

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

function fromNeighbour({ node }: Entry): Context | undefined {
  const { words, around } = wordsBeside(node) ?? {};
  if (!words || !around) return undefined;
  return { text: withoutGlyphs(tidy(words.data)), source: around.size > NEARBY_NODES ? words : around };
}

function fromGroup({ node }: Entry): Context | undefined {
  const source = node.lineage.slice(1, 1 + GROUP_LEVELS).find(captionIn);
  const caption = source && captionIn(source);
  return caption && { text: wordsOf(caption, MAX_CONTEXT_BYTES).text, source };
}

/** A field's `id`, `name` or `class`. */
const markupName = (node: DomNode) =>
  node.attribute('id') || node.attribute('name') || tidy(node.attribute('class') ?? '');

const nameFor = (entry: Entry) =>
  abbreviate(isField(entry) ? markupName(entry.node) : appearanceOf(entry.node).name, MAX_NAME_BYTES);

const controlsByLabel = memo(({ dom }) => {
  const groups = new Map<string, DomNode[]>();
  for (const node of dom.nodes) {
    const entry = node.element && entryOf(node);
    if (takesContext(entry) && !groups.get(entry.label)?.push(node)) groups.set(entry.label, [node]);
  }
  return groups;
});
const searches = memo(() => ({ done: new Map<string, DomNode[]>(), allowed: MAX_SEARCHES, scans: MAX_SEARCHES }));

/** Call before a whole reading, where that costs nothing more. */
export function labelEveryControl(dom: Dom): void {
  Object.assign(searches(dom.root), { done: new Map(), allowed: 0, scans: 0 });
}

/** In the document's order, and with at least every control that has this label. */
function candidatesFor({ node: { dom }, label }: Entry): DomNode[] {
  const { done, allowed } = searches(dom.root);
  if (!done.has(label) && done.size >= allowed) return controlsByLabel(dom.root).get(label) ?? [];
  const found = done.get(label) ?? mayBeLabelled(dom, label);
  done.set(label, found);
  return found;
}

function isLookalike(entry: Entry, node: DomNode): boolean {
  const other = node.element && node !== entry.node && mayHaveRole(node, entry.role) && entryOf(node);
  return !!other && other.role === entry.role && other.label === entry.label && takesContext(other);
}

/** For the first few controls of a partial reading, to look along the page is quicker than to search all of it. */
function lookalikesNear(entry: Entry): DomNode[] | undefined {
  const { nodes, root } = entry.node.dom;
  if (searches(root).scans-- <= 0) return undefined;
  const found: DomNode[] = [];
  for (const step of [-1, 1]) {
    let node = nodes[entry.node.index + step];
    for (let left = MAX_SCANNED_NODES; node && !isLookalike(entry, node); node = nodes[node.index + step])
      if (left-- === 0) return undefined;
    if (node) found.push(node);
  }
  return found;
}

/** The nearest controls before and after it that have the same role and label. */
function lookalikesOf(entry: Entry): DomNode[] {
  const near = lookalikesNear(entry);
  if (near) return near;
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
      if (!node || isLookalike(entry, node)) return node ?? [];
    }
  });
}

function find(entry: Entry): Context | undefined {
  const { node, label } = entry;
  const lookalikes = label ? lookalikesOf(entry) : [];
  if (label && lookalikes.length === 0) return undefined;
  // The text near a shape is seldom about it, unless the two are grouped.
  const beside = () => (!label && SHAPES.has(node.tag) ? fromGroup(entry) : fromNeighbour(entry));
  const found = fromRow(entry) ?? (label ? fromCard(entry, lookalikes) : undefined) ?? beside();
  return found ? { ...found, text: abbreviate(found.text, MAX_CONTEXT_BYTES) } : { text: nameFor(entry) };
}

/** The unlabelled controls that may take their context from this node. */
const unlabelledAt = memo((source) => {
  const [from, to] = source.element
    ? [source.index, source.end]
    : [source.index - NEARBY_NODES, source.end + NEARBY_NODES];
  const entries = source.dom.nodes.slice(Math.max(0, from), to).map((node) => node.element && entryOf(node));
  return entries.flatMap((entry) =>
    takesContext(entry) && !entry.label ? { role: entry.role, context: find(entry), name: nameFor(entry) } : [],
  );
});

/** Whether another unlabelled control has the same text for its context, and another name. */
function isShared(entry: Entry, { text, source }: Required<Context>): boolean {
  const name = nameFor(entry);
  return unlabelledAt(source).some(
    ({ role, context, name: other }) =>
      role === entry.role && context?.source === source && context.text === text && other !== name,
  );
}

/** A cell that shows only a glyph, such as a tick, is not empty. */
const iconInCell = ({ node, role, label, rawLabel }: Entry) =>
  (rawLabel && !label && CELLS.has(role) && iconNameOf(node)) || undefined;

/** With `thorough`, every control is labelled in the search for lookalikes, as in a whole reading. */
export function contextOf(entry: Entry, thorough = false): string | undefined {
  const { node, label } = entry;
  if (thorough) labelEveryControl(node.dom);
  const icon = iconInCell(entry);
  if (!takesContext(entry)) return icon;
  const isBare = !label && !isField(entry);
  const own = isBare ? abbreviate(ownTextOf(entry), MAX_CONTEXT_BYTES) : '';
  if (own && PLAIN_ROLES.has(entry.role)) return own;
  const { text, source } = find(entry) ?? {};
  if (own) return source ? `${text} (${own})` : own;
  if (label || !source || !text) return text || undefined;
  // The text near a picture says what it acts on, if that, and not what it does.
  const isNamed = isBare && (appearanceOf(node).picture !== '' || (node.has('id') && !rowAround(node)));
  const name = isNamed || isShared(entry, { text, source }) ? nameFor(entry) : '';
  return name ? `${text} (${name})` : text;
}
