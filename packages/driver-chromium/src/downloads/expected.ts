import type { Session } from '@computer-exec/browser';
import type { Tab } from '../tab/tab.ts';
import type { DownloadWork } from './work.ts';

/** How long after such a navigation its download may take to begin. */
const BEGIN_MS = 2_000;

/** A navigation that turns out to be a download ends a moment before that begins. It counts as work in between. */
export class ExpectedDownloads {
  readonly #work: DownloadWork;
  /** By frame. */
  readonly #waits = new Map<string, () => void>();
  /** The frames whose present navigation has already become a download. */
  readonly #begun = new Set<string>();

  constructor(work: DownloadWork) {
    this.#work = work;
  }

  follow(tab: Tab, session: Session): void {
    /** By request, the frames whose next document has been answered with content, and is not yet shown. */
    const answered = new Map<string, string>();
    session.on('Page.frameStartedNavigating', ({ frameId }) => this.#begun.delete(frameId));
    session.on('Network.responseReceived', ({ requestId, type, frameId = '', response: { status } }) => {
      if (type === 'Document' && status < 300 && status !== 204 && status !== 205) answered.set(requestId, frameId);
    });
    session.on('Page.frameNavigated', ({ frame }) => answered.delete(frame.loaderId));
    session.on('Network.loadingFinished', ({ requestId }) => answered.delete(requestId));
    session.on('Network.loadingFailed', ({ requestId, canceled }) => {
      const frameId = answered.get(requestId);
      answered.delete(requestId);
      if (frameId && canceled && tab.address.isGranted(frameId)) this.#expect(frameId);
    });
    // A new tab's request may have gone out before we attached.
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      if (frameId !== tab.frameId || tab.main.documents > 0) return;
      this.#expect(frameId);
      // It may have a page after all, of which it has not told us yet.
      void tab.until(() => tab.main.documents > 0).then(() => this.#waits.get(frameId)?.());
    });
  }

  noteBegun(frameId: string): void {
    this.#begun.add(frameId);
    this.#waits.get(frameId)?.();
  }

  #expect(frameId: string): void {
    if (this.#waits.has(frameId) || this.#begun.has(frameId)) return;
    const end = this.#work.add('a download');
    const drop = () => {
      clearTimeout(timer);
      this.#waits.delete(frameId);
      end();
    };
    const timer = setTimeout(drop, BEGIN_MS).unref();
    this.#waits.set(frameId, drop);
  }
}
