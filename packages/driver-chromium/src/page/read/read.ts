import type { ElementQuery } from '@computer-exec/program-api';
import { abbreviate } from '@computer-exec/utils';
import { MAX_CHARACTERS, MAX_ELEMENTS } from '../../common/limits.ts';
import { type PackedElement, type Place, pack } from '../../common/packed-elements.ts';
import { type FramePlace, intersect, type Rect, toOuter } from '../../common/rects.ts';
import { noteReading } from '../act/identity.ts';
import { boxOf, clipOf, placeOfFrame } from '../dom/geometry.ts';
import { idOf, lastId } from '../dom/ids.ts';
import { askAboutAll } from '../dom/listeners.ts';
import { Dom, type DomNode, memo } from '../dom/nodes.ts';
import { focusOf } from '../dom/style.ts';
import { recogniseSecrets } from '../secrets/secure.ts';
import { beginReading } from './appearance.ts';
import { standInLabelOf } from './clickable.ts';
import { labelEveryControl } from './context.ts';
import { coversOf } from './covering.ts';
import { describe } from './describe.ts';
import { isPainted } from './editors.ts';
import { countElements, nearView } from './extent.ts';
import { unaskedCustomElements } from './hidden.ts';
import { urlOf } from './links.ts';
import { type Entry, entryOf } from './listing.ts';
import { neededFor, withAncestors } from './narrow.ts';
import { readingOrder } from './reading-order.ts';
import { FIELDS } from './roles.ts';

/** A part may be larger, since it was asked for. */
const PART_ALLOWANCE = 4;
/** What is in view of a longer text is unknown, so only its start is given. */
const MAX_BYTES_IN_VIEW = 10_000;

/** Where a frame's viewport lies in the tab's, and how much of it can show. */
export interface Viewport {
  place: FramePlace;
  clip: Rect;
}

export interface ReadOptions {
  /** What to read. With `whole`, that is read only if the whole document is too large. */
  part?: ElementQuery | 'in-view';
  whole: boolean;
  /** Lowers the size at which a document is too large. */
  maxElements?: number;
  forAction?: boolean;
  /** It may come between an action's reading and its input, and leaves what that reading noted. */
  passive?: boolean;
  forPointing?: boolean;
  /** Absent for the tab's main frame. */
  viewport?: Viewport;
}

export interface Reading {
  url: string;
  title: string;
  /** Absent if there are too many. */
  elements?: PackedElement[];
  partial?: true;
  /** About how many elements the document has, if only those in view are given. */
  total?: number;
  frames: { id: number; address: string; viewport?: Viewport }[];
  lastId: number;
  /** Whether it lists an editor or a terminal whose text is only a picture. */
  painted: boolean;
  /** Custom elements of kinds that the browser has not been asked about. */
  unasked: number[];
  nodeCount: number;
}

const boxNow = memo(boxOf);
const idIn = memo(({ node }) => idOf(node));

function shownPart(box: Rect, node: DomNode, viewport: Viewport | undefined): Rect {
  const own = intersect(box, clipOf(node, boxNow));
  return viewport ? intersect(toOuter(own, viewport.place), viewport.clip) : own;
}

function placeOf(entry: Entry, viewport: Viewport | undefined): Place {
  const node = standInLabelOf(entry.node) ?? entry.node;
  const box = boxOf(node);
  if (!box) return {};
  const { x, y, width, height } = viewport ? toOuter(box, viewport.place) : box;
  const { round } = Math;
  const shown = shownPart(box, node, viewport);
  const bounds = { x: round(x), y: round(y), width: round(width), height: round(height) };
  return { bounds, offscreen: shown.width < 0 || shown.height < 0 || undefined };
}

function coveringBoxes(entry: Entry, viewport: Viewport | undefined): Rect[] | undefined {
  const box = boxOf(entry.node);
  const shown = box && shownPart(box, entry.node, undefined);
  const covers = shown && shown.width > 0 && shown.height > 0 ? coversOf(entry, shown) : [];
  return covers.length > 0 ? covers.map((cover) => (viewport ? toOuter(cover, viewport.place) : cover)) : undefined;
}

function viewportOf(owner: DomNode, outer: Viewport | undefined): Viewport | undefined {
  const place = placeOfFrame(owner);
  if (!place) return undefined;
  const [scaleX, scaleY] = [place.scaleX * (outer?.place.scaleX ?? 1), place.scaleY * (outer?.place.scaleY ?? 1)];
  return { place: { ...toOuter(place, outer?.place), scaleX, scaleY }, clip: shownPart(place, owner, outer) };
}

const lengthOfValue = ({ node }: DomNode) => String(Reflect.get(node, 'value') ?? node.textContent).length;

/** Undefined as soon as they prove too many, or their text too long. */
function list(nodes: DomNode[], allowance = 1): Entry[] | undefined {
  const entries: Entry[] = [];
  let characters = 0;
  for (const node of nodes) {
    const entry = entryOf(node);
    if (!entry) continue;
    characters += entry.label.length + (FIELDS.has(entry.role) ? lengthOfValue(node) : 0);
    if (entries.push(entry) > MAX_ELEMENTS * allowance || characters > MAX_CHARACTERS * allowance) return undefined;
  }
  return entries;
}

function inView(dom: Dom, viewport: Viewport | undefined): Set<DomNode> {
  const isShown = (entry: Entry) => {
    const { bounds, offscreen } = placeOf(entry, viewport);
    return (bounds && !offscreen) || entry.node === focusOf(dom.root);
  };
  return withAncestors([...nearView(dom)].flatMap((node) => entryOf(node) ?? []).filter(isShown));
}

type Choice = Pick<Reading, 'partial' | 'total'> & { entries?: Entry[]; witnesses?: Entry[] };

function choose(dom: Dom, options: ReadOptions): Choice {
  const { part, whole, viewport, forAction } = options;
  const narrow = (query: ElementQuery) => neededFor(dom, query, viewport !== undefined);
  const order = readingOrder(dom);
  const most = Math.min(options.maxElements ?? MAX_ELEMENTS, MAX_ELEMENTS);
  const total = whole && dom.nodes.length > most ? countElements(dom) : 0;
  if (whole && total <= most && dom.shadowRoots.length === 0) askAboutAll(dom.root);
  const all = whole && total <= most ? list(order) : undefined;
  if (all) labelEveryControl(dom);
  if (all || !part)
    return { entries: all, witnesses: forAction && typeof part === 'object' ? narrow(part).witnesses : [] };
  if (part === 'in-view') {
    const shown = inView(dom, viewport);
    const entries = order.flatMap((node) => (shown.has(node) && entryOf(node)) || []);
    const cut = (entry: Entry) => ({ ...entry, label: abbreviate(entry.label, MAX_BYTES_IN_VIEW) });
    return { entries: entries.map(cut), partial: true, total: total || countElements(dom) };
  }
  const { needed, witnesses } = narrow(part);
  // If the query has found nothing, the message about that names some elements that are there.
  if (whole && needed.size === 1) {
    for (const node of inView(dom, viewport)) if (node.data.length < MAX_BYTES_IN_VIEW) needed.add(node);
  }
  return {
    entries: list(
      order.filter((node) => needed.has(node)),
      PART_ALLOWANCE,
    ),
    witnesses,
    partial: true,
  };
}

export function read(options: ReadOptions): Reading {
  const { viewport, forAction } = options;
  const dom = new Dom();
  dom.isStill = true;
  beginReading(dom);
  recogniseSecrets(dom.root);
  const { entries, witnesses, ...extent } = choose(dom, options);
  const elements = entries?.map((entry) => {
    const element = describe(entry);
    const url = urlOf(entry);
    if (url) element.url = url;
    if (options.forPointing) element.overlays = coveringBoxes(entry, viewport);
    return pack(idIn(entry.node), entry.parent ? idIn(entry.parent.node) : 0, element, placeOf(entry, viewport));
  });
  const frames = (entries ?? [])
    .filter(({ role }) => role === 'iframe')
    .map(({ node }) => ({
      id: idOf(node.node),
      address: String(Reflect.get(node.node, 'src') ?? Reflect.get(node.node, 'data')),
      viewport: viewportOf(node, viewport),
    }));
  const unasked = unaskedCustomElements(dom);
  const about = { url: location.href, title: document.title, nodeCount: dom.nodes.length };
  const painted = (entries ?? []).some(({ role, node }) => role === 'textbox' && isPainted(node));
  dom.isStill = false;
  if (!options.passive) noteReading(dom, forAction ? entries : undefined, witnesses);
  return { ...about, painted, elements, ...extent, frames, unasked, lastId: lastId() };
}
