import { DEFAULT_SETTLE_MS } from '@computer-exec/program-api';
import { finishesWithin, quote, unlessAborted } from '@computer-exec/utils';
import { IsolatedWorld } from './isolated-world.ts';
import { Interruption, Operation } from './operation.ts';
import type { Tab } from './tab.ts';

/** A document is asked to wait for this long at a time, so that we know what for. */
const ROUND_MS = 250;
/** How much longer it may take to answer, before we go on without it. */
const SLACK_MS = 1_000;
const MAX_NAMED = 3;
/** These only keep a page that never finishes loading from holding up an action that was applied. */
export const LOAD_MS = 10_000;
const FRAME_LOAD_MS = 5_000;

/** Work is named by the page, so it is quoted unless it is plain words. */
export function describeWork(names: string[]): string {
  const phrases = [...new Set(names)].map((name) =>
    /^[a-z' ]{1,30}$/.test(name) ? name : `the request ${quote(name)}`,
  );
  const requestsFirst = phrases.toSorted((a, b) => Number(b.includes('"')) - Number(a.includes('"')));
  const more = phrases.length - MAX_NAMED;
  return [...requestsFirst.slice(0, MAX_NAMED), ...(more > 0 ? [`${more} more`] : [])].join(', ');
}

/** Waits until `done`, but for no longer than `ms`. */
export async function waitAtMost(tab: Tab, signal: AbortSignal, ms: number, done: () => boolean): Promise<void> {
  if (done()) return signal.throwIfAborted();
  let waiting = true;
  const over = tab.until(() => !waiting || done());
  try {
    await tab.shared.waiting.during(() => finishesWithin(unlessAborted(over, signal), ms));
  } finally {
    waiting = false;
  }
}

/** The same, but not while the tab is blocked or gone. */
export const waitUntil = (tab: Tab, signal: AbortSignal, ms: number, done: () => boolean): Promise<void> =>
  waitAtMost(tab, signal, ms, () => Boolean(tab.loss || tab.dialog) || done());

/** Waits for the tab and its frames to load whatever the action sent them to. Earlier loads are not waited for. */
export async function untilLoaded(tab: Tab, signal: AbortSignal, knownFrames: string[]): Promise<void> {
  await waitUntil(tab, signal, LOAD_MS, () => !tab.main.isUnfinished || !tab.navigated.has(tab.frameId));
  const isLoading = (id: string) => id !== tab.frameId && tab.navigated.has(id) && tab.frames.isLoading(id);
  await waitUntil(tab, signal, FRAME_LOAD_MS, () => tab.navigated.has(tab.frameId) || !knownFrames.some(isLoading));
}

/** The work that the latest action has started, in all of a tab's documents, and the wait for it to end. */
export class Settling {
  readonly #tab: Tab;
  #settleMs = DEFAULT_SETTLE_MS;
  #deadline = 0;
  #acting = false;
  /** Whether the work has been neither seen to end nor given up on. */
  #unsettled = false;
  /** The value of `requests.changes` at which the page last said that it had no work left. */
  #quietAt: number | undefined;
  #awaited: string[] = [];

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  /** Whether work that begins now is put down to an action. */
  get isOpen(): boolean {
    return this.#acting || this.#unsettled;
  }

  /** An action that answers a dialog `continues` the work of the one that opened it. */
  begin(settleMs = DEFAULT_SETTLE_MS, continues = false): void {
    this.#settleMs = settleMs;
    this.#acting = true;
    this.#tab.requests.forAction = true;
    if (continues) return;
    this.#unsettled = false;
    this.#tab.requests.supersede();
    this.#tab.navigated.clear();
  }

  /** Call with each input, and whenever else the action may have started work. */
  restartClock(): void {
    this.#unsettled = true;
    this.#quietAt = undefined;
    this.#deadline = performance.now() + this.#settleMs;
  }

  /** The action's document has just said that it has no work left. */
  noteQuiet(): void {
    if (this.#tab.readablePages.length === 1 && this.#tab.navigated.size === 0)
      this.#quietAt = this.#tab.requests.changes;
  }

  /** The time for a page to load is no part of that for it to settle. */
  end(): void {
    if (this.#tab.navigated.size > 0) this.restartClock();
    this.#acting = false;
    this.#tab.requests.forAction = this.isOpen;
  }

  /** Treats the first load as an action. What is still going on after the wait is background work. */
  async startUp(load: () => Promise<void>, signal = new AbortController().signal): Promise<void> {
    this.begin();
    await load();
    this.end();
    await this.wait(signal);
    this.begin();
    this.end();
    this.#tab.requests.dropAll();
    const forget = (operation: Operation) =>
      this.#worlds(operation).then((all) => Promise.all(all.map((world) => world.call('greet', true))));
    if (this.#tab.inScope)
      await finishesWithin(
        Operation.run(this.#tab, signal, forget).catch(() => {}),
        SLACK_MS,
      );
  }

  /** How long a frame that the action has loaded may still be waited for. */
  timeLeftFor(frameId: string): number {
    return this.#tab.navigated.has(frameId) ? Math.max(0, this.#deadline - performance.now()) : 0;
  }

  /** Resolves once the work has ended, its time is up, or `maxWaitMs` have passed. */
  async wait(signal: AbortSignal, maxWaitMs = Number.POSITIVE_INFINITY): Promise<void> {
    const tab = this.#tab;
    const limit = performance.now() + maxWaitMs;
    try {
      while (this.#unsettled && !tab.dialog && !tab.loss && tab.inScope) {
        const left = Math.min(this.#deadline, limit) - performance.now();
        if (left <= 0 && limit < this.#deadline) return;
        if (left <= 0 || (await this.#isQuiet(signal, left))) this.#unsettled = false;
      }
    } finally {
      this.#awaited = [];
      tab.requests.forAction = this.isOpen;
    }
  }

  /** What the latest action's work consists of, apart from what its documents know. */
  #outsidePages(): string[] {
    const tab = this.#tab;
    const loading = [...tab.navigated].filter((id) =>
      id === tab.frameId ? tab.main.isUnfinished : tab.frames.isLoading(id),
    );
    const documents = loading.map((id) => tab.requests.names('document', id)[0] ?? 'the loading of a page');
    return [...documents, ...tab.requests.names('latest')];
  }

  /** The same, with that of earlier actions. */
  unfinished(): string[] {
    return [...this.#outsidePages(), ...this.#tab.requests.names('earlier')];
  }

  /** For the message of a timeout. */
  waitingFor(): string | undefined {
    const tab = this.#tab;
    // The browser holds back every command while it fetches the next document.
    const names = tab.main.leaving ? tab.requests.names('document', tab.frameId) : [];
    const awaited =
      names.length > 0 ? names : this.#acting ? [...this.#outsidePages(), ...this.#awaited] : this.#awaited;
    return awaited.length > 0 ? describeWork(awaited) : undefined;
  }

  async #worlds(operation: Operation): Promise<IsolatedWorld[]> {
    await IsolatedWorld.of(operation, { id: this.#tab.frameId });
    return this.#tab.readablePages.map((page) => new IsolatedWorld(operation, page));
  }

  async #isQuiet(signal: AbortSignal, left: number): Promise<boolean> {
    const tab = this.#tab;
    const { changes } = tab.requests;
    const isIdle = () => this.#outsidePages().length === 0;
    if (!isIdle()) {
      this.#quietAt = undefined;
      this.#awaited = this.#outsidePages();
      await waitUntil(tab, signal, left, isIdle);
      return false;
    }
    if (this.#quietAt === changes) return true;
    const ms = Math.min(left, ROUND_MS);
    const asking = Operation.run(tab, signal, async (operation) => {
      const worlds = await this.#worlds(operation);
      return (await Promise.all(worlds.map((world) => world.call('settle', ms)))).flat();
    }).catch((error: unknown) => {
      signal.throwIfAborted();
      // Any other failure is left for the reading to report.
      return error instanceof Interruption ? ['the loading of a page'] : [];
    });
    if (!(await finishesWithin(asking, ms + SLACK_MS))) return false;
    this.#awaited = await asking;
    return this.#awaited.length === 0 && isIdle() && tab.requests.changes === changes;
  }
}
