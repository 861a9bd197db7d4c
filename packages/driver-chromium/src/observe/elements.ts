import type { ComputerUseElement } from '@computer-exec/program-api';
import type { Steps } from '@computer-exec/utils';
import { type AxNode, FIELDS, isControl, property, signatureOf, stateOf, TOGGLES } from './accessibility.ts';
import { actionsOf, classify, isSelectOnly } from './classify.ts';
import { ContextFinder } from './context.ts';
import { type DomDocument, type DomNode, isPausePoint, type Rect } from './dom.ts';
import { ElementText, type Label } from './element-text.ts';
import type { FrameDocument } from './frames.ts';
import { findCaptions } from './labels.ts';
import { readingOrder } from './reading-order.ts';
import type { Entry, Registry } from './registry.ts';

/** What a node inherits from its ancestors. */
interface Inherited {
  parent?: string;
  /** The part of the tab's viewport in which the node can show. */
  clip?: Rect;
  /** An ancestor's label or value already holds the node's text. */
  textListed?: boolean;
  disabled?: boolean;
  /** An ancestor that is not listed has `aria-current`. */
  current?: boolean;
}

interface Control {
  node: DomNode;
  entry: Entry;
}

function intersect(a: Rect, b: Rect | undefined): Rect {
  if (!b) return a;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

function placeOf(box: Rect | undefined, clip: Rect | undefined): Pick<ComputerUseElement, 'bounds' | 'offscreen'> {
  if (!box) return {};
  const { round } = Math;
  const bounds = { x: round(box.x), y: round(box.y), width: round(box.width), height: round(box.height) };
  const shown = intersect(box, clip);
  return shown.width < 0 || shown.height < 0 ? { bounds, offscreen: true } : { bounds };
}

function sourceOf(dom: DomDocument, source: DomNode): Entry['source'] {
  return { backendNodeId: source.id, encloses: source.tag !== '#text', fingerprint: dom.fingerprint(source) };
}

/** A calendar's current date is today, and not the day that was chosen. */
const isCurrent = ({ attributes }: DomNode) =>
  !/^(|false|date|time)$/i.test(attributes.get('aria-current')?.trim() ?? '');

const idAndClassOf = ({ attributes }: DomNode) => `${attributes.get('id') ?? ''} ${attributes.get('class') ?? ''}`;

/** Unlabelled icons in one row share that row's text as their context, so each also gets its name from the markup. */
function tellApart(finder: ContextFinder, unlabelled: Control[]): void {
  const rows = new Map<string, Control[]>();
  for (const control of unlabelled) {
    const { source, element } = control.entry;
    const key = `${source?.backendNodeId} ${element.context}`;
    if (source && !rows.get(key)?.push(control)) rows.set(key, [control]);
  }
  for (const row of rows.values()) {
    const names = row.length > 1 ? row.map(({ node }) => finder.markupName(node)?.text) : [];
    if (new Set(names).size < 2) continue;
    for (const [at, { node, entry }] of row.entries()) {
      if (names[at]) entry.element.context = `${entry.element.context} (${names[at]})`;
      entry.idAndClass = idAndClassOf(node);
    }
  }
}

/** Whether the node's text is in separate pieces, each of which a person could point at. */
function hasParts(dom: DomDocument, node: DomNode): boolean {
  const texts = dom.nodes
    .slice(node.index, node.end)
    .filter(({ tag, text, layout }) => tag === '#text' && layout && text.trim());
  return texts.every(({ parent }) => parent !== node) && new Set(texts.map(({ parent }) => parent)).size > 1;
}

function* addContexts(dom: DomDocument, roles: ReadonlyMap<DomNode, string>, controls: Control[]): Steps<void> {
  const finder = new ContextFinder(dom, roles);
  const sources = new Map<DomNode, Entry['source']>();
  const alike = new Map<string, Control[]>();
  for (const control of controls) {
    const key = `${control.entry.element.role} ${control.entry.element.label ?? ''}`;
    if (!alike.get(key)?.push(control)) alike.set(key, [control]);
  }
  for (const group of alike.values()) {
    for (const [at, { node, entry }] of group.entries()) {
      if (isPausePoint(at)) yield;
      const labelled = entry.element.label !== undefined;
      if (labelled && group.length === 1) continue;
      const lookalikes = [group[at - 1], group[at + 1]].flatMap((lookalike) => lookalike?.node ?? []);
      const { text, source } = finder.find(node, labelled, lookalikes) ?? {};
      if (text) entry.element.context = text;
      if (source) {
        entry.source = sources.get(source) ?? sourceOf(dom, source);
        sources.set(source, entry.source);
      } else {
        entry.idAndClass = idAndClassOf(node);
      }
    }
    if (group[0]?.entry.element.label === undefined) tellApart(finder, group);
  }
}

/** Joins each document with its accessibility tree, into one flat list in reading order. */
export function* buildEntries(
  root: FrameDocument,
  trees: ReadonlyMap<string, AxNode[]>,
  registry: Registry,
): Steps<Entry[]> {
  const entries: Entry[] = [];

  function* addDocument(
    { frame, dom, children }: FrameDocument,
    origin: { x: number; y: number },
    outer: Inherited,
  ): Steps<void> {
    const axNodes = trees.get(frame.id) ?? [];
    const tree = new Map(axNodes.map((ax) => [ax.backendDOMNodeId ?? -1, ax]));
    const { roles, clickable, holdsControl, unlinkedLabels } = yield* classify(dom, tree);
    const captions = findCaptions(dom, tree, roles, unlinkedLabels);
    const elementText = new ElementText(dom, axNodes);
    const controls: Control[] = [];
    const comboLabels = new Set<string>();
    const inheritedFrom = new Map<DomNode | undefined, Inherited>([[undefined, outer]]);

    function boxOf({ layout, parent }: DomNode): Rect | undefined {
      // The document's own box is its viewport, which does not move as it scrolls.
      const shift = parent ? dom.scroll : { x: 0, y: 0 };
      if (!layout) return undefined;
      const { x, y, width, height } = layout.box;
      return { x: x + origin.x - shift.x, y: y + origin.y - shift.y, width, height };
    }

    /** Returns what the element's descendants inherit. */
    function addElement(node: DomNode, role: string, around: Inherited): Inherited {
      const ax = tree.get(node.id);
      const child = children.get(node);
      if (captions.has(node)) return around;
      const unlinkedLabel = unlinkedLabels.get(node);
      const label: Label = unlinkedLabel
        ? { text: dom.textOf(unlinkedLabel, undefined, (part) => part === node) }
        : elementText.label(node, role, ax, clickable.has(node) && !holdsControl.has(node));
      if (typeof child === 'string') label.text = `${label.text} (content from ${child} is not shown)`.trim();
      if ((role === 'text' || (role === 'img' && !clickable.has(node))) && (around.textListed || !label.text))
        return around;

      const value = elementText.value(node, role, ax);
      const invalid = elementText.errorMessage(node, ax);
      const state = stateOf(ax);
      // `aria-current` is reported as `selected`, unless the element has a selected or checked state of its own.
      const ownSelection = node.attributes.has('aria-selected') || TOGGLES.has(role);
      if ((around.current || isCurrent(node)) && !ownSelection) state.selected = true;
      if (FIELDS.has(role) && node.attributes.has('readonly')) state.readOnly = true;
      if (role === 'combobox' && node.attributes.get('aria-readonly') === 'true') state.readOnly = true;
      if (isSelectOnly(node, role, ax)) delete state.readOnly;
      const undrawn = node.tag === 'input' ? unlinkedLabel : undefined;
      if (undrawn) state.checked = node.checked;
      const enabled = !around.disabled && !property(ax, 'disabled') && !(undrawn && node.attributes.has('disabled'));
      const usable = enabled && !node.secure;
      const element: ComputerUseElement = {
        ref: registry.refOf({ frame, backendNodeId: node.id }),
        role,
        enabled,
        secure: node.secure,
        actions: usable ? actionsOf(node, role, ax, clickable.has(node), state.readOnly === true) : [],
      };
      // Assigned one by one, since spreading them in is several times slower.
      if (label.text) element.label = label.text;
      if (value !== undefined) element.value = value;
      if (around.parent) element.parent = around.parent;
      if (invalid !== undefined) element.invalid = invalid;
      Object.assign(element, state, placeOf(boxOf(undrawn ?? node), around.clip));
      // A combo box and its list share a label, and the value is the combo box's.
      if (role === 'combobox') comboLabels.add(label.text);
      if (role === 'listbox' && comboLabels.has(label.text))
        element.actions = element.actions.filter((kind) => kind !== 'set_value');
      const entry: Entry = { element, frame, backendNodeId: node.id, signature: signatureOf(ax) };
      if (label.content === 'driver') entry.source = sourceOf(dom, node);
      if (unlinkedLabel)
        entry.source = {
          backendNodeId: unlinkedLabel.id,
          encloses: false,
          fingerprint: dom.fingerprint(unlinkedLabel),
        };
      entries.push(entry);
      const native = node.tag === 'option';
      if (!native && (isControl(role) || (role === 'generic' && clickable.has(node)))) controls.push({ node, entry });
      const whole = label.content !== undefined && label.text !== '' && !(role === 'generic' && hasParts(dom, node));
      const textListed = whole || FIELDS.has(role);
      const inherited = around.textListed && (role === 'generic' || role === 'img');
      return {
        parent: element.ref,
        clip: around.clip,
        textListed: textListed || inherited,
        disabled: !enabled && isControl(role),
        current: false,
      };
    }

    for (const node of readingOrder(dom)) {
      if (isPausePoint(node.index)) yield;
      let around = inheritedFrom.get(node.parent);
      if (!around) continue;
      const role = roles.get(node);
      if (role) around = addElement(node, role, around);
      else if (isCurrent(node)) around = { ...around, current: true };
      const child = children.get(node);
      const clips = !node.parent || child || (node.layout?.clips && node.tag !== 'html' && node.tag !== 'body');
      const box = clips ? boxOf(node) : undefined;
      if (box) around = { ...around, clip: intersect(box, around.clip) };
      if (role && box && node.layout && typeof child === 'object') {
        yield* addDocument(child, { x: box.x + node.layout.inset.x, y: box.y + node.layout.inset.y }, around);
      }
      if (!node.secure && !child && node.end > node.index + 1) inheritedFrom.set(node, around);
    }
    yield* addContexts(
      dom,
      roles,
      controls.sort((a, b) => a.node.index - b.node.index),
    );
  }

  yield* addDocument(root, { x: 0, y: 0 }, {});
  return entries;
}
