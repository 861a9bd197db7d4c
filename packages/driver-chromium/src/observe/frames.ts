import { finishesWithin } from '@computer-exec/utils';
import type { Frame, RemoteFrame } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { ifFrameGone } from '../tab/operation.ts';
import { webOrigin } from '../tab/scope.ts';

/** How long to wait for an out-of-process frame's first reply before reading the page without it. */
const BUSY_FRAME_MS = 2_000;
const pendingAnswers = new WeakMap<RemoteFrame, Promise<boolean>>();
const prepared = new WeakSet<RemoteFrame>();

const PDF = 'application/pdf';
const PDF_LABEL = 'a PDF';

const originLabel = (url: string, state?: string) =>
  `${webOrigin(url) ?? (url.startsWith(`data:${PDF}`) ? PDF_LABEL : 'another origin')}${state ? `, which ${state},` : ''}`;

/** A frame that stays frozen is waited for once, and not at every reading. */
function isResponsive(remote: RemoteFrame): Promise<boolean> {
  let pending = pendingAnswers.get(remote);
  if (!pending) {
    const forget = () => pendingAnswers.delete(remote);
    pending = finishesWithin(remote.session.send('Page.getFrameTree').then(forget, forget), BUSY_FRAME_MS);
    pendingAnswers.set(remote, pending);
  }
  return pending;
}

/** Why a frame in another process cannot be read, if it cannot. */
async function obstacleIn({ operation: { tab } }: IsolatedWorld, remote: RemoteFrame): Promise<string | undefined> {
  const mayBeInScope = () => /^(about:|$)/.test(remote.url) || tab.scope.covers(remote.url);
  if (!mayBeInScope()) return originLabel(remote.url);
  if (remote.crashed) return originLabel(remote.url, 'has crashed');
  if (!(await isResponsive(remote))) return originLabel(remote.url, 'is not responding');
  if (!mayBeInScope()) return originLabel(remote.url);
  if (!prepared.has(remote)) {
    prepared.add(remote);
    await finishesWithin(
      tab.prepare(remote.session).catch(() => {}),
      BUSY_FRAME_MS,
    );
  }
  return undefined;
}

/**
 * Does the work in the document that a frame element holds, if that is in scope. Otherwise, and if the document goes
 * meanwhile, returns the words for its origin. `address` is what the element asked for.
 */
export async function inFrame<T extends object>(
  outer: IsolatedWorld,
  { id, address = '' }: { id: number; address?: string },
  work: (world: IsolatedWorld) => Promise<T>,
): Promise<T | string> {
  const { operation, page } = outer;
  const { tab } = operation;
  const since = tab.frames.clock;
  const [[owner], type] = await Promise.all([outer.nodes('nodesOf', [id]), outer.call('contentType')]);
  // The only frame in such a document is the browser's own viewer.
  if (type === PDF) return PDF_LABEL;
  const described =
    owner &&
    (await operation.send('DOM.describeNode', { backendNodeId: owner.backendNodeId }).catch(ifFrameGone(operation)));
  const { frameId, contentDocument } = described?.node ?? {};
  const remote = contentDocument ? undefined : tab.frames.remotes.get(frameId ?? '');
  if (!frameId || !(contentDocument || remote)) return originLabel(address);
  // A document that has arrived since we asked gets an outdated version, and so is not read.
  const documentVersion = Math.min(tab.frames.documentVersionOf(frameId), since);
  const frame: Frame = {
    id: frameId,
    owner: { frame: page.frame, id },
    remote: remote ?? page.frame.remote,
    documentVersion,
  };
  const obstacle = remote && (await obstacleIn(outer, remote));
  const known = tab.pages.get(frameId);
  if (obstacle && known) known.readable = false;
  if (obstacle) return obstacle;
  const url = contentDocument?.documentURL ?? remote?.url ?? '';
  if (!url.startsWith('about:') && !tab.scope.covers(url)) return originLabel(url);

  async function enter(): Promise<T | string> {
    const world = await IsolatedWorld.of(operation, frame);
    // A `srcdoc` frame's content comes from its parent. A blank frame has its creator's origin, which may be another.
    const now = await world.call('address');
    const inherits = now.startsWith('about:') && (now.startsWith('about:srcdoc') || world.page.sharesParentOrigin);
    world.page.readable = inherits || tab.scope.covers(now);
    return world.page.readable ? work(world) : originLabel(now);
  }
  return (await enter().catch(ifFrameGone(operation))) ?? originLabel(url, 'is loading');
}
