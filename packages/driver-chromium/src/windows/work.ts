import { IsolatedWorld } from '../tab/isolated-world.ts';
import { Operation } from '../tab/operation.ts';
import type { Window } from './window.ts';

/** From now on, what the window's documents start is the latest action's work. Resolves once they have been told. */
export function beginWorkIn({ tab }: Window, signal: AbortSignal): Promise<unknown> {
  const tell = (operation: Operation) =>
    Promise.all(tab.readablePages.map((page) => new IsolatedWorld(operation, page).callDetached(['beginWork', false])));
  return Operation.run(tab, signal, tell).catch(() => {});
}
