import { ifGone } from '../protocol/connection.ts';
import type { Frame } from '../tab/frame-tracker.ts';
import type { Operation } from '../tab/operation.ts';
import { World } from '../tab/world.ts';
import { FRAME_TAGS } from './classify.ts';
import type { DomDocument } from './dom.ts';

/**
 * Fills in which nodes scroll, and where each frame's content begins. A snapshot can give these sizes too, but only for
 * every node, which more than doubles its cost.
 */
export async function measureBoxes(operation: Operation, frame: Frame, dom: DomDocument): Promise<void> {
  const wanted = dom.nodes.flatMap(({ id, tag, layout }) =>
    layout && !/^(#|::)/.test(tag) && (layout.scrollsX || layout.scrollsY || FRAME_TAGS.has(tag)) ? { id, layout } : [],
  );
  if (wanted.length === 0) return;
  const world = await World.of(operation, frame);
  const nodes = await Promise.all(wanted.map(({ id }) => world.resolve(id).catch(ifGone)));
  const sizes = await world.call('measure', ...nodes);
  for (const [at, { layout }] of wanted.entries()) {
    const [left = 0, top = 0, spareWidth = 0, spareHeight = 0] = sizes[at] ?? [];
    layout.inset = { x: left, y: top };
    layout.scrolls = (layout.scrollsX && spareWidth > 1) || (layout.scrollsY && spareHeight > 1);
  }
}
