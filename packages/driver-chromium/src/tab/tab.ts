import { randomUUID } from 'node:crypto';
import { ComputerUseError } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';
import type { Connection, Session } from '../protocol/connection.ts';
import { type Frame, FrameTracker } from './frame-tracker.ts';
import { NavigationCounter } from './navigation-counter.ts';
import { Notices } from './notices.ts';
import { Requests } from './requests.ts';
import type { Scope } from './scope.ts';
import { installScripts } from './scripts.ts';

/** An `alert`, `confirm`, `prompt` or `beforeunload` question. The page answers no command while one is open. */
export type PageDialog = Protocol.Page.JavascriptDialogOpeningEvent;

type Loss = 'was closed' | 'crashed' | 'was disconnected';

/** What the driver keeps of one document, in which it has an isolated world. */
export interface PageDocument {
  readonly frame: Frame;
  readonly contextId: number;
  /** The object through which the page script is called. */
  readonly apiId: string;
  /** Can be false in a sandbox that forbids scripts. */
  readonly runsListeners: boolean;
  readonly sharesParentOrigin: boolean;
  /** What the page is told, and so which modifier it expects in shortcuts. */
  readonly isMac: boolean;
  /** Whether it was in scope and answering at the last reading. */
  readable: boolean;
  /** The held secrets that its page script has been given. */
  hidden?: readonly string[];
}

/** An untitled tab has its URL as its title. The query is removed, as it can hold form data such as a password. */
export function titleOf({ title, url }: Protocol.Target.TargetInfo): string {
  const [name = title] = title.split(/[?#]/, 1);
  const isAddress =
    /[?#]/.test(url) && name !== '' && (url.includes(name) || url.includes(encodeURI(name.toWellFormed())));
  return isAddress ? name : title;
}

/** Tracks one tab from its events: its URL, and whether it is loading, blocked by a dialog or gone. */
export class Tab {
  readonly id: string;
  readonly browser: Session;
  readonly session: Session;
  readonly scope: Scope;
  /** The present document of each frame that has been asked anything. */
  readonly pages = new Map<string, PageDocument>();
  readonly frames: FrameTracker;
  readonly navigations: NavigationCounter;
  readonly notices = new Notices();
  readonly requests = new Requests(() => this.#update({}));
  /** The frames that the latest action has sent to another document. */
  readonly navigated = new Set<string>();
  /** The values of the secrets that the present grant holds. */
  hidden: readonly string[] = [];
  frameId = '';
  /** The browser's major version. */
  browserVersion = 0;
  /** Counts the documents that the tab has shown. */
  documents = 0;
  loading = false;
  /** Another document has been asked for, and could replace this one at any moment. */
  leaving = false;
  dialog: PageDialog | undefined;
  loss: Loss | undefined;
  readonly #nonce = randomUUID().slice(0, 8);
  readonly #watchers = new Set<() => void>();
  #url = '';

  static async attach(connection: Connection, targetId: string, scope: Scope): Promise<Tab> {
    const { sessionId } = await connection.browser.send('Target.attachToTarget', { targetId, flatten: true });
    const tab = new Tab(connection, targetId, sessionId, scope);
    const [{ product }, , { frameTree }] = await Promise.all([
      tab.browser.send('Browser.getVersion'),
      tab.session.send('Page.enable', {}),
      tab.session.send('Page.getFrameTree'),
      tab.prepare(tab.session),
      tab.frames.follow(tab.session),
    ]);
    tab.browserVersion = Number(/\/(\d+)/.exec(product)?.[1] ?? 0);
    if (tab.documents === 0) tab.#commit(frameTree.frame);
    return tab;
  }

  private constructor(connection: Connection, id: string, sessionId: string, scope: Scope) {
    this.id = id;
    this.frameId = id;
    this.scope = scope;
    this.browser = connection.browser;
    this.session = connection.session(sessionId);
    this.navigations = new NavigationCounter(this.session);
    this.frames = new FrameTracker(connection, {
      attached: (remote) =>
        this.notices.follow(
          remote.session,
          () => this.inScope && (scope.covers(remote.url) || remote.url === 'about:srcdoc'),
        ),
      replaced: (frameId) => {
        this.pages.delete(frameId);
        this.requests.dropFrame(frameId);
      },
      navigating: (frameId, url) => {
        if (this.requests.forAction && (frameId === this.frameId || scope.covers(url))) this.navigated.add(frameId);
        else this.navigated.delete(frameId);
      },
      changed: () => this.#update({}),
    });
    this.notices.follow(this.session, () => this.inScope);
    connection.onClose(() => this.lose('was disconnected'));
    connection.onDetach(sessionId, () => this.lose('was closed'));
    this.session.on('Inspector.detached', () => this.lose('was closed'));
    this.session.on('Inspector.targetCrashed', () => this.lose('crashed'));
    this.session.on('Page.javascriptDialogOpening', (dialog) => this.#update({ dialog }));
    this.session.on('Page.javascriptDialogClosed', ({ result }) => {
      const stayed = this.dialog?.type === 'beforeunload' && !result;
      this.#update(stayed ? { dialog: undefined, leaving: false, loading: false } : { dialog: undefined });
    });
    this.#followNavigation();
  }

  get generation(): string {
    return `${this.#nonce}-${this.navigations.count}`;
  }

  get inScope(): boolean {
    return this.scope.covers(this.#url);
  }

  /** The documents that could be read, and are still there. */
  get readablePages(): PageDocument[] {
    return [...this.pages.values()].filter(({ frame, readable }) => readable && this.frames.isCurrent(frame));
  }

  /** Sets up the tab's own session, or that of a frame in another process once it is known to be in scope. */
  prepare(session: Session): Promise<unknown> {
    return Promise.all([
      // Without this a tab in the background gets no animation frames, and its fields no focus events.
      session.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      installScripts(session, this.scope),
      this.requests.follow(session),
    ]);
  }

  assertPresent(): void {
    if (this.loss) throw new ComputerUseError('target_lost', `The tab ${this.loss}. Ask for a grant on another one.`);
  }

  /** The error leaves out the tab's URL, which can hold a secret. */
  assertInScope(url = this.#url): void {
    this.assertPresent();
    if (this.scope.covers(url)) return;
    const where = url.startsWith('chrome-error:') ? 'shows an error page, not' : 'is on a page outside';
    const granted = this.scope.origins.join(', ');
    throw new ComputerUseError('outside_grant', `The tab ${where} ${granted}. Ask the person to bring it back.`);
  }

  lose(loss: Loss): void {
    this.#update({ loss: this.loss ?? loss });
  }

  /** Calls the watcher after every change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  until(condition: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition()) return;
        stop();
        resolve();
      };
      const stop = this.watch(check);
      check();
    });
  }

  #followNavigation(): void {
    const { session } = this;
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition, url }) => {
      // Other schemes, such as mailto:, may be handed to another program with no further event.
      if (frameId !== this.frameId || disposition !== 'currentTab' || !/^(https?|file):/.test(url)) return;
      this.#update({ loading: true });
    });
    session.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
      if (frameId === this.frameId && !/samedocument/i.test(navigationType)) this.#update({ leaving: true });
    });
    session.on('Page.frameStartedLoading', ({ frameId }) => {
      if (frameId === this.frameId) this.#update({ loading: true });
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      if (frameId === this.frameId) this.#update({ loading: false, leaving: false });
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (!frame.parentId) this.#commit(frame);
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      if (frameId !== this.frameId) return;
      this.navigations.sameDocument(url !== this.#url);
      this.#url = url;
    });
  }

  #commit(frame: Protocol.Page.Frame): void {
    this.#url = frame.url + (frame.urlFragment ?? '');
    this.navigations.newDocument();
    this.notices.clear();
    this.pages.clear();
    this.requests.dropAll(frame.loaderId);
    this.#update({ frameId: frame.id, documents: this.documents + 1, leaving: false, dialog: undefined });
  }

  #update(changes: Partial<Tab>): void {
    Object.assign(this, changes);
    for (const watcher of [...this.#watchers]) watcher();
  }
}
