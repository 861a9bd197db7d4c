import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import { NavigationCounter } from './navigation-counter.ts';

interface Listeners {
  /** The frame shows another document. */
  committed(frame: Protocol.Page.Frame): void;
  /** The frame has another address, with or without another document. */
  moved(): void;
  changed(): void;
}

/** Tracks a tab's main frame from its events: which document it shows, and whether another is on its way. */
export class MainFrame {
  readonly navigations: NavigationCounter;
  id: string;
  /** The address of the present document. */
  url = 'about:blank';
  /** Counts the documents that it has shown. */
  documents = 0;
  /** Counts the changes of address within a document. */
  moves = 0;
  loading: boolean;
  /** Another document has been asked for, and could replace this one at any moment. */
  leaving = false;
  /** Whether a script has written the document, which it need never finish. */
  isWritten = false;
  readonly #listeners: Listeners;

  constructor(session: Session, id: string, loading: boolean, listeners: Listeners) {
    this.id = id;
    this.loading = loading;
    this.navigations = new NavigationCounter(session);
    this.#listeners = listeners;
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition, url }) => {
      // Other schemes, such as mailto:, may be handed to another program with no further event.
      if (frameId !== this.id || disposition !== 'currentTab' || !/^(https?|file):/.test(url)) return;
      this.#update({ loading: true, isWritten: false });
    });
    session.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
      if (frameId === this.id && !/samedocument/i.test(navigationType))
        this.#update({ leaving: true, isWritten: false });
    });
    session.on('Page.frameStartedLoading', ({ frameId }) => frameId === this.id && this.#update({ loading: true }));
    session.on('Page.frameStoppedLoading', ({ frameId }) => frameId === this.id && this.stopLoading());
    session.on('Page.frameNavigated', ({ frame }) => !frame.parentId && this.commit(frame));
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => frameId === this.id && this.#move(url));
    session.on('Page.documentOpened', ({ frame }) => !frame.parentId && this.#update({ isWritten: true }));
  }

  /** Whether it is loading a document that can be expected to finish. */
  get isUnfinished(): boolean {
    return this.loading && !this.isWritten;
  }

  stopLoading(): void {
    this.#update({ loading: false, leaving: false });
  }

  commit(frame: Protocol.Page.Frame): void {
    this.id = frame.id;
    this.url = frame.url + (frame.urlFragment ?? '');
    this.documents++;
    this.navigations.newDocument();
    this.#listeners.moved();
    this.#listeners.committed(frame);
    this.#update({ leaving: false, isWritten: false });
  }

  #move(url: string): void {
    this.navigations.sameDocument(url !== this.url);
    this.url = url;
    this.#listeners.moved();
    this.#update({ moves: this.moves + 1 });
  }

  #update(changes: Partial<MainFrame>): void {
    Object.assign(this, changes);
    this.#listeners.changed();
  }
}
