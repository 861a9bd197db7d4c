// No script can find a closed shadow root. The watcher hands over those that it sees being made; the rest, which were
// declared in markup or made before it came, are found here.
import { LISTENERS } from '../page/listener-kinds.ts';
import { ifGone } from '../protocol/connection.ts';
import type { IsolatedWorld } from '../tab/isolated-world.ts';
import type { PageDocument } from '../tab/tab.ts';

const CLOSED_ROOT = '<template shadowrootmode="closed"';
/** An older browser may leave shadow roots out of the markup that it gives. */
const FIRST_VERSION_WITH_ROOTS = 141;

/** For each document that was searched: how often its markup only seems to have such a root, as in a script's text. */
const surplus = new WeakMap<PageDocument, number>();
const documentIds = new WeakMap<PageDocument, number | undefined>();
const withForeignRoots = new WeakSet<PageDocument>();

export const wasSearched = ({ page }: IsolatedWorld) => surplus.has(page);

/** Asking every element is exact, but slow. */
async function adoptAll(world: IsolatedWorld): Promise<void> {
  for (;;) {
    const roots = (await world.nodes('possibleHosts')).flatMap((host) => host?.shadowRoot?.value ?? []);
    const closed = roots.filter(({ mode }) => mode === 'closed');
    if (closed.length === 0) return;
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

/** Hands the page script each closed shadow root that it does not know. */
export async function findClosedRoots(world: IsolatedWorld): Promise<void> {
  const { operation, page } = world;
  if (!documentIds.has(page)) documentIds.set(page, (await world.nodes('documentNode'))[0]?.backendNodeId);
  const backendNodeId = documentIds.get(page);
  const { outerHTML } = await operation.send('DOM.getOuterHTML', { backendNodeId, includeShadowDOM: true });
  const inMarkup = outerHTML.split(CLOSED_ROOT).length - 1;
  const known = inMarkup > 0 ? await world.call('countClosedRoots') : 0;
  const isKnown =
    inMarkup - known === (surplus.get(page) ?? 0) && operation.tab.browserVersion >= FIRST_VERSION_WITH_ROOTS;
  if (!isKnown) await adoptAll(world);
  surplus.set(page, inMarkup - (isKnown ? known : await world.call('countClosedRoots')));
  if (withForeignRoots.has(page)) await reportListeners(world);
}
