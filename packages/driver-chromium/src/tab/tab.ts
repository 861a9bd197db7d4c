import type { Connection, Session } from '@computer-exec/browser';
import { ComputerUseError, type Echoes } from '@computer-exec/program-api';
import { Listeners } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import type { facts } from '../page/probe.ts';
import { Address } from './address.ts';
import { FileChoosers } from './file-choosers.ts';
import { FrameTracker, type RemoteFrame } from './frame-tracker.ts';
import { type Challenge, Interception } from './interception.ts';
import { Loads } from './loads.ts';
import { MainFrame } from './main-frame.ts';
import { Notices } from './notices.ts';
import type { PageDocument } from './page-document.ts';
import { Prompts } from './prompts.ts';
import { Requests } from './requests.ts';
import type { Scope } from './scope.ts';
import { installScripts, PROBE, WORLD_NAME } from './scripts.ts';
import { isInUse, type Shared } from './shared.ts';

/** An `alert`, `confirm`, `prompt` or `beforeunload` question. The page answers no command while one is open. */
export type PageDialog = Protocol.Page.JavascriptDialogOpeningEvent & { tab: Tab };

/** `inScope` says whether that session's page is granted just now. */
type SessionListener = (session: Session, inScope: () => boolean) => void;

type Loss = 'was closed' | 'crashed' | 'was disconnected';

/** A tab that a granted page has opened. */
export interface Popup {
  /** Whether its first, blank document has its opener's origin. */
  inheritsOrigin: boolean;
  /** Whether it was opened for an address, as opposed to blank. */
  hasAddress: boolean;
}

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
  readonly prompts: Prompts;
  readonly fileChoosers = new FileChoosers();
  /** These last until the next action or document. */
  readonly notices = new Notices();
  readonly requests = new Requests(
    (url) => this.scope.covers(url),
    () => this.changed(),
  );
  /** The frames that the latest action has sent to another document. */
  readonly navigated = new Set<string>();
  /** Told of each frame's session once it has been sent what `prepare` sends. */
  readonly prepared = new Listeners<Session>();
  ownDialog: PageDialog | undefined;
  /** Another tab's dialog, which blocks this one too since they share a process. */
  blockedBy: PageDialog | undefined;
  loss: Loss | undefined;
  /** Whether its first document began before our scripts were there. */
  startedUnwatched = false;
  readonly #sessionId: string;
  readonly #sessionListeners: SessionListener[] = [];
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
    this.prompts = new Prompts(shared, this.notices);
    this.frames = new FrameTracker(connection, {
      attached: (remote) => {
        for (const listener of this.#sessionListeners) this.#offer(remote, listener);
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
      declinesRedirect: (url) => this.prompts.declines(url),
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
    const replies = Promise.all([
      this.interception.follow(session),
      // Without this a tab in the background gets no animation frames, and its fields no focus events.
      session.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      installScripts(session, this.scope),
      this.prompts.prepare(session),
      this.requests.follow(session),
    ]);
    this.prepared.emit(session);
    return replies;
  }

  /** Calls the listener for the tab's own session, and for that of each frame in another process, now and later. */
  eachSession(listener: SessionListener): void {
    this.#sessionListeners.push(listener);
    listener(this.session, () => this.inScope);
    for (const remote of this.frames.remotes.values()) this.#offer(remote, listener);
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

  /** What the main frame's document says of itself. It changes nothing there, and so is safe outside the scope. */
  async probe(): Promise<typeof facts> {
    const { session, frameId } = this;
    const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: WORLD_NAME });
    const request = { expression: PROBE, contextId: world.executionContextId, returnByValue: true };
    return Object((await session.send('Runtime.evaluate', request)).result.value);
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
    const [, , , { frameTree }] = await Promise.all([
      session.send('Page.enable', {}),
      this.prepare(session),
      this.frames.follow(session),
      session.send('Page.getFrameTree'),
      this.eachSession((each, inScope) => {
        this.fileChoosers.follow(each, inScope);
        this.prompts.follow(each, inScope);
        this.address.frames.follow(each);
      }),
    ]);
    this.startedUnwatched = main.documents === 0 && frameTree.frame.url !== '';
    if (this.startedUnwatched) main.commit(frameTree.frame);
    if (!this.popup || main.documents === 0) return;
    await this.address.judged;
    // Its loading may have ended before we attached.
    const { documents } = main;
    const isLoaded = !this.inScope || (await this.probe()).isLoaded;
    if (isLoaded && documents === main.documents && !main.leaving) main.stopLoading();
  }

  #offer(remote: RemoteFrame, listener: SessionListener): void {
    listener(remote.session, () => this.inScope && (this.scope.covers(remote.url) || remote.url === 'about:srcdoc'));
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
    this.fileChoosers.notices.clear();
    this.pages.clear();
    this.requests.dropAll(loaderId);
  }
}
