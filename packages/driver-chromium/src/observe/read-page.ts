import { setTimeout as sleep } from 'node:timers/promises';
import type { ComputerUseElement } from '@computer-exec/program-api';
import { ifFrameGone, type Operation } from '../tab/operation.ts';
import { type Frame, World } from '../tab/world.ts';
import type { AxNode } from './accessibility.ts';
import { buildEntries } from './elements.ts';
import { type FrameDocument, flattenFrames, originLabel, prepareToRead, readFrames } from './frames.ts';
import type { Entry, Registry } from './registry.ts';
import { type Reading, readTree, updateTree } from './trees.ts';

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

/** How much of the accessibility tree is read afresh: all of it, what may have changed, or only what a target needs. */
export type Depth = 'whole' | 'changes' | 'target';

/** Reads every element in scope, and has the registry remember them for the last check. */
export async function readPage(within: Operation, registry: Registry, depth: Depth = 'whole'): Promise<PageContent> {
  const main = { id: within.tab.frameId };
  const operation = within.in(main);
  /** An earlier reading that this one may build on. */
  function basisFor(frame: Frame): Reading | undefined {
    const last = registry.lastReading(frame);
    return depth === 'target' || (depth === 'changes' && last?.agrees) ? last : undefined;
  }

  const world = await prepareToRead(operation);
  const mainBasis = basisFor(main);
  // The DOM is read first. A change between the two readings then shows as one in the next DOM, and is not missed.
  const [mutations, root, mainTree] = await Promise.all([
    world.call('countMutations'),
    readFrames(operation, registry, world),
    mainBasis ? undefined : readTree(operation),
  ]);

  async function treeOf(document: FrameDocument): Promise<AxNode[]> {
    const { frame, dom } = document;
    const isMain = document === root;
    const basis = isMain ? mainBasis : basisFor(frame);
    const updated = basis && (await updateTree(operation, document, basis, depth === 'target'));
    const tree = updated ?? (isMain ? mainTree : undefined) ?? (await readTree(operation.in(frame), frame.id));
    // Mutations are counted in the tab's own document alone, and a listener of ours may not run in a sandbox.
    const mayAgree = isMain && world.runsScripts && (!updated || basis.agrees);
    const agrees = mayAgree && (await world.call('countMutations')) === mutations;
    operation.in(frame).assertRunning();
    registry.noteReading(frame, { dom, tree, agrees });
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
