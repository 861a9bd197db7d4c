// No script can find a closed shadow root. The watcher hands over those that it sees being made; the rest, which were
// declared in markup or made before it came, are found here.

import { ifGone } from '@computer-exec/browser';
import { LISTENERS } from '../page/listener-kinds.ts';
import type { IsolatedWorld } from '../tab/isolated-world.ts';
import type { PageDocument } from '../tab/page-document.ts';

const CLOSED_ROOT = '<template shadowrootmode="closed"';
/** An older browser may leave shadow roots out of the markup that it gives. */
const FIRST_VERSION_WITH_ROOTS = 141;

/** For each document that was searched: how often its markup only seems to have such a root, as in a script's text. */
const surplus = new WeakMap<PageDocument, number>();
const documentIds = new WeakMap<PageDocument, number | undefined>();
const withForeignRoots = new WeakSet<PageDocument>();

export const wasSearched = ({ page }: IsolatedWorld) => surplus.has(page);

/** Asking every element is exact, but slow. Returns whether it found a root. */
async function adoptAll(world: IsolatedWorld): Promise<boolean> {
  for (let found = false; ; found = true) {
    const roots = (await world.nodes('possibleHosts')).flatMap((host) => host?.shadowRoot?.value ?? []);
    const closed = roots.filter(({ mode }) => mode === 'closed');
    if (closed.length === 0) return found;
    withForeignRoots.add(world.page);
    await Promise.all(closed.map(({ backendNodeId }) => world.give('adoptRoot', backendNodeId).catch(ifGone)));
  }
}

async function reportListeners(world: IsolatedWorld): Promise<void> {
  const listenersIn = async (backendNodeId: number) => {
    const { objectId = '' } = await world.resolve(backendNodeId);
    const { listeners } = await world.operation.send('DOMDebugger.getEventListeners', {
      objectId,
      depth: -1,
      pierce: true,
    });
    const clickable = listeners.flatMap((each) => (LISTENERS.click.includes(each.type) && each.backendNodeId) || []);
    await Promise.all([...new Set(clickable)].map((id) => world.give('markClickable', id)));
  };
  const roots = await world.nodes('foreignRoots');
  await Promise.all(roots.map((root) => root && listenersIn(root.backendNodeId).catch(ifGone)));
}

/**
 * Hands the page script each closed shadow root that it does not know, and returns whether there was one. With `exact`,
 * nothing that looks like a root in the markup is put down to a script's text.
 */
export async function findClosedRoots(world: IsolatedWorld, exact = false): Promise<boolean> {
  const { operation, page } = world;
  if (!documentIds.has(page)) documentIds.set(page, (await world.nodes('documentNode'))[0]?.backendNodeId);
  const backendNodeId = documentIds.get(page);
  const { outerHTML } = await operation.send('DOM.getOuterHTML', { backendNodeId, includeShadowDOM: true });
  const inMarkup = outerHTML.split(CLOSED_ROOT).length - 1;
  const known = inMarkup > 0 ? await world.call('countClosedRoots') : 0;
  const expected = exact ? 0 : (surplus.get(page) ?? 0);
  const isKnown = inMarkup - known === expected && operation.tab.shared.version >= FIRST_VERSION_WITH_ROOTS;
  const found = !isKnown && (await adoptAll(world));
  // The counts are of use only if the roots are not changing.
  surplus.set(page, found ? 0 : inMarkup - known);
  if (withForeignRoots.has(page)) await reportListeners(world);
  return found;
}
