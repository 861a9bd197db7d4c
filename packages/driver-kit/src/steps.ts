import {
  type ActionRequest,
  ComputerUseError,
  type ComputerUseErrorCode,
  describeElement,
  isComputerUseError,
  type UploadedFile,
} from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';

/** Input either only gets ready, as a click that opens a list does, or is what the action was asked to send. */
export type StepRole = 'prepare' | 'deliver';

/** What only a driver knows about its own errors. */
export interface PlatformRules {
  /** The refusal for an error with no code that came before any input. */
  refusalFor?(error: unknown): unknown;
  /**
   * Whether the error shows the window answering the delivered input, by closing, navigating or opening a dialog.
   * `acknowledged` says that the platform had already confirmed that input.
   */
  isAnswer?(error: unknown, acknowledged: boolean): boolean;
}

type Stage = 'preparing' | 'delivering' | 'delivered';

/**
 * The steps of one action, and the outcome that follows from them. All input goes through `input`.
 *
 * | The action ended                           | Outcome   |
 * | ------------------------------------------ | --------- |
 * | before any input                           | refused   |
 * | after preparing input, or during delivery  | uncertain |
 * | once delivered                             | applied   |
 */
export class ActionSteps {
  /** The element, for messages. */
  readonly name: string;
  readonly #request: ActionRequest;
  readonly #signal: AbortSignal;
  readonly #rules: PlatformRules;
  #inputs = 0;
  #stage: Stage = 'preparing';
  #stageBeforeInput: Stage = 'preparing';

  constructor(request: ActionRequest, signal: AbortSignal, rules: PlatformRules = {}) {
    this.name = request.element ? describeElement(request.element) : 'window';
    this.#request = request;
    this.#signal = signal;
    this.#rules = rules;
  }

  /** The files of an `upload`. */
  get files(): UploadedFile[] {
    if (this.#request.files) return this.#request.files;
    throw this.refusal('was given no files', 'invalid_action');
  }

  /** Whether any input has gone out. From then on, no error is a refusal. */
  get sent(): boolean {
    return this.#inputs > 0;
  }

  /** `reason` ends the sentence that begins with the element's name. */
  refusal(reason: string, code: ComputerUseErrorCode = 'not_actionable'): ComputerUseError {
    return new ComputerUseError(code, `The ${this.name} ${reason}.`);
  }

  /**
   * Call this before a step that is not input: scrolling into view, moving the pointer there, raising the window or
   * asking for the focus. It throws if the grant has ended.
   */
  approach(): void {
    this.#request.beforePrepare();
  }

  /**
   * Sends one input. `send` calls `begin` with no `await` between that and the input, lets its error through, and
   * resolves once the platform has acknowledged the input.
   */
  async input<T>(role: StepRole, send: (begin: () => void) => Promise<T>): Promise<T> {
    const result = await send(() => {
      this.#request.beforeSend();
      this.#inputs++;
      this.#stageBeforeInput = this.#stage;
      if (role === 'deliver') this.#stage = 'delivering';
    });
    if (role === 'deliver') this.#stage = 'delivered';
    return result;
  }

  /** The last input went out, but the element was not seen to take it. */
  notTaken(): void {
    this.#stage = this.#stageBeforeInput;
  }

  /** The last input is known to have been kept from the application, so it does not count. Throw the result. */
  heldBack(): ComputerUseError {
    this.notTaken();
    // A guard that cannot be told still counts the input as sent, and so must we.
    if (this.#request.heldBack) {
      this.#request.heldBack();
      this.#inputs--;
    }
    return this.refusal('gave way to another element at the last moment, so the input was held back', 'stale_snapshot');
  }

  /** Adds to the report of an applied action. */
  note(text: string): void {
    this.#request.note?.(text);
  }

  /** The element has been seen to be as the action wants it, so nothing is left to deliver. */
  done(): void {
    if (!this.sent) this.approach();
    this.#stage = 'delivered';
  }

  /** Runs the steps. Resolves if the action is applied, and otherwise rejects as a driver's `act` must. */
  async run(steps: () => Promise<void>): Promise<void> {
    try {
      await steps();
    } catch (error) {
      if (!this.sent) throw this.#refusalFor(error);
      if (isComputerUseError(error) && error.code === 'value_mismatch') throw error;
      if (!this.#isAppliedDespite(error)) throw this.#doubt(error);
      this.#stage = 'delivered';
    }
    if (this.#stage === 'delivered') return;
    const why = 'It left the window, or hid its value, before that could be done.';
    throw this.sent ? this.#doubt(new Error(why)) : this.refusal('changed before any input was sent', 'stale_snapshot');
  }

  #isAppliedDespite(error: unknown): boolean {
    if (this.#stage === 'preparing') return false;
    const acknowledged = this.#stage === 'delivered';
    if (this.#signal.aborted) return acknowledged && error === this.#signal.reason;
    return this.#rules.isAnswer?.(error, acknowledged) === true;
  }

  #refusalFor(error: unknown): unknown {
    // That code would say that a value was sent.
    if (isComputerUseError(error) && error.code === 'value_mismatch')
      return this.refusal('could not be given the value');
    if (isComputerUseError(error) || this.#signal.aborted) return error;
    return (
      this.#rules.refusalFor?.(error) ?? this.refusal(`could not be checked: ${messageOf(error).replace(/\.$/, '')}`)
    );
  }

  /** A new error, because the cause may carry a code that promises that nothing was sent. */
  #doubt(cause: unknown): Error {
    const { kind } = this.#request.action;
    const unfinished = (kind === 'set_value' || kind === 'type') && this.#stage === 'preparing';
    const what = unfinished
      ? `the ${kind === 'type' ? 'text' : 'value'} has not been entered in full`
      : 'its effect is not known';
    return new Error(`Input was sent to the ${this.name}, but ${what}. ${messageOf(cause)}`, { cause });
  }
}
