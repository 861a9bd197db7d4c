import { randomUUID } from 'node:crypto';
import { ComputerUseError, type Echoes } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';
import type { Connection, Session } from '../protocol/connection.ts';
import { FrameAddresses } from './frame-addresses.ts';
import { FrameTracker } from './frame-tracker.ts';
import { type Challenge, Interception } from './interception.ts';
import { Loads } from './loads.ts';
import { NavigationCounter } from './navigation-counter.ts';
import { Notices } from './notices.ts';
import { followOpenings, type Opening } from './openings.ts';
import { outsideGrant } from './outside.ts';
import type { PageDocument } from './page-document.ts';
import { Requests } from './requests.ts';
import type { Scope } from './scope.ts';
import { installScripts, WORLD_NAME } from './scripts.ts';
import { isInUse, type Shared } from './shared.ts';

/** An `alert`, `confirm`, `prompt` or `beforeunload` question. The page answers no command while one is open. */
export type PageDialog = Protocol.Page.JavascriptDialogOpeningEvent & { tab: Tab };

type Loss = 'was closed' | 'crashed' | 'was disconnected';

/** A tab that a granted page has opened. */
export interface Popup {
  /** Whether its first, blank document has its opener's origin. */
  inheritsOrigin: boolean;
}

const BLANK = 'about:blank';
/** A document that a script writes was never fetched, and need never be finished. */
const IS_LOADED = `document.readyState === 'complete' || !performance.getEntriesByType('navigation')[0]?.name.includes('/')`;
const NOTHING: readonly string[] = [];

/** Tracks one tab from its events: its URL, and whether it is loading, blocked by a dialog or gone. */
export class Tab {
  readonly id: string;
  readonly browser: Session;
  readonly session: Session;
  readonly scope: Scope;
  readonly shared: Shared;
  /** Resolves once the tab has answered our first commands. */
  readonly ready: Promise<unknown>;
  /** The present document of each frame that has been asked anything. */
  readonly pages = new Map<string, PageDocument>();
  readonly frames: FrameTracker;
  readonly navigations: NavigationCounter;
  readonly loads: Loads;
  readonly interception: Interception;
  readonly notices = new Notices();
  readonly requests = new Requests(
    (url) => this.scope.covers(url),
    () => this.#update({}),
  );
  /** The frames that the latest action has sent to another document. */
  readonly navigated = new Set<string>();
  frameId = '';
  /** The browser's major version. */
  browserVersion = 0;
  /** Counts the documents that the tab has shown. */
  documents = 0;
  /** Counts the changes of address within a document. */
  moves = 0;
  loading = false;
  /** Another document has been asked for, and could replace this one at any moment. */
  leaving = false;
  ownDialog: PageDialog | undefined;
  /** Another tab's dialog, which blocks this one too since they share a process. */
  blockedBy: PageDialog | undefined;
  loss: Loss | undefined;
  /** What a relative address is resolved against: the last one in scope. */
  base: string | undefined;
  /** Whether a script has written the document, which it need never finish. */
  isWritten = false;
  /** Whether its first document began before our scripts were there. */
  wasAhead = false;
  onOpening: (opening: Opening) => void = () => {};
  /** Is given the session of each frame in another process. */
  onRemote: (session: Session) => void = () => {};
  readonly #sessionId: string;
  readonly #isPopup: boolean;
  readonly #addresses: FrameAddresses;
  readonly #watchers = new Set<() => void>();
  #nonce = randomUUID().slice(0, 8);
  #url = BLANK;
  /** Whether the document is a blank one with a granted origin. Only a popup's can be. */
  #isBlankInScope = false;
  #blankChecked: Promise<unknown> | undefined;

  /** A popup may be loading or blocked, so it is returned before it is `ready`. */
  static async attach(connection: Connection, targetId: string, shared: Shared, popup?: Popup): Promise<Tab> {
    const { sessionId } = await connection.browser.send('Target.attachToTarget', { targetId, flatten: true });
    const tab = new Tab(connection, targetId, sessionId, shared, popup);
    if (popup) tab.ready.catch(() => {});
    else await tab.ready;
    return tab;
  }

  private constructor(connection: Connection, id: string, sessionId: string, shared: Shared, popup?: Popup) {
    const { scope } = shared;
    const changed = () => this.#update({});
    this.shared = shared;
    this.#sessionId = sessionId;
    this.#isPopup = popup !== undefined;
    this.#isBlankInScope = popup?.inheritsOrigin === true;
    this.loading = this.#isPopup;
    this.#addresses = new FrameAddresses(scope);
    this.id = id;
    this.frameId = id;
    this.scope = scope;
    this.browser = connection.browser;
    this.session = connection.session(sessionId);
    this.navigations = new NavigationCounter(this.session);
    this.frames = new FrameTracker(connection, {
      attached: (remote) => {
        const inScope = () => this.inScope && (scope.covers(remote.url) || remote.url === 'about:srcdoc');
        this.#follow(remote.session, inScope);
        this.onRemote(remote.session);
      },
      replaced: (frameId) => {
        this.pages.delete(frameId);
        this.requests.dropFrame(frameId);
      },
      navigating: (frameId, url) => {
        if (this.requests.forAction && (frameId === this.frameId || scope.covers(url))) this.navigated.add(frameId);
        else this.navigated.delete(frameId);
      },
      changed,
    });
    this.interception = new Interception(scope, isInUse(shared), {
      beginUnseen: (name) => (this.#isPopup && this.requests.forAction ? this.requests.beginUnseen(name) : undefined),
      objectionTo: (request) => this.loads.objectionTo(request),
      isOurs: ({ frameId, resourceType }) =>
        resourceType === 'Document' ? frameId === this.frameId || this.#covers(this.#url) : this.isGranted(frameId),
      changed,
    });
    connection.onDetach(
      sessionId,
      connection.onClose(() => this.lose('was disconnected')),
    );
    connection.onDetach(sessionId, () => this.lose('was closed'));
    this.session.on('Inspector.detached', () => this.lose('was closed'));
    this.session.on('Inspector.targetCrashed', () => this.lose('crashed'));
    this.session.on('Page.javascriptDialogOpening', (event) => this.#update({ ownDialog: { ...event, tab: this } }));
    this.session.on('Page.javascriptDialogClosed', ({ result }) => {
      const stayed = this.ownDialog?.type === 'beforeunload' && !result;
      this.#update({ ownDialog: undefined, ...(stayed && { leaving: false, loading: false }) });
    });
    this.loads = new Loads(this.session, scope, (frameId) => frameId === this.frameId, changed);
    this.#followNavigation();
    this.ready = this.#start();
  }

  /** The values of the secrets that the present grant holds. */
  get hidden(): readonly string[] {
    return this.shared.grant?.hidden ?? NOTHING;
  }

  get echoes(): Echoes {
    return this.shared.echoes;
  }

  get generation(): string {
    return `${this.#nonce}-${this.navigations.count}`;
  }

  /** What stands between a script and the page, if anything does. */
  get dialog(): PageDialog | Challenge | undefined {
    return this.ownDialog ?? this.blockedBy ?? this.interception.challenge;
  }

  /** It can hold a secret, and can be outside the scope. */
  get url(): string {
    const { dialog, ownDialog, frameId } = this;
    // A tab that waits to sign in is at the address that asks. A new one may open a dialog before it says where it is.
    if (dialog?.type === 'authentication' && dialog.loads === frameId) return dialog.url;
    return this.documents === 0 && ownDialog?.frameId === frameId ? ownDialog.url : this.#url;
  }

  get inScope(): boolean {
    return this.#covers(this.url);
  }

  get showsError(): boolean {
    return this.url.startsWith('chrome-error:');
  }

  /** Whether the frame shows a granted page, and so do all those around it. */
  isGranted(frameId: string): boolean {
    return this.#covers(this.#url) && this.#addresses.areCovered(frameId, this.frameId);
  }

  /** The documents that could be read, and are still there. */
  get readablePages(): PageDocument[] {
    return [...this.pages.values()].filter(({ frame, readable }) => readable && this.frames.isCurrent(frame));
  }

  /** Sets up the tab's own session, or that of a frame in another process once it is known to be in scope. */
  prepare(session: Session): Promise<unknown> {
    return Promise.all([
      this.interception.follow(session),
      // Without this a tab in the background gets no animation frames, and its fields no focus events.
      session.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      installScripts(session, this.scope),
      this.requests.follow(session),
    ]);
  }

  assertPresent(): void {
    if (!this.loss) return;
    if (this.#isPopup) throw new ComputerUseError('stale_snapshot', `The window ${this.loss}. Observe again.`);
    throw new ComputerUseError('target_lost', `The tab ${this.loss}. Ask for a grant on another one.`);
  }

  assertInScope(url = this.url): void {
    this.assertPresent();
    if (this.#covers(url)) return;
    throw outsideGrant(this.shared, {
      showsError: url.startsWith('chrome-error:'),
      failure: this.loads.shown?.failure,
      hasLoaded: this.documents > 0,
    });
  }

  /** Asks the main frame something small, in our isolated world. */
  async evaluate(expression: string): Promise<unknown> {
    const { session, frameId } = this;
    const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: WORLD_NAME });
    return (await session.send('Runtime.evaluate', { expression, contextId: world.executionContextId })).result.value;
  }

  /** Ends the tab's snapshots, as a navigation does. */
  renew(): void {
    this.#nonce = randomUUID().slice(0, 8);
  }

  block(blockedBy: PageDialog | undefined): void {
    this.#update({ blockedBy });
  }

  /** Leaves the tab as it is, and to itself. */
  detach(): void {
    this.lose('was disconnected');
    this.browser.send('Target.detachFromTarget', { sessionId: this.#sessionId }).catch(() => {});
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

  #covers(url: string): boolean {
    if (this.scope.covers(url)) return true;
    // Until a new tab has said where it is, only a dialog shows that it is still blank.
    return (
      this.#isBlankInScope && url.split('#', 1)[0] === BLANK && (this.documents > 0 || this.ownDialog !== undefined)
    );
  }

  async #start(): Promise<void> {
    const { session } = this;
    // A popup is already on its way to its page, so what must come before that page is sent first.
    const [, , , { frameTree }, { product }] = await Promise.all([
      session.send('Page.enable', {}),
      this.prepare(session),
      this.frames.follow(session),
      session.send('Page.getFrameTree'),
      this.browser.send('Browser.getVersion'),
      this.#follow(session, () => this.inScope),
    ]);
    this.browserVersion = Number(/\/(\d+)/.exec(product)?.[1] ?? 0);
    this.wasAhead = this.documents === 0 && frameTree.frame.url !== '';
    if (this.wasAhead) this.#commit(frameTree.frame);
    if (!this.#isPopup || this.documents === 0) return;
    await this.#blankChecked;
    // Its loading may have ended before we came.
    const { documents } = this;
    const isLoaded = !this.inScope || (await this.evaluate(IS_LOADED));
    if (isLoaded && documents === this.documents && !this.leaving) this.#update({ loading: false });
  }

  /** A blank document has the origin of the page that asked for it, which no event gives. */
  async #checkBlank(): Promise<void> {
    const { documents, scope } = this;
    const origin = String(await this.evaluate('origin').catch(() => ''));
    if (documents !== this.documents) return;
    this.#isBlankInScope =
      origin === 'file://' ? scope.origins.some((own) => own.startsWith(origin)) : scope.covers(origin);
    this.#update({});
  }

  /** For the tab's own session, and that of each frame in another process. */
  #follow(session: Session, inScope: () => boolean): void {
    this.notices.follow(session, inScope);
    this.#addresses.follow(session);
    const granted = { session: inScope, frame: (frameId: string) => this.isGranted(frameId) };
    followOpenings(session, granted, (opening) => this.onOpening(opening));
  }

  #followNavigation(): void {
    const { session } = this;
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition, url }) => {
      // Other schemes, such as mailto:, may be handed to another program with no further event.
      if (frameId !== this.frameId || disposition !== 'currentTab' || !/^(https?|file):/.test(url)) return;
      this.#update({ loading: true, isWritten: false });
    });
    session.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
      if (frameId === this.frameId && !/samedocument/i.test(navigationType))
        this.#update({ leaving: true, isWritten: false });
    });
    session.on('Page.frameStartedLoading', ({ frameId }) => {
      if (frameId === this.frameId) this.#update({ loading: true });
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      if (frameId === this.frameId) this.#update({ loading: false, leaving: false });
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      this.ownDialog = undefined;
      this.#commit(frame);
      this.interception.dropAll();
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      if (frameId !== this.frameId) return;
      this.navigations.sameDocument(url !== this.#url);
      this.#locate(url);
      this.#update({ moves: this.moves + 1 });
    });
    session.on('Page.documentOpened', ({ frame }) => {
      if (!frame.parentId) this.#update({ isWritten: true });
    });
  }

  #locate(url: string): void {
    this.#url = url;
    if (/^(https?|file):/.test(url) && this.scope.covers(url)) this.base = url;
  }

  #commit(frame: Protocol.Page.Frame): void {
    this.#locate(frame.url + (frame.urlFragment ?? ''));
    this.#isBlankInScope = false;
    this.isWritten = false;
    this.navigations.newDocument();
    this.notices.clear();
    this.pages.clear();
    this.requests.dropAll(frame.loaderId);
    this.#update({ frameId: frame.id, documents: this.documents + 1, leaving: false });
    if (this.#isPopup && frame.url === BLANK) this.#blankChecked = this.#checkBlank();
  }

  #update(changes: Partial<Tab>): void {
    Object.assign(this, changes);
    for (const watcher of [...this.#watchers]) watcher();
  }
}
