import type { Connection } from '@computer-exec/browser';
import { ComputerUseError, type DriverGrant, Echoes } from '@computer-exec/program-api';
import { Listeners, onAbort, quote } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import { holdsWithin } from '../common/waiting.ts';
import { Downloads } from '../downloads/downloads.ts';
import type { Staging } from '../downloads/staging.ts';
import { forgetSecrets } from '../tab/isolated-world.ts';
import { LOAD_MS } from '../tab/settling.ts';
import { isInUse } from '../tab/shared.ts';
import { type PageDialog, type Popup, Tab } from '../tab/tab.ts';
import { followArrival } from './arrival.ts';
import { holdDocuments } from './first-requests.ts';
import { Popups } from './popups.ts';
import { RunningAction } from './running-action.ts';
import { blockIfStopped } from './shared-process.ts';
import { createWindow, type Window } from './window.ts';

const MAX_WINDOWS = 50;

/** Whether it is still loading a page that an action sent it to. Of a page outside, only the origin is waited for. */
const isLoading = ({ tab }: Window) =>
  tab.navigated.has(tab.frameId) &&
  (tab.main.leaving || (tab.main.isUnfinished && (tab.inScope || tab.main.documents === 0)));

/** A driver's first tab and those that granted pages have opened, and which of them is read and acted on. */
export class Windows {
  readonly first: Window;
  readonly downloads: Downloads;
  readonly running = new RunningAction();
  readonly #connection: Connection;
  readonly #popups = new Popups(() => this.#changes.emit());
  readonly #changes = new Listeners<void>();
  #all: Window[] = [];
  #current: Window;
  /** The tab that is known to be in front of our others. */
  #front: Window | undefined;
  #lastId = 0;
  /** The new tabs that are being attached to, by their targets. */
  readonly #attaching = new Map<string, Promise<unknown>>();
  /** Those that have been attached to, and have not yet said where they are. */
  readonly #starting = new Set<Window>();
  /** When the wait for other windows to load ends. */
  #deadline = 0;
  #telling: Promise<unknown> = Promise.resolve();

  constructor(connection: Connection, tab: Tab, staging?: Staging) {
    this.#connection = connection;
    this.downloads = new Downloads(connection.browser, staging, tab.shared);
    this.first = this.#add(tab);
    this.#current = this.first;
    this.#front = this.first;
    connection.browser.on('Target.targetCreated', ({ targetInfo }) => this.#consider(targetInfo));
    if (tab.shared.launched)
      holdDocuments(connection.browser, {
        whenWatched: (frameId) => this.#attaching.get(frameId),
        openerOf: (frameId) =>
          this.#all.find(({ tab }) => tab.id === frameId && tab.main.documents === 0)?.opener?.tab.prompts,
      });
    // This tells us of tabs, and attaches to none.
    connection.browser
      .send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] })
      .catch(() => {});
  }

  /** Those that are open, oldest first. */
  get all(): readonly Window[] {
    return this.#all;
  }

  /** Once the first window has gone, so have the others as far as a script is concerned. */
  get current(): Window {
    return this.first.tab.loss ? this.first : this.#current;
  }

  /** The windows to which an action's work in this one can pass. */
  relativesOf(window: Window): Window[] {
    return this.#all.filter((other) => other === window.opener || other.opener === window);
  }

  named(id: string): Window {
    this.first.tab.assertPresent();
    const window = this.#all.find((one) => one.id === id);
    if (window) return window;
    const ids = this.#all.map((one) => one.id).join(', ');
    throw new ComputerUseError('not_found', `No open window has the id ${quote(id)}. The ids are: ${ids}.`);
  }

  switchTo(window: Window): void {
    if (window !== this.#current) window.tab.main.navigations.renew();
    this.#current = window;
  }

  /** A tab behind one that it opened is drawn once a second. But to raise it would dismiss that one's dialog. */
  async raise(window: Window, beforePrepare: () => void): Promise<void> {
    if (window === this.#front || this.#all.some(({ tab }) => tab.dialog)) return;
    beforePrepare();
    this.#front = window;
    await window.tab.browser.send('Target.activateTarget', { targetId: window.tab.id }).catch(() => {});
  }

  /** Each grant starts on the first window. */
  use(grant: DriverGrant): void {
    const { shared } = this.first.tab;
    const set = (now: DriverGrant | undefined) => {
      shared.grant = now;
      shared.echoes = new Echoes(now?.hidden);
      this.downloads.use(now);
      void this.setAttended(!now);
      this.switchTo(this.first);
      for (const { tab, dialogs, opener } of this.#all) {
        dialogs.forgetAnswers();
        if (!now) forgetSecrets(tab);
        tab.interception.setEnabled(isInUse(shared));
        if (opener && !isInUse(shared)) this.running.after(() => tab.detach());
      }
    };
    set(grant);
    onAbort(grant.signal, () => shared.grant === grant && set(undefined));
  }

  /** Leaves the browser's prompts to the person, or has the pages decline them. Resolves once they have been told. */
  setAttended(isAttended: boolean): Promise<unknown> {
    const { shared } = this.first.tab;
    if (!shared.headless && shared.isAttended !== isAttended) {
      shared.isAttended = isAttended;
      this.#telling = Promise.all(this.#all.map(({ tab }) => tab.prompts.update()));
    }
    return this.#telling;
  }

  /** Call when an action may have opened a window, or sent one to another page. */
  restartClock(): void {
    this.#deadline = performance.now() + LOAD_MS;
  }

  /** The current window, once the latest action's work has ended. That work may close it, and go on in its opener. */
  settled(signal: AbortSignal, maxWaitMs = Number.POSITIVE_INFINITY): Promise<Window> {
    return this.first.tab.shared.waiting.during(() => this.#settled(signal, maxWaitMs));
  }

  async #settled(signal: AbortSignal, maxWaitMs: number): Promise<Window> {
    const limit = performance.now() + maxWaitMs;
    for (;;) {
      const window = this.current;
      if (this.#starting.has(window)) await this.#untilArrived(signal, Number.POSITIVE_INFINITY);
      await window.settling.wait(signal, maxWaitMs);
      await this.#untilArrived(signal, limit - performance.now());
      await this.downloads.work.wait(signal, limit - performance.now());
      if (window === this.current) return window;
    }
  }

  /** Waits for the windows that have been asked for to appear, and for all but the current one to load. */
  async #untilArrived(signal: AbortSignal, maxWaitMs: number): Promise<void> {
    const isArriving = (one: Window) =>
      !one.tab.dialog && (this.#starting.has(one) || (one !== this.current && isLoading(one)));
    const isDone = () =>
      this.current.tab.dialog !== undefined ||
      this.first.tab.loss !== undefined ||
      (!this.#popups.areExpected && this.#attaching.size === 0 && !this.#all.some(isArriving));
    const ms = Math.min(maxWaitMs, this.#deadline - performance.now());
    if (ms <= 0 || isDone()) return;
    const hasEnded = await holdsWithin(this.#changes, isDone, ms, signal);
    if (ms === maxWaitMs || hasEnded) return;
    // A window that never loads is waited for once, and not after every action.
    for (const window of this.#all.filter(isArriving)) {
      this.#starting.delete(window);
      window.tab.navigated.clear();
    }
  }

  #consider(target: Protocol.Target.TargetInfo): void {
    const { targetId } = target;
    const popup = this.#popups.claim(target, this.#all);
    if (popup && this.#all.length + this.#attaching.size < MAX_WINDOWS)
      this.#attaching.set(targetId, this.#adopt(targetId, popup));
    else popup?.opener.tab.notices.add(`A window that the page opened is left out: ${MAX_WINDOWS} are open.`);
    this.#changes.emit();
  }

  async #adopt(targetId: string, popup: Popup & { opener: Window }): Promise<void> {
    const { opener } = popup;
    const { shared } = opener.tab;
    const { base } = opener.tab.address;
    const tab = await Tab.attach(this.#connection, targetId, shared, popup).catch(() => undefined);
    this.#attaching.delete(targetId);
    if (tab && isInUse(shared)) {
      tab.address.base = base;
      const window = this.#add(tab, opener);
      this.#starting.add(window);
      void followArrival(window).then(() => {
        this.#starting.delete(window);
        this.#changes.emit();
      });
    } else if (tab) tab.detach();
    else this.downloads.noteClosedEmpty(targetId, popup);
    this.#changes.emit();
  }

  #add(tab: Tab, opener?: Window): Window {
    const window = createWindow(`w${++this.#lastId}`, tab, opener);
    this.#setAll([...this.#all, window], tab);
    this.#front = undefined;
    this.downloads.follow(tab);
    if (opener) this.downloads.allowFor(tab);
    this.#popups.follow(window, () => window.settling.isOpen && this.restartClock());
    let known: PageDialog | undefined;
    const stop = tab.watch(() => {
      const { ownDialog } = tab;
      if (ownDialog && ownDialog !== known)
        for (const other of this.#all) if (other !== window) void blockIfStopped(other.tab, ownDialog);
      known = ownDialog;
      if (tab.loss && opener) {
        stop();
        this.#remove(window, opener);
      }
      this.#changes.emit();
    });
    return window;
  }

  #remove(window: Window, opener: Window): void {
    this.#setAll(
      this.#all.filter((other) => other !== window),
      window.tab,
    );
    if (window !== this.#current) return;
    let next = opener;
    while (next.opener && next.tab.loss) next = next.opener;
    this.switchTo(next);
    next.tab.notices.add(`The window ${window.id} ${window.tab.loss}, so ${next.id} is the current one again.`);
  }

  #setAll(all: Window[], { shared }: Tab): void {
    this.#all = all;
    shared.windowIds = all.map(({ id }) => id);
  }
}
