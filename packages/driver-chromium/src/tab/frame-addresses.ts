import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import type { Scope } from './scope.ts';

/** Where each of a tab's inner frames is, so that an event can be judged at once by the frame that caused it. */
export class FrameAddresses {
  readonly #scope: Scope;
  readonly #frames = new Map<string, { url: string; parentId: string | undefined }>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  follow(session: Session): void {
    const note = ({ id, url, parentId }: Protocol.Page.Frame) => this.#frames.set(id, { url, parentId });
    const noteAll = ({ frame, childFrames = [] }: Protocol.Page.FrameTree) => {
      note(frame);
      childFrames.forEach(noteAll);
    };
    session.on('Page.frameAttached', ({ frameId, parentFrameId }) => {
      if (!this.#frames.has(frameId)) this.#frames.set(frameId, { url: 'about:blank', parentId: parentFrameId });
    });
    session.on('Page.frameNavigated', ({ frame }) => note(frame));
    session.on('Page.frameDetached', ({ frameId, reason }) => reason === 'remove' && this.#frames.delete(frameId));
    session.send('Page.getFrameTree').then(
      ({ frameTree }) => noteAll(frameTree),
      () => {},
    );
  }

  /** Whether the frame and those between it and the main one are in scope. A blank frame is judged by its parent. */
  areCovered(frameId: string, mainId: string): boolean {
    if (frameId === mainId) return true;
    const { url = '', parentId } = this.#frames.get(frameId) ?? {};
    return (
      parentId !== undefined &&
      (url.startsWith('about:') || this.#scope.covers(url)) &&
      this.areCovered(parentId, mainId)
    );
  }
}
