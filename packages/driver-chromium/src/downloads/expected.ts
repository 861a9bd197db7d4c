import type { Session } from '@computer-exec/browser';
import type { Tab } from '../tab/tab.ts';
import { onNavigationToFile } from './navigations.ts';
import type { DownloadWork } from './work.ts';

/** How long after such a navigation its download may take to begin. */
export const BEGIN_MS = 2_000;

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
    session.on('Page.frameStartedNavigating', ({ frameId }) => this.#begun.delete(frameId));
    onNavigationToFile(session, (frameId) => tab.address.isGranted(frameId) && this.#expect(frameId));
    // A new tab's request may have gone out before we attached.
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      if (frameId !== tab.frameId || tab.main.documents > 0) return;
      this.#expect(frameId);
      // It may have a page after all, of which it has not told us yet.
      void tab.until(() => tab.main.documents > 0).then(() => this.#waits.get(frameId)?.());
    });
  }

  hasBegun(frameId: string): boolean {
    return this.#begun.has(frameId);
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
