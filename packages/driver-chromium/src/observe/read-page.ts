import type { ComputerUseElement } from '@computer-exec/program-api';
import { ifFrameGone, type Operation } from '../tab/operation.ts';
import { World } from '../tab/world.ts';
import { buildEntries } from './elements.ts';
import { flattenFrames, originLabel, readFrames } from './frames.ts';
import type { Entry, Registry } from './registry.ts';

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

/** Reads every element in scope, and has the registry remember them for the last check. */
export async function readPage(within: Operation, registry: Registry): Promise<PageContent> {
  const operation = within.in({ id: within.tab.frameId });
  const [main, root] = await Promise.all([
    operation.send('Accessibility.getFullAXTree', {}),
    readFrames(operation, registry),
  ]);
  const trees = new Map([[root.frame.id, main.nodes]]);
  const [, ...inner] = flattenFrames(root);
  await Promise.all(
    inner.map(async ({ frame }) => {
      const tree = await operation
        .in(frame)
        .send('Accessibility.getFullAXTree', { frameId: frame.id })
        .catch(ifFrameGone(operation));
      trees.set(frame.id, tree?.nodes ?? []);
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
  const entries = buildEntries(root, trees, registry);
  await Promise.all(entries.filter(({ element }) => element.invalid === '').map((at) => explainInvalid(operation, at)));
  operation.assertRunning();
  registry.remember(entries);
  // Copies, so that what a caller does to them cannot alter the last check.
  return { title: root.dom.title, elements: entries.map(({ element }) => ({ ...element })) };
}
