import {
  ComputerUseError,
  type DriverRequest,
  describeElement,
  isComputerUseError,
  messageOf,
} from '@computer-exec/program-api';
import { ProtocolError } from '../protocol/connection.ts';
import type { Frame } from '../tab/frame-tracker.ts';
import { FrameGone, Interruption } from '../tab/operation.ts';
import type { Tab } from '../tab/tab.ts';

/** Keeps track of how far one action got, and so decides what may be said of it. All input goes through `send`. */
export class Attempt {
  /** The element, for messages. */
  readonly name: string;
  /** The element's frame, once the last check has found it. */
  frame: Frame | undefined;
  readonly #tab: Tab;
  readonly #request: DriverRequest;
  readonly #signal: AbortSignal;
  readonly #documents: number;
  #progress: 'unsent' | 'sent' | 'acknowledged' = 'unsent';

  constructor(tab: Tab, request: DriverRequest, signal: AbortSignal) {
    this.name = describeElement(request.element);
    this.#tab = tab;
    this.#request = request;
    this.#signal = signal;
    this.#documents = tab.documents;
  }

  assertCurrent(): void {
    this.#signal.throwIfAborted();
    this.#tab.assertInScope();
    if (this.#request.generation !== this.#tab.generation) {
      throw new ComputerUseError(
        'stale_snapshot',
        `The tab has navigated since the ${this.name} was seen. Observe again.`,
      );
    }
    // Input goes to whichever document is there when it arrives, and the next one may be out of scope.
    if (this.#tab.leaving && !this.#tab.dialog) throw this.refusal('is on a page that the tab is leaving');
    if (!this.frame) return;
    if (!this.#tab.frames.isCurrent(this.frame)) throw this.#gone();
    if (this.#tab.frames.isLeaving(this.frame)) throw this.refusal('is in a frame that is loading another page');
  }

  refusal(reason: string): ComputerUseError {
    return new ComputerUseError('not_actionable', `The ${this.name} ${reason}.`);
  }

  /** For scrolling or focusing on the action's behalf: it needs authority, but the action can still be refused. */
  prepare<T>(step: () => Promise<T>): Promise<T> {
    this.assertCurrent();
    this.#request.beforePrepare();
    return step();
  }

  /** `input` must write its commands before it first waits. */
  async send(input: () => Promise<unknown>): Promise<void> {
    if (this.#progress === 'unsent') this.assertCurrent();
    this.#request.beforeSend();
    this.#progress = 'sent';
    await input();
    this.#progress = 'acknowledged';
  }

  /** Returns if the action counts as applied in spite of the error. Otherwise throws what the caller should hear. */
  judge(error: unknown): void {
    if (this.#progress === 'unsent') throw this.#whyUnsent(error);
    if (isComputerUseError(error) && error.code === 'value_mismatch') throw error;
    const { loss, dialog, documents } = this.#tab;
    const cutShort = error instanceof Interruption || error instanceof ProtocolError;
    // A page that closes, navigates or asks a question in answer to input does so instead of acknowledging it.
    const answered =
      loss === 'was closed' ||
      (!loss && (error instanceof FrameGone || dialog !== undefined || documents !== this.#documents));
    if (cutShort && !this.#signal.aborted && (answered || this.#progress === 'acknowledged')) return;
    // A new error, because the cause may carry a code that promises that nothing was sent.
    throw new Error(`Input was sent to the ${this.name}, but its effect is not known. ${messageOf(error)}`, {
      cause: error,
    });
  }

  #gone(): ComputerUseError {
    return new ComputerUseError('stale_snapshot', `The ${this.name} is no longer in the window. Observe again.`);
  }

  #whyUnsent(error: unknown): unknown {
    if (isComputerUseError(error)) return error;
    this.assertCurrent();
    if (this.#tab.dialog) return this.refusal('is behind a dialog. Observe, and answer the dialog first');
    if (error instanceof ProtocolError || error instanceof Interruption) return this.#gone();
    return this.refusal(`could not be checked: ${messageOf(error).replace(/\.$/, '')}`);
  }
}
