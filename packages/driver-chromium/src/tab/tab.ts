import { ComputerUseError, type Echoes } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';
import type { Connection, Session } from '../protocol/connection.ts';
import { Address } from './address.ts';
import { FrameTracker } from './frame-tracker.ts';
import { type Challenge, Interception } from './interception.ts';
import { Loads } from './loads.ts';
import { MainFrame } from './main-frame.ts';
import { Notices } from './notices.ts';
import { followOpenings, type Opening } from './openings.ts';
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

/** A document that a script writes was never fetched, and need never be finished. */
const IS_LOADED = `document.readyState === 'complete' || !performance.getEntriesByType('navigation')[0]?.name.includes('/')`;
const NOTHING: readonly string[] = [];

/** One tab: joins the parts that follow its events, and knows whether it is blocked by a dialog or gone. */
export class Tab {
  readonly id: string;
  readonly browser: Session;
  readonly session: Session;
  readonly scope: Scope;
  readonly shared: Shared;
  /** Absent for a driver's first tab. */
  readonly popup: Popup | undefined;
  /** Resolves once the tab has answered our first commands. */
  readonly ready: Promise<unknown>;
  /** The present document of each frame that has been asked anything. */
  readonly pages = new Map<string, PageDocument>();
  readonly main: MainFrame;
  readonly address: Address;
  readonly frames: FrameTracker;
  readonly loads: Loads;
  readonly interception: Interception;
  readonly notices = new Notices();
  readonly requests = new Requests(
    (url) => this.scope.covers(url),
    () => this.changed(),
  );
  /** The frames that the latest action has sent to another document. */
  readonly navigated = new Set<string>();
  /** The browser's major version. */
  browserVersion = 0;
  ownDialog: PageDialog | undefined;
  /** Another tab's dialog, which blocks this one too since they share a process. */
  blockedBy: PageDialog | undefined;
  loss: Loss | undefined;
  /** Whether its first document began before our scripts were there. */
  wasAhead = false;
  onOpening: (opening: Opening) => void = () => {};
  /** Is given the session of each frame in another process. */
  onRemote: (session: Session) => void = () => {};
  readonly #sessionId: string;
  readonly #watchers = new Set<() => void>();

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
    const changed = () => this.changed();
    this.shared = shared;
    this.#sessionId = sessionId;
    this.popup = popup;
    this.id = id;
    this.scope = scope;
    this.browser = connection.browser;
    this.session = connection.session(sessionId);
    this.address = new Address(this);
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
      beginUnseen: (name) => (popup && this.requests.forAction ? this.requests.beginUnseen(name) : undefined),
      objectionTo: (request) => this.loads.objectionTo(request),
      isOurs: ({ frameId, resourceType }) =>
        resourceType === 'Document'
          ? frameId === this.frameId || this.address.covers(this.main.url)
          : this.address.isGranted(frameId),
      changed,
    });
    connection.onDetach(
      sessionId,
      connection.onClose(() => this.lose('was disconnected')),
    );
    connection.onDetach(sessionId, () => this.lose('was closed'));
    this.session.on('Inspector.detached', () => this.lose('was closed'));
    this.session.on('Inspector.targetCrashed', () => this.lose('crashed'));
    this.#followDialogs();
    this.loads = new Loads(this.session, scope, (frameId) => frameId === this.frameId, changed);
    this.main = new MainFrame(this.session, id, popup !== undefined, {
      committed: (frame) => this.#beginDocument(frame),
      moved: () => this.address.noteMove(),
      changed,
    });
    this.session.on('Page.frameNavigated', ({ frame }) => !frame.parentId && this.interception.dropAll());
    this.ready = this.#start();
  }

  /** The values of the secrets that the present grant holds. */
  get hidden(): readonly string[] {
    return this.shared.grant?.hidden ?? NOTHING;
  }

  get echoes(): Echoes {
    return this.shared.echoes;
  }

  get frameId(): string {
    return this.main.id;
  }

  /** What stands between a script and the page, if anything does. */
  get dialog(): PageDialog | Challenge | undefined {
    return this.ownDialog ?? this.blockedBy ?? this.interception.challenge;
  }

  get inScope(): boolean {
    return this.address.covers(this.address.url);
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
    if (this.popup) throw new ComputerUseError('stale_snapshot', `The window ${this.loss}. Observe again.`);
    throw new ComputerUseError('target_lost', `The tab ${this.loss}. Ask for a grant on another one.`);
  }

  assertInScope(url = this.address.url): void {
    this.assertPresent();
    if (!this.address.covers(url)) throw this.address.refusal(url);
  }

  /** Asks the main frame something small, in our isolated world. */
  async evaluate(expression: string): Promise<unknown> {
    const { session, frameId } = this;
    const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: WORLD_NAME });
    return (await session.send('Runtime.evaluate', { expression, contextId: world.executionContextId })).result.value;
  }

  block(blockedBy: PageDialog | undefined): void {
    this.blockedBy = blockedBy;
    this.changed();
  }

  /** Leaves the tab as it is, and to itself. */
  detach(): void {
    this.lose('was disconnected');
    this.browser.send('Target.detachFromTarget', { sessionId: this.#sessionId }).catch(() => {});
  }

  lose(loss: Loss): void {
    this.loss ??= loss;
    this.changed();
  }

  /** Tells the watchers. */
  changed(): void {
    for (const watcher of [...this.#watchers]) watcher();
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

  async #start(): Promise<void> {
    const { session, main } = this;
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
    this.wasAhead = main.documents === 0 && frameTree.frame.url !== '';
    if (this.wasAhead) main.commit(frameTree.frame);
    if (!this.popup || main.documents === 0) return;
    await this.address.judged;
    // Its loading may have ended before we came.
    const { documents } = main;
    const isLoaded = !this.inScope || (await this.evaluate(IS_LOADED));
    if (isLoaded && documents === main.documents && !main.leaving) main.stopLoading();
  }

  /** For the tab's own session, and that of each frame in another process. */
  #follow(session: Session, inScope: () => boolean): void {
    this.notices.follow(session, inScope);
    this.address.frames.follow(session);
    const granted = { session: inScope, frame: (frameId: string) => this.address.isGranted(frameId) };
    followOpenings(session, granted, (opening) => this.onOpening(opening));
  }

  #followDialogs(): void {
    const { session } = this;
    session.on('Page.javascriptDialogOpening', (event) => {
      this.ownDialog = { ...event, tab: this };
      this.changed();
    });
    session.on('Page.javascriptDialogClosed', ({ result }) => {
      const stayed = this.ownDialog?.type === 'beforeunload' && !result;
      this.ownDialog = undefined;
      if (stayed) this.main.stopLoading();
      else this.changed();
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (!frame.parentId) this.ownDialog = undefined;
    });
  }

  #beginDocument({ url, loaderId }: Protocol.Page.Frame): void {
    this.address.noteDocument(url);
    this.notices.clear();
    this.pages.clear();
    this.requests.dropAll(loaderId);
  }
}
