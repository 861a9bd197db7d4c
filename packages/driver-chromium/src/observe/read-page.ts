import type { ComputerUseElement } from '@computer-exec/program-api';
import { giveWay } from '@computer-exec/utils';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { ifFrameGone, type Operation } from '../tab/operation.ts';
import type { AxNode } from './accessibility.ts';
import { buildEntries } from './elements.ts';
import { type FrameDocument, flattenFrames, originLabel, prepareToRead, readFrames } from './frames.ts';
import type { Entry, Registry } from './registry.ts';
import { readTree, updateTree } from './trees.ts';

export interface PageContent {
  title: string;
  elements: ComputerUseElement[];
}

/** Fetches the browser's validation message, which is in neither the DOM snapshot nor the accessibility tree. */
async function explainInvalid(operation: Operation, { element, frame, backendNodeId }: Entry): Promise<void> {
  const asking = IsolatedWorld.of(operation, frame).then(async (world) =>
    world.call('validationMessage', await world.resolve(backendNodeId)),
  );
  element.invalid = (await asking.catch(ifFrameGone(operation))) || 'Invalid value';
}

/**
 * How much of the last accessibility tree may be reused. `whole`: none. `observation`: all but the nodes with state, if
 * the page is unchanged. `target`, for finding an action's element: all but the nodes that may have changed. The DOM
 * snapshot is always fresh, and frames are always read whole.
 */
export type Depth = 'whole' | 'observation' | 'target';

/** Reads every element in scope, and has the registry remember them for the last check. */
export async function readPage(within: Operation, registry: Registry, depth: Depth = 'whole'): Promise<PageContent> {
  const main = { id: within.tab.frameId };
  const operation = within.in(main);
  const world = await prepareToRead(operation);
  const forTarget = depth === 'target';
  const last = depth === 'whole' ? undefined : registry.lastReading(main);
  const counting = world.call('countMutations');
  const basis = forTarget || (last?.mutations !== undefined && last.mutations === (await counting)) ? last : undefined;
  // The DOM is read first. A change between the two readings then shows as one in the next DOM, and is not missed.
  const [mutations, root, wholeTree] = await Promise.all([
    counting,
    readFrames(operation, registry, world),
    basis ? undefined : readTree(operation),
  ]);

  async function readMainTree(): Promise<AxNode[]> {
    const { frame, dom } = root;
    // Our observer sees into no closed shadow tree, and is not called in a sandbox that forbids scripts.
    // A tree's names can hold a secure field's value, which nothing would mark as one once the field has gone.
    const mayReuse = world.runsScripts && !dom.hasClosedRoot && !dom.nodes.some(({ secure }) => secure);
    const isStill = async () => mayReuse && (await world.call('countMutations')) === mutations;
    const updated = mayReuse && basis && (await updateTree(operation, root, basis, forTarget));
    // A secret field that came after the DOM was read may be in a name, and only a whole tree shows that it is there.
    const patched = updated && (await isStill()) ? updated : undefined;
    const tree = patched ?? wholeTree ?? (await readTree(operation));
    const mayKeep = patched !== undefined || (await isStill());
    operation.assertRunning();
    const reading = { dom, tree, mutations: patched && forTarget ? undefined : mutations };
    registry.noteReading(frame, dom, mayKeep ? reading : undefined);
    return tree;
  }

  async function readFrameTree({ frame, dom }: FrameDocument): Promise<AxNode[]> {
    const tree = await readTree(operation.in(frame), frame.id);
    registry.noteReading(frame, dom);
    return tree;
  }

  const trees = new Map<string, AxNode[]>();
  await Promise.all(
    flattenFrames(root).map(async (document) => {
      const reading = document === root ? readMainTree() : readFrameTree(document).catch(ifFrameGone(operation));
      trees.set(document.frame.id, (await reading) ?? []);
    }),
  );
  operation.assertRunning();
  // A frame that has navigated since its DOM was read may have given the tree of a document outside the scope.
  for (const { children } of flattenFrames(root)) {
    for (const [node, child] of children) {
      if (typeof child === 'string' || operation.tab.frames.isCurrent(child.frame)) continue;
      children.set(node, originLabel(child.dom.url, 'is loading'));
    }
  }
  const entries = await operation.paced(buildEntries(root, trees, registry));
  await Promise.all(entries.filter(({ element }) => element.invalid === '').map((at) => explainInvalid(operation, at)));
  // Yield to the event loop first, since the caller then processes every element synchronously.
  await giveWay();
  operation.assertRunning();
  registry.remember(entries);
  // Copies, so that what a caller does to them cannot alter the last check.
  return { title: root.dom.title, elements: entries.map(({ element }) => ({ ...element })) };
}
