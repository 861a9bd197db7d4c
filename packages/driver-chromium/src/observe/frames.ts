import type { Protocol } from 'devtools-protocol';
import { WATCH_REVEALS } from '../page/revealed-passwords.ts';
import type { Frame, RemoteFrame } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { ifFrameGone, type Operation } from '../tab/operation.ts';
import { webOrigin } from '../tab/scope.ts';
import { finishesWithin } from '../waiting.ts';
import { dropHiddenBoxes, measureBoxes } from './boxes.ts';
import { FRAME_TAGS } from './classify.ts';
import { DomDocument, type DomNode, snapshotOptions, WATCHED_STYLES } from './dom.ts';
import type { Registry } from './registry.ts';
import { inputValues } from './secret-fields.ts';

/** A document that is in scope. */
export interface FrameDocument {
  frame: Frame;
  dom: DomDocument;
  /** For each frame element: its document, or the origin of one that may not or cannot be read. */
  children: Map<DomNode, FrameDocument | string>;
}

type Snapshot = Protocol.DOMSnapshot.CaptureSnapshotResponse;

/** How long to wait for an out-of-process frame's first reply before reading the page without it. */
const BUSY_FRAME_MS = 2_000;
const pendingAnswers = new WeakMap<RemoteFrame, Promise<boolean>>();
const prepared = new WeakSet<RemoteFrame>();

export const originLabel = (url: string, state?: string) =>
  `${webOrigin(url) ?? 'another origin'}${state ? `, which ${state},` : ''}`;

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

/** Repeats the setup of `Tab.attach` for an out-of-process frame. Call it only for a frame that is in scope. */
async function prepare(operation: Operation, remote: RemoteFrame): Promise<void> {
  if (prepared.has(remote)) return;
  await Promise.all([
    operation.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
    operation.send('Page.addScriptToEvaluateOnNewDocument', WATCH_REVEALS),
  ]);
  prepared.add(remote);
}

/** The inputs that show a revealed password. Call this after the snapshot, so that none in it is missed. */
async function revealedFields(operation: Operation, world: IsolatedWorld): Promise<number[]> {
  const ids: number[] = [];
  if (!(await world.call('hasRevealedFields'))) return ids;
  for (;;) {
    const field = await world.find('revealedField', ids.length);
    if (!field) return ids;
    const { node } = await operation.send('DOM.describeNode', { objectId: field.objectId });
    ids.push(node.backendNodeId);
  }
}

/** One reading of a tab's documents. */
class Reading {
  readonly #operation: Operation;
  readonly #registry: Registry;
  readonly #zoom: number;
  /** The frame clock before anything was read. */
  readonly #since: number;

  constructor(operation: Operation, registry: Registry, zoom: number, since: number) {
    this.#operation = operation;
    this.#registry = registry;
    this.#zoom = zoom;
    this.#since = since;
  }

  async document(frame: Frame, snapshot: Snapshot, which: number, revealed: number[]): Promise<FrameDocument> {
    const operation = this.#operation.in(frame);
    operation.assertRunning();
    const secrets = this.#registry.secretsOf(frame);
    for (const id of revealed) secrets.ids.add(id);
    const build = () => operation.paced(DomDocument.read(snapshot, which, this.#zoom, secrets.ids));
    let dom = await build();
    secrets.recognise(dom, inputValues(snapshot, which));
    // A concurrent reading may also have found a secure field while this one yielded.
    while ([...secrets.ids].some((id) => dom.byId.get(id)?.secure === false)) dom = await build();
    await dropHiddenBoxes(operation, frame, dom);

    const owners = dom.nodes.filter((node) => FRAME_TAGS.has(node.tag) && node.layout);
    const [children] = await Promise.all([
      Promise.all(owners.map(async (node) => [node, await this.#child(frame, dom, node, snapshot)] as const)),
      measureBoxes(operation, frame, dom),
    ]);
    return { frame, dom, children: new Map(children) };
  }

  async #child(parent: Frame, dom: DomDocument, node: DomNode, snapshot: Snapshot): Promise<FrameDocument | string> {
    const { frames } = this.#operation.tab;
    const owner = { frame: parent, backendNodeId: node.id };
    // A document that arrived during the reading gets an outdated version, and so is not read.
    const frameOf = (id: string, remote: RemoteFrame | undefined): Frame => {
      return { id, owner, remote, documentVersion: Math.min(frames.documentVersionOf(id), this.#since) };
    };
    if (node.content !== undefined) {
      const id = snapshot.strings[snapshot.documents[node.content]?.frameId ?? -1] ?? '';
      return this.#ifInScope(frameOf(id, parent.remote), snapshot, node.content);
    }
    const described = await this.#operation
      .in(parent)
      .send('DOM.describeNode', { backendNodeId: node.id })
      .catch(ifFrameGone(this.#operation));
    const remote = frames.remote(described?.node.frameId ?? '');
    if (remote) return this.#remote(frameOf(remote.id, remote), remote);
    const source = node.attributes.get('src') ?? node.attributes.get('data');
    return originLabel(source && URL.canParse(source, dom.url) ? new URL(source, dom.url).href : '');
  }

  async #remote(frame: Frame, remote: RemoteFrame): Promise<FrameDocument | string> {
    const mayBeInScope = () => /^(about:|$)/.test(remote.url) || this.#operation.tab.scope.covers(remote.url);
    if (!mayBeInScope()) return originLabel(remote.url);
    if (remote.crashed) return originLabel(remote.url, 'has crashed');
    if (!(await isResponsive(remote))) return originLabel(remote.url, 'is not responding');
    if (!mayBeInScope()) return originLabel(remote.url);
    const operation = this.#operation.in(frame);
    const snapshot = await prepare(operation, remote)
      .then(() => operation.send('DOMSnapshot.captureSnapshot', snapshotOptions(operation.tab.watchedStyles ?? [])))
      .catch(ifFrameGone(this.#operation));
    return snapshot ? this.#ifInScope(frame, snapshot, 0) : originLabel(remote.url, 'is loading');
  }

  async #ifInScope(frame: Frame, snapshot: Snapshot, which: number): Promise<FrameDocument | string> {
    const url = urlOf(snapshot, which);
    const read = async () => {
      if (!(await this.#covers(frame, url))) return originLabel(url);
      const revealed = await revealedFields(this.#operation.in(frame), await IsolatedWorld.of(this.#operation, frame));
      return this.document(frame, snapshot, which, revealed);
    };
    return (await read().catch(ifFrameGone(this.#operation))) ?? originLabel(url, 'is loading');
  }

  /**
   * A `srcdoc` frame's content comes from its parent. A blank frame has its creator's origin, which may not be the
   * parent's.
   */
  async #covers(frame: Frame, url: string): Promise<boolean> {
    if (url.startsWith('about:srcdoc')) return true;
    if (!url.startsWith('about:')) return this.#operation.tab.scope.covers(url);
    return (await IsolatedWorld.of(this.#operation, frame)).call('sharesParentOrigin');
  }
}

const urlOf = ({ documents, strings }: Snapshot, which: number) => strings[documents[which]?.documentURL ?? -1] ?? '';

/** Returns the main frame's isolated world, and looks up which of the watched styles the browser supports. */
export async function prepareToRead(operation: Operation): Promise<IsolatedWorld> {
  const { tab } = operation;
  const world = await IsolatedWorld.of(operation, { id: tab.frameId });
  tab.watchedStyles ??= await world.call('knownStyles', WATCHED_STYLES);
  return world;
}

/**
 * Reads the DOM of the tab and of its frames. Nothing from a document outside the scope is returned. Given `ready`, the
 * result of `prepareToRead`, it sends its first commands synchronously.
 */
export async function readFrames(
  operation: Operation,
  registry: Registry,
  ready?: IsolatedWorld,
): Promise<FrameDocument> {
  const { tab } = operation;
  const main = { id: tab.frameId };
  const world = ready ?? (await prepareToRead(operation));
  const since = tab.frames.clock;
  const [metrics, snapshot, revealed] = await Promise.all([
    operation.in(main).send('Page.getLayoutMetrics'),
    operation.in(main).send('DOMSnapshot.captureSnapshot', snapshotOptions(tab.watchedStyles ?? [])),
    revealedFields(operation.in(main), world),
  ]);
  tab.assertInScope(urlOf(snapshot, 0));
  // The snapshot is in device pixels.
  const zoom = metrics.visualViewport.clientWidth / metrics.cssVisualViewport.clientWidth || 1;
  return new Reading(operation.in(main), registry, zoom, since).document(main, snapshot, 0, revealed);
}

/** The document and all those inside it. */
export function flattenFrames(root: FrameDocument): FrameDocument[] {
  return [
    root,
    ...[...root.children.values()].flatMap((child) => (typeof child === 'string' ? [] : flattenFrames(child))),
  ];
}
