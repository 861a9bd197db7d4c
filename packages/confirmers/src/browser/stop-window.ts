import type { ConfirmationRequest } from '@computer-exec/program-api';
import { messageOf, unlessAborted } from '@computer-exec/utils';
import { factsOf } from './facts.ts';
import { type BrowserWindowOptions, OwnWindow } from './window.ts';

const TITLE = 'computer-exec: an agent has control';

type Grant = ConfirmationRequest & { id: string; remainingMs: number };

/** A `LocalSession` or a `GrantSession`. */
export interface StoppableSession {
  view(): { grant?: Grant; awaitingConfirmation: boolean };
  subscribe(listener: () => unknown): () => void;
  stop(): void;
}

/** Keeps a window with a Stop button open for as long as a session has a grant. */
export class StopWindow {
  readonly #session: StoppableSession;
  readonly #options: BrowserWindowOptions;
  readonly #onError: (error: Error) => void;
  readonly #unsubscribe: () => void;
  /** The window in which the person has just said yes. */
  #inherited: OwnWindow | undefined;
  #shown: { grantId: string; ended: AbortController } | undefined;
  #windowsClosed: Promise<unknown> = Promise.resolve();

  constructor(session: StoppableSession, options: BrowserWindowOptions, onError: (error: Error) => void) {
    this.#session = session;
    this.#options = options;
    this.#onError = onError;
    this.#unsubscribe = session.subscribe(() => this.#follow(session.view()));
    this.#follow(session.view());
  }

  /** Takes over the window of a question that was allowed, if this session is waiting for an answer. */
  inherit(window: OwnWindow): boolean {
    if (this.#inherited || !this.#session.view().awaitingConfirmation) return false;
    this.#inherited = window;
    return true;
  }

  async close(): Promise<void> {
    this.#unsubscribe();
    this.#follow({ awaitingConfirmation: false });
    await this.#windowsClosed;
  }

  #follow({ grant, awaitingConfirmation }: ReturnType<StoppableSession['view']>): void {
    if (grant?.id !== this.#shown?.grantId) {
      this.#shown?.ended.abort();
      this.#shown = grant && { grantId: grant.id, ended: new AbortController() };
      if (grant && this.#shown) this.#track(this.#show(grant, this.#takeInherited(), this.#shown.ended.signal));
    }
    if (!awaitingConfirmation) this.#track(this.#takeInherited()?.close());
  }

  #takeInherited(): OwnWindow | undefined {
    const window = this.#inherited;
    this.#inherited = undefined;
    return window;
  }

  #track(closed: Promise<void> | undefined): void {
    this.#windowsClosed = Promise.allSettled([this.#windowsClosed, closed]).then(() => {});
  }

  async #show(grant: Grant, inherited: OwnWindow | undefined, ended: AbortSignal): Promise<void> {
    let window = inherited;
    try {
      window ??= await OwnWindow.open(this.#options, ended);
      const remainingMs = this.#session.view().grant?.remainingMs ?? 0;
      await unlessAborted(window.show({ kind: 'grant', title: TITLE, facts: factsOf(grant), remainingMs }), ended);
      if (!ended.aborted) this.#session.stop();
    } catch (cause) {
      if (!ended.aborted)
        this.#onError(new Error(`The Stop button could not be shown. ${messageOf(cause)}`, { cause }));
    } finally {
      await window?.close();
    }
  }
}
