import type { Steps } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import { isSecret } from './secrets.ts';

const STYLES = [
  'display',
  'visibility',
  'cursor',
  'overflow-x',
  'overflow-y',
  'white-space-collapse',
  '-webkit-text-security',
  'overlay',
  'content-visibility',
];
/** These are read only to notice that they have changed. A browser refuses a property that it does not know. */
export const WATCHED_STYLES = ['content', 'interactivity', '-webkit-user-modify'];

export const snapshotOptions = (watched: string[]) => ({ computedStyles: [...STYLES, ...watched] });

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** In the document's own coordinates. */
  box: Rect;
  inline: boolean;
  /** It begins and ends a line, which an inline block does not. */
  block: boolean;
  /** The computed `white-space-collapse`. */
  whiteSpace: string;
  visible: boolean;
  pointer: boolean;
  clips: boolean;
  /** Whether its style lets it scroll. */
  scrollsX: boolean;
  scrollsY: boolean;
  /** Whether it has anything to scroll to. `measureBoxes` sets this and `inset`. */
  scrolls: boolean;
  /** The widths of a frame's left and top borders. */
  inset: { x: number; y: number };
  /** A modal dialog, a popover or a fullscreen element. */
  topLayer: boolean;
  /** `content-visibility: hidden`, on a box to which that applies. */
  hidesContent: boolean;
  /** Its styles and generated text, to compare with another reading's. */
  styleKey: string;
}

export interface DomNode {
  id: number;
  /** In lower case; `#text` and `#document` for those nodes, and `::before` and the like for generated content. */
  tag: string;
  attributes: ReadonlyMap<string, string>;
  parent: DomNode | undefined;
  /** The node and its descendants are `nodes[index]` up to, and not including, `nodes[end]`. */
  index: number;
  end: number;
  /** A text node's text, or a field's value. Empty if secure. */
  text: string;
  secure: boolean;
  clickable: boolean;
  /** A ticked input, or a chosen option. */
  checked: boolean;
  inShadow: boolean;
  /** Absent if the node is not drawn. */
  layout: Layout | undefined;
  /** For a frame in the same process: the index of its document in the snapshot. */
  content: number | undefined;
}

type Snapshot = Protocol.DOMSnapshot.CaptureSnapshotResponse;
type DocumentSnapshot = Protocol.DOMSnapshot.DocumentSnapshot;

const NO_ATTRIBUTES = new Map<string, string>();
const rare = (data?: { index: number[]; value: number[] }) => new Map(data?.index.map((at, i) => [at, data.value[i]]));

export const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
export const isInside = (node: DomNode, outer: DomNode) => node.index >= outer.index && node.index < outer.end;

/** Parses computed styles. A page has few distinct sets of them, so the results are cached. */
function styleReader(strings: string[]) {
  const known = new Map<string, ReturnType<typeof read>>();
  function read(styles: string[]) {
    const [display = '', visibility, cursor, overflowX = 'visible', overflowY = 'visible', whiteSpace] = styles;
    const [textSecurity = '', overlay, contentVisibility] = styles.slice(6);
    return {
      inline: display === 'inline',
      block: !/^(inline|ruby|math)/.test(display),
      whiteSpace: whiteSpace || 'collapse',
      visible: visibility !== 'hidden' && visibility !== 'collapse',
      pointer: cursor === 'pointer',
      clips: overflowX !== 'visible' || overflowY !== 'visible',
      scrollsX: overflowX === 'auto' || overflowX === 'scroll',
      scrollsY: overflowY === 'auto' || overflowY === 'scroll',
      topLayer: overlay === 'auto',
      hidesContent: contentVisibility === 'hidden' && !/^(inline|table(?!-cell).*|ruby.*)$/.test(display),
      styleKey: styles.join(),
      textSecurity,
    };
  }
  return (indices: number[] = []) => {
    const key = indices.join();
    const style = known.get(key) ?? read(indices.map((at) => strings[at] ?? ''));
    known.set(key, style);
    return style;
  };
}

type Style = ReturnType<ReturnType<typeof styleReader>>;
const NO_INSET = { x: 0, y: 0 };

function layoutOf(style: Style, [x = 0, y = 0, width = 0, height = 0]: number[], zoom: number, text: string): Layout {
  const { inline, block, whiteSpace, visible, pointer, clips, scrollsX, scrollsY, topLayer, hidesContent } = style;
  const box = { x: x / zoom, y: y / zoom, width: width / zoom, height: height / zoom };
  const styleKey = style.styleKey + text;
  return {
    box,
    inline,
    block,
    whiteSpace,
    visible,
    pointer,
    clips,
    scrollsX,
    scrollsY,
    scrolls: false,
    inset: NO_INSET,
    topLayer,
    hidesContent,
    styleKey,
  };
}

/** Whether a loop over a document's nodes should yield to the event loop at this index. */
export const isPausePoint = (index: number) => index % 256 === 255;

const readerOf =
  (strings: string[]) =>
  (at = -1) =>
    at < 0 ? '' : (strings[at] ?? '');

/** One document of a DOM snapshot, in drawing order. The snapshot holds secrets in clear; this keeps none of them. */
export class DomDocument {
  readonly url: string;
  readonly title: string;
  readonly frameId: string;
  readonly scroll: { x: number; y: number };
  readonly hasClosedRoot: boolean;
  readonly nodes: DomNode[] = [];
  readonly byId = new Map<number, DomNode>();

  /** `secureIds` gains every secure node, so that a field stays secure when the page reveals it. */
  static *read(
    { documents, strings }: Snapshot,
    which: number,
    zoom: number,
    secureIds: Set<number>,
  ): Steps<DomDocument> {
    const document = documents[which];
    if (!document) throw new Error('The page has no document.');
    const dom = new DomDocument(document, strings, zoom);
    yield* dom.#addNodes(document, strings, zoom, secureIds);
    return dom;
  }

  private constructor(document: DocumentSnapshot, strings: string[], zoom: number) {
    const string = readerOf(strings);
    this.url = string(document.documentURL);
    this.title = string(document.title);
    this.frameId = string(document.frameId);
    this.scroll = { x: (document.scrollOffsetX ?? 0) / zoom, y: (document.scrollOffsetY ?? 0) / zoom };
    this.hasClosedRoot = document.nodes.shadowRootType?.value.some((type) => string(type) === 'closed') ?? false;
  }

  *#addNodes(
    { nodes, layout }: DocumentSnapshot,
    strings: string[],
    zoom: number,
    secureIds: Set<number>,
  ): Steps<void> {
    const string = readerOf(strings);
    const drawn = new Map(layout.nodeIndex.map((node, at) => [node, at]));
    const values = new Map([...rare(nodes.inputValue), ...rare(nodes.textValue)]);
    const contents = rare(nodes.contentDocumentIndex);
    const clickable = new Set(nodes.isClickable?.index);
    const inShadow = new Set(nodes.shadowRootType?.index);
    const checked = new Set([nodes.inputChecked, nodes.optionSelected].flatMap((data) => data?.index ?? []));
    const styleOf = styleReader(strings);
    for (const [index, id] of (nodes.backendNodeId ?? []).entries()) {
      if (isPausePoint(index)) yield;
      const tag = string(nodes.nodeName?.[index]).toLowerCase();
      const parent = this.nodes[nodes.parentIndex?.[index] ?? -1];
      const pairs = nodes.attributes?.[index] ?? [];
      const attributes = pairs.length > 0 ? new Map<string, string>() : NO_ATTRIBUTES;
      for (let i = 0; i < pairs.length; i += 2) attributes.set(string(pairs[i]), string(pairs[i + 1]));
      const at = drawn.get(index);
      const style = styleOf(at === undefined ? undefined : layout.styles[at]);
      const secret = isSecret({
        tag,
        type: attributes.get('type') ?? '',
        autocomplete: attributes.get('autocomplete') ?? '',
        names: `${attributes.get('id') ?? ''} ${attributes.get('name') ?? ''}`,
        textSecurity: style.textSecurity,
      });
      if (secret) secureIds.add(id);
      const secure = secureIds.has(id) || parent?.secure === true;
      const node: DomNode = {
        id,
        tag,
        attributes,
        parent,
        index,
        end: index + 1,
        text: secure ? '' : string(tag === '#text' ? nodes.nodeValue?.[index] : values.get(index)),
        secure,
        clickable: clickable.has(index),
        checked: checked.has(index),
        inShadow: inShadow.has(index),
        layout:
          at === undefined
            ? undefined
            : layoutOf(style, layout.bounds[at] ?? [], zoom, tag.startsWith('::') ? string(layout.text[at]) : ''),
        content: contents.get(index),
      };
      this.nodes.push(node);
      this.byId.set(id, node);
    }
    for (const { parent, end } of this.nodes.toReversed()) if (parent) parent.end = Math.max(parent.end, end);
  }

  childrenOf(node: DomNode): DomNode[] {
    const children: DomNode[] = [];
    for (let child = this.nodes[node.index + 1]; child?.parent === node; child = this.nodes[child.end]) {
      children.push(child);
    }
    return children;
  }

  /** The text that a person sees in the node, without secrets. Stops soon after `limit` characters. */
  textOf(root: DomNode, limit = Number.POSITIVE_INFINITY, skip?: (node: DomNode) => boolean): string {
    let text = '';
    const blockEnds = new Set<number>();
    for (let node = this.nodes[root.index]; node && node.index < root.end && text.length <= limit; ) {
      const skipped = node.secure || skip?.(node);
      const block = node.tag === 'br' || (node.tag !== '#text' && node.layout?.inline === false);
      if (block) blockEnds.add(node.end);
      if ((block || blockEnds.has(node.index)) && !text.endsWith(' ')) text += ' ';
      if (!skipped && node.tag === '#text' && node.layout?.visible) text += node.text.replace(/\s+/g, ' ');
      node = this.nodes[skipped ? node.end : node.index + 1];
    }
    return tidy(text);
  }

  /** All the drawn text and field values in the node. While this is unchanged, so is what was read from them. */
  fingerprint(root: DomNode): string {
    const counts = ({ tag, layout, attributes }: DomNode) =>
      tag === '#text' ? layout !== undefined : !/^(checkbox|radio)$/i.test(attributes.get('type') ?? '');
    const parts = this.nodes.slice(root.index, root.end).map((node) => (node.text && counts(node) ? node.text : ''));
    return parts.join('').replace(/\s+/g, '');
  }
}
