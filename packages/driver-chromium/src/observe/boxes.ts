import { ifGone } from '../protocol/connection.ts';
import type { Frame } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import type { Operation } from '../tab/operation.ts';
import { FRAME_TAGS } from './classify.ts';
import type { DomDocument, DomNode } from './dom.ts';

/**
 * Fills in which nodes scroll, and where each frame's content begins. A snapshot can give these sizes too, but only for
 * every node, which more than doubles its cost.
 */
export async function measureBoxes(operation: Operation, frame: Frame, dom: DomDocument): Promise<void> {
  const wanted = dom.nodes.flatMap(({ id, tag, layout }) =>
    layout && !/^(#|::)/.test(tag) && (layout.scrollsX || layout.scrollsY || FRAME_TAGS.has(tag)) ? { id, layout } : [],
  );
  if (wanted.length === 0) return;
  const world = await IsolatedWorld.of(operation, frame);
  const nodes = await Promise.all(wanted.map(({ id }) => world.resolve(id).catch(ifGone)));
  const sizes = await world.call('measure', ...nodes);
  for (const [at, { layout }] of wanted.entries()) {
    const [left = 0, top = 0, spareWidth = 0, spareHeight = 0] = sizes[at] ?? [];
    layout.inset = { x: left, y: top };
    layout.scrolls = (layout.scrollsX && spareWidth > 1) || (layout.scrollsY && spareHeight > 1);
  }
}

/** Hidden content keeps the boxes that it had when it was last shown or measured, and a snapshot lists them. */
export async function dropHiddenBoxes(operation: Operation, frame: Frame, dom: DomDocument): Promise<void> {
  const drop = (from: number, to: number) => {
    for (const node of dom.nodes.slice(from, to)) node.layout = undefined;
  };
  const contentOf = (details: DomNode) => {
    const children = dom.childrenOf(details);
    const summary = children.find(({ tag }) => tag === 'summary');
    return children.filter((child) => child !== summary && !child.tag.startsWith('::'));
  };
  const closed: DomNode[] = [];
  for (const node of dom.nodes) {
    if (node.layout?.hidesContent) drop(node.index + 1, node.end);
    else if (node.tag === 'details' && !node.attributes.has('open')) closed.push(node);
  }
  await Promise.all(
    closed.map(async (details) => {
      const content = contentOf(details);
      if (!content.some(({ layout }) => layout)) return;
      const world = await IsolatedWorld.of(operation, frame);
      if (!(await world.call('hidesDetails', await world.resolve(details.id).catch(ifGone)))) return;
      for (const { index, end } of content) drop(index, end);
    }),
  );
}
