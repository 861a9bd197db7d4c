import { ifGone } from '../protocol/connection.ts';
import type { Operation } from '../tab/operation.ts';
import { webOrigin } from '../tab/scope.ts';
import { type Frame, World } from '../tab/world.ts';
import { FRAME_TAGS } from './classify.ts';
import { DomDocument, type DomNode, SNAPSHOT_OPTIONS } from './dom.ts';

/** A document that is in scope. */
export interface FrameDocument {
  frame: Frame;
  dom: DomDocument;
  /** For each frame element: its document, or the origin of one that may not or cannot be read. */
  children: Map<DomNode, FrameDocument | string>;
}

/** A blank frame takes its origin from whoever made it, which need not be its parent. */
async function isReadable(operation: Operation, frame: Frame, url: string): Promise<boolean> {
  if (!url.startsWith('about:')) return operation.tab.scope.covers(url);
  const asking = World.of(operation, frame).then((world) => world.call('sharesParentOrigin'));
  return (await asking.catch(ifGone)) === true;
}

/** Reads the DOM of the tab and of its frames. Nothing of a document outside the scope leaves this function. */
export async function readFrames(operation: Operation, secureIds: Set<number>): Promise<FrameDocument> {
  const [snapshot, metrics] = await Promise.all([
    operation.send('DOMSnapshot.captureSnapshot', SNAPSHOT_OPTIONS),
    operation.send('Page.getLayoutMetrics'),
  ]);
  // The snapshot is in device pixels.
  const zoom = metrics.visualViewport.clientWidth / metrics.cssVisualViewport.clientWidth || 1;

  async function descend(frame: Frame, dom: DomDocument): Promise<FrameDocument> {
    const children: FrameDocument['children'] = new Map();
    for (const node of dom.nodes) {
      if (!FRAME_TAGS.has(node.tag) || !node.layout) continue;
      const inner = node.content === undefined ? undefined : new DomDocument(snapshot, node.content, zoom, secureIds);
      const child = inner && { id: inner.frameId, owner: { frame, backendNodeId: node.id } };
      if (inner && child && (await isReadable(operation, child, inner.url))) {
        children.set(node, await descend(child, inner));
      } else {
        const source = node.attributes.get('src') ?? node.attributes.get('data');
        const url = inner?.url ?? (source && URL.canParse(source, dom.url) ? new URL(source, dom.url).href : '');
        children.set(node, webOrigin(url) ?? 'another origin');
      }
    }
    return { frame, dom, children };
  }

  const dom = new DomDocument(snapshot, 0, zoom, secureIds);
  operation.tab.assertInScope(dom.url);
  return descend({ id: dom.frameId }, dom);
}

/** The document and all those inside it. */
export function flattenFrames(root: FrameDocument): FrameDocument[] {
  return [
    root,
    ...[...root.children.values()].flatMap((child) => (typeof child === 'string' ? [] : flattenFrames(child))),
  ];
}
