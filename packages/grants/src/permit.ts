import { type ActionRequest, ComputerUseError, isComputerUseError, isRefusal } from '@computer-exec/program-api';
import { messageOf, onAbort } from '@computer-exec/utils';

/** How long an action that is on its way has to be acknowledged once its grant has ended. */
const ACKNOWLEDGE_MS = 1000;
/** How long its driver then has to say how far it got. */
const REPORT_MS = 100;

const notSent = () => new ComputerUseError('skipped', 'The action was cancelled before it was sent.');

interface PermitOptions {
  /** Aborts, with the refusal as its reason, when the grant ends. */
  grant: AbortSignal;
  /** Looks at the clock, and throws that refusal if the grant has ended. */
  assertGranted(): void;
  cancel: AbortSignal | undefined;
  /** A driver that declares its actions calls `beforeSend` before every input. Only its signal stops any other. */
  declared: boolean;
  /** Called when the window may have changed. */
  onChange(): void;
}

/** One action's permission to send input. It counts what was sent, and so decides whether an error can be a refusal. */
export class Permit {
  readonly #options: PermitOptions;
  readonly #stopDriver = new AbortController();
  #inputs = 0;
  #asked = false;
  #answered = false;

  constructor(options: PermitOptions) {
    this.#options = options;
  }

  /** For the driver. Its reason is never a refusal, since drivers throw it back. */
  get signal(): AbortSignal {
    return this.#stopDriver.signal;
  }

  assertValid(): void {
    // What has been reported as refused must not go out afterwards.
    if (this.#answered) throw notSent();
    this.#options.assertGranted();
    if (this.signal.aborted) throw notSent();
  }

  /** Calls the driver, and turns what it says into what may be reported. */
  async use(act: (checks: Pick<ActionRequest, 'beforePrepare' | 'beforeSend' | 'heldBack'>) => Promise<void>) {
    const { onChange, declared } = this.#options;
    const beforePrepare = () => {
      this.assertValid();
      this.#asked = true;
    };
    const beforeSend = () => {
      beforePrepare();
      this.#inputs++;
      onChange();
    };
    const heldBack = () => {
      this.#inputs = Math.max(0, this.#inputs - 1);
    };
    this.assertValid();
    try {
      await act({ beforePrepare, beforeSend, ...(declared && { heldBack }) });
      // Such a driver could act without authority, so it fails on its first action and not on some unlucky one.
      if (!this.#asked) throw new Error('The driver did not call beforeSend.');
    } catch (error) {
      if (this.#inputs === 0 && isRefusal(error)) throw error;
      // A client's caller takes any code but a refusal's to mean that something may have been sent.
      if (this.#inputs === 0 && isComputerUseError(error) && error.code === 'observation_limit')
        throw new ComputerUseError('not_actionable', error.message, { cause: error });
      onChange();
      if (this.#inputs > 0 && isComputerUseError(error) && error.code === 'value_mismatch') throw error;
      // Once input has gone out, no error may pass for a refusal.
      throw new ComputerUseError('outcome_uncertain', messageOf(error), { cause: error });
    } finally {
      this.#answered = true;
    }
    onChange();
  }

  /** Waits for the action's reply, but not once it is certain that nothing will be sent, or for long after the grant. */
  async outcome(reply: Promise<void>): Promise<void> {
    const { grant, cancel, declared } = this.#options;
    const timers: NodeJS.Timeout[] = [];
    let stopWaiting: (reason: unknown) => void;
    const answer = new Promise<void>((resolve, reject) => {
      stopWaiting = reject;
      reply.then(resolve, reject);
    });
    const stopDriver = (why: string) => this.#stopDriver.abort(new ComputerUseError('cancelled', why));
    const onCancel = () => {
      stopDriver('The call was cancelled.');
      if (this.#inputs === 0) stopWaiting(notSent());
    };
    const onEnd = () => {
      const stop = () => stopDriver('The grant ended before the application answered.');
      if (this.#inputs === 0) {
        stop();
        return stopWaiting(grant.reason);
      }
      // A person who presses Stop must not see a driver type on.
      if (!declared && grant.reason.code === 'no_grant') stop();
      const giveUp = () => {
        const error = new ComputerUseError('outcome_uncertain', 'The grant ended before the application answered.');
        stopWaiting(Object.assign(error, { unsettled: reply }));
      };
      timers.push(
        setTimeout(() => {
          stop();
          timers.push(setTimeout(giveUp, REPORT_MS));
        }, ACKNOWLEDGE_MS),
      );
    };
    const stops = [onAbort(grant, onEnd), onAbort(cancel, onCancel)];
    try {
      await answer;
    } finally {
      for (const timer of timers) clearTimeout(timer);
      for (const stop of stops) stop();
    }
  }
}
