import { ProtocolError } from '@computer-exec/browser';
import { ActionSteps, type StepRole } from '@computer-exec/driver-kit';
import { type ActionKind, type ActionRequest, ComputerUseError, type HeldSecret } from '@computer-exec/program-api';
import type { Frame } from '../tab/frame-tracker.ts';
import type { IsolatedWorld, Step } from '../tab/isolated-world.ts';
import { FrameGone, Interruption } from '../tab/operation.ts';
import type { Settling } from '../tab/settling.ts';
import type { Tab } from '../tab/tab.ts';

/** One action on a tab. Before each step it checks that the tab is still where the element was seen. */
export class Attempt {
  readonly steps: ActionSteps;
  readonly kind: ActionKind;
  readonly signal: AbortSignal;
  readonly secret: HeldSecret | undefined;
  readonly mayBeSecure: boolean;
  /** The element's frame, once its ref has been looked up. */
  frame: Frame | undefined;
  /** Set once the page has drawn its first answer to the last input: whether that was all its work. */
  quiet: boolean | undefined;
  /** Whether input that was held back counts as not sent, and so can be tried again. */
  readonly mayRetry: boolean;
  readonly settling: Settling;
  /** The documents in which a guard may be raised. */
  readonly guarded = new Set<IsolatedWorld>();
  readonly #tab: Tab;
  readonly #generation: string | undefined;
  readonly #documents: number;
  readonly #firstSteps: Step[] = [['beginWork', true]];

  constructor(tab: Tab, settling: Settling, request: ActionRequest, signal: AbortSignal) {
    this.steps = new ActionSteps(request, signal, {
      refusalFor: (error) => this.refusalFor(error),
      isAnswer: (error, acknowledged) => this.#isAnswer(error, acknowledged),
    });
    this.kind = request.action.kind;
    this.signal = signal;
    this.secret = request.secret;
    this.mayBeSecure = request.mayBeSecure === true;
    this.settling = settling;
    this.mayRetry = request.heldBack !== undefined;
    this.#tab = tab;
    this.#generation = request.generation;
    this.#documents = tab.main.documents;
  }

  /** What must precede the action's first call in its document. It shares that call's command. */
  takeFirstSteps(): Step[] {
    return this.#firstSteps.splice(0);
  }

  lowerGuards(): void {
    for (const world of this.guarded) void world.callDetached(['lowerGuard']);
    this.guarded.clear();
  }

  assertCurrent(): void {
    const { steps } = this;
    this.signal.throwIfAborted();
    this.#tab.assertInScope();
    if (this.#generation !== undefined && this.#generation !== this.#tab.main.navigations.generation) {
      const message = `The tab has navigated since the ${steps.name} was seen. Observe again.`;
      throw new ComputerUseError('stale_snapshot', message);
    }
    // Input goes to whichever document is there when it arrives, and the next one may be out of scope.
    if (this.#tab.main.leaving && !this.#tab.dialog) throw steps.refusal('is on a page that the tab is leaving');
    if (!this.frame) return;
    if (!this.#tab.frames.isCurrent(this.frame)) throw this.gone();
    if (this.#tab.frames.isLeaving(this.frame)) throw steps.refusal('is in a frame that is loading another page');
  }

  /** For scrolling, focusing or selecting on the action's behalf. That needs authority, but is not input. */
  approach<T>(step: () => Promise<T>): Promise<T> {
    this.assertCurrent();
    this.steps.approach();
    return step();
  }

  /** `input` must write its commands before it first waits. */
  send<T>(role: StepRole, input: () => Promise<T>): Promise<T> {
    return this.steps.input(role, (begin) => {
      if (!this.steps.sent) this.assertCurrent();
      begin();
      this.quiet = undefined;
      this.settling.restartClock();
      return input();
    });
  }

  /** A page that closes, navigates or opens a dialog in answer to input does so instead of acknowledging it. */
  #isAnswer(error: unknown, acknowledged: boolean): boolean {
    if (!(error instanceof Interruption || error instanceof ProtocolError)) return false;
    const { loss, dialog, main } = this.#tab;
    if (acknowledged || loss === 'was closed') return true;
    return !loss && (error instanceof FrameGone || dialog !== undefined || main.documents !== this.#documents);
  }

  refusalFor(error: unknown): ComputerUseError | undefined {
    this.assertCurrent();
    if (this.#tab.dialog) return this.steps.refusal('is behind a dialog. Observe, and answer the dialog first');
    return error instanceof ProtocolError || error instanceof Interruption ? this.gone() : undefined;
  }

  gone(): ComputerUseError {
    return this.steps.refusal('is no longer in the window. Observe again', 'stale_snapshot');
  }
}
