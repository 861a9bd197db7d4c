import type { Connection, Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';

export interface Frame {
  id: string;
  /** The element that holds this frame. This and the rest are absent for the tab's main frame. */
  owner?: NodeAddress;
  /** Identifies one of the frame's successive documents. Node ids are valid only within that document. */
  documentVersion?: number;
  /** Present if the frame, or one around it, runs in another process than the tab's main frame. */
  remote?: RemoteFrame;
}

interface NodeAddress {
  frame: Frame;
  /** The node's id in our isolated world of that frame. */
  id: number;
}

/** A frame that runs in another process than its parent, and so has a session of its own. */
export interface RemoteFrame {
  readonly id: string;
  readonly session: Session;
  url: string;
  crashed: boolean;
}

/** The frame and its ancestors, innermost first. */
export const lineageOf = (frame: Frame): Frame[] => [frame, ...(frame.owner ? lineageOf(frame.owner.frame) : [])];

interface Listeners {
  attached(remote: RemoteFrame): void;
  /** The frame's document has gone. */
  replaced(frameId: string): void;
  /** The frame, which may be the main one, has begun to load another document. */
  navigating(frameId: string, url: string): void;
  changed(): void;
}

/** Tracks a tab's frames from their events: which process each is in, and when its document changes. */
export class FrameTracker {
  /** Goes up whenever any frame's document changes. */
  clock = 0;
  readonly remotes = new Map<string, RemoteFrame>();
  readonly #connection: Connection;
  readonly #listeners: Listeners;
  readonly #documentVersions = new Map<string, number>();
  readonly #leaving = new Set<string>();
  readonly #loading = new Set<string>();

  constructor(connection: Connection, listeners: Listeners) {
    this.#connection = connection;
    this.#listeners = listeners;
  }

  get hasRemotes(): boolean {
    return this.remotes.size > 0;
  }

  /** The value of `clock` when the frame's current document arrived. */
  documentVersionOf(frameId: string): number {
    return this.#documentVersions.get(frameId) ?? 0;
  }

  /** Whether the frame and its ancestors still show the documents that were read. */
  isCurrent(frame: Frame): boolean {
    return lineageOf(frame).every(
      ({ id, documentVersion }) => documentVersion === undefined || documentVersion === this.documentVersionOf(id),
    );
  }

  isLeaving(frame: Frame): boolean {
    return lineageOf(frame).some(({ id, owner }) => owner && this.#leaving.has(id));
  }

  isLoading(frameId: string): boolean {
    return this.#loading.has(frameId);
  }

  /** Follows the frames of a session, and attaches to those in other processes. Workers are left alone. */
  follow(session: Session): Promise<unknown> {
    session.on('Target.attachedToTarget', (event) => this.#attach(event));
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition, url }) => {
      if (disposition !== 'currentTab' || !/^(https?|file):/.test(url)) return;
      this.#loading.add(frameId);
      this.#listeners.navigating(frameId, url);
    });
    session.on('Page.frameStartedNavigating', ({ frameId, navigationType, url }) => {
      if (/samedocument/i.test(navigationType)) return;
      this.#leaving.add(frameId);
      this.#loading.add(frameId);
      this.#listeners.navigating(frameId, url);
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      this.#leaving.delete(frameId);
      this.#loading.delete(frameId);
      this.#listeners.changed();
    });
    session.on('Page.frameNavigated', ({ frame }) => frame.parentId && this.#replace(frame.id));
    session.on('Page.frameDetached', ({ frameId, reason }) => {
      if (reason === 'remove') this.#loading.delete(frameId);
      // The old process can report a swap after the new one has been read.
      if (reason === 'remove' || !this.remotes.has(frameId)) this.#replace(frameId);
    });
    const filter = [{ type: 'iframe' }];
    return session.send('Target.setAutoAttach', {
      autoAttach: true,
      waitForDebuggerOnStart: false,
      flatten: true,
      filter,
    });
  }

  #attach({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    const { targetId: id, url } = targetInfo;
    const session = this.#connection.session(sessionId);
    const remote: RemoteFrame = { id, session, url, crashed: false };
    this.remotes.set(id, remote);
    this.#connection.onDetach(sessionId, () => {
      if (this.remotes.get(id) !== remote) return;
      this.remotes.delete(id);
      this.#replace(id);
    });
    session.on('Inspector.targetCrashed', () => {
      remote.crashed = true;
      this.#replace(id);
    });
    session.on('Inspector.targetReloadedAfterCrash', () => {
      remote.crashed = false;
    });
    const locate = ({ id: frameId, url }: Protocol.Page.Frame) => frameId === id && Object.assign(remote, { url });
    session.on('Page.frameNavigated', ({ frame }) => locate(frame));
    this.#listeners.attached(remote);
    Promise.all([
      session.send('Page.enable', {}),
      session.send('Page.getFrameTree').then(({ frameTree }) => locate(frameTree.frame)),
      this.follow(session),
    ]).catch(() => {});
    this.#replace(id);
  }

  #replace(frameId: string): void {
    this.#documentVersions.set(frameId, ++this.clock);
    this.#leaving.delete(frameId);
    this.#listeners.replaced(frameId);
    this.#listeners.changed();
  }
}
