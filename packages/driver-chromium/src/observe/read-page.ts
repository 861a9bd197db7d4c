import { setTimeout as sleep } from 'node:timers/promises';
import type { ComputerUseElement } from '@computer-exec/program-api';
import { ifFrameGone, type Operation } from '../tab/operation.ts';
import { World } from '../tab/world.ts';
import type { AxNode } from './accessibility.ts';
import { buildEntries } from './elements.ts';
import { type FrameDocument, flattenFrames, originLabel, readFrames } from './frames.ts';
import type { Entry, Registry } from './registry.ts';
import { readTree, updateTree } from './trees.ts';

/** In DOM nodes. */
const LARGE_DOCUMENT = 1_000;

export interface PageContent {
  title: string;
  elements: ComputerUseElement[];
}

/** The browser's own message is in neither tree. */
async function explainInvalid(operation: Operation, { element, frame, backendNodeId }: Entry): Promise<void> {
  const asking = World.of(operation, frame).then(async (world) =>
    world.call('validationMessage', await world.resolve(backendNodeId)),
  );
  element.invalid = (await asking.catch(ifFrameGone(operation))) || 'Invalid value';
}

/**
 * Reads every element in scope, and has the registry remember them for the last check. With `forTarget`, the
 * accessibility tree is read only where the DOM has changed.
 */
export async function readPage(within: Operation, registry: Registry, forTarget = false): Promise<PageContent> {
  const operation = within.in({ id: within.tab.frameId });
  const world = await World.of(operation, { id: operation.tab.frameId });
  // The DOM is read first. A change between the two readings then shows as one in the next DOM, and is not missed.
  const [root, mainTree] = await Promise.all([
    readFrames(operation, registry, world),
    forTarget ? undefined : readTree(operation),
  ]);

  async function treeOf({ frame, dom }: FrameDocument): Promise<AxNode[]> {
    const earlier = forTarget ? registry.lastReading(frame) : undefined;
    const tree =
      (frame === root.frame ? mainTree : undefined) ??
      (earlier && (await updateTree(operation.in(frame), earlier, dom))) ??
      (await readTree(operation.in(frame), frame.id));
    operation.in(frame).assertRunning();
    registry.noteReading(frame, { dom, tree });
    return tree;
  }

  const trees = new Map<string, AxNode[]>();
  await Promise.all(
    flattenFrames(root).map(async (document) => {
      const reading = treeOf(document);
      trees.set(document.frame.id, (await (document === root ? reading : reading.catch(ifFrameGone(operation)))) ?? []);
    }),
  );
  // Parsing a large tree, building its elements and checking them each hold the host up, so they get separate turns.
  const giveWay = () => (root.dom.nodes.length > LARGE_DOCUMENT ? sleep(0) : undefined);
  await giveWay();
  operation.assertRunning();
  // A frame that has navigated since its DOM was read may have given the tree of a document outside the scope.
  for (const { children } of flattenFrames(root)) {
    for (const [node, child] of children) {
      if (typeof child === 'string' || operation.tab.frames.isCurrent(child.frame)) continue;
      children.set(node, originLabel(child.dom.url, 'is loading'));
    }
  }
  const entries = buildEntries(root, trees, registry);
  await Promise.all(entries.filter(({ element }) => element.invalid === '').map((at) => explainInvalid(operation, at)));
  await giveWay();
  operation.assertRunning();
  registry.remember(entries);
  // Copies, so that what a caller does to them cannot alter the last check.
  return { title: root.dom.title, elements: entries.map(({ element }) => ({ ...element })) };
}
