import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  assertStillActionable,
  type ComputerUseDriver,
  ComputerUseError,
  type ComputerUseObservation,
  concealSecrets,
  type DriverSnapshot,
  isComputerUseError,
  isRefusal,
  messageOf,
  onAbort,
  parseAction,
  parseDriverSnapshot,
  parseObservationOptions,
  parseScreenshot,
  quote,
  type ReadingHints,
  type SnapshotAction,
  selectElements,
  unlessAborted,
} from '@computer-exec/program-api';
import { Snapshots } from './snapshots.ts';

const CHANGING_KINDS = ['press', 'set_value', 'press_key'];
/** How long a driver has to say what became of an action once its grant has ended. */
const LAST_ANSWER_MS = 1000;
/** Checking and then recording more elements than this, with no break between, would hold the host up. */
const LARGE_WINDOW = 5000;

/** Each driver's latest action. The next one waits for it, under a later grant too. */
const lastAction = new WeakMap<ComputerUseDriver, Promise<unknown>>();

const notSent = () => new ComputerUseError('skipped', 'The action was cancelled before it was sent.');

/** One grant's hold on its driver. Every operation passes its checks of authority and of snapshot currency. */
export class Guard {
  readonly grantId: string;
  readonly #driver: ComputerUseDriver;
  readonly #refresh: () => void;
  readonly #snapshots = new Snapshots();
  readonly #ended = new AbortController();

  /** `refresh` looks at the clock, and calls `end` before it returns if the grant has run out. */
  constructor(grantId: string, driver: ComputerUseDriver, refresh: () => void) {
    this.grantId = grantId;
    this.#driver = driver;
    this.#refresh = refresh;
    setMaxListeners(0, this.signal);
  }

  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  end(refusal: ComputerUseError): void {
    this.#ended.abort(refusal);
  }

  async observe(cancel: AbortSignal | undefined, given: unknown): Promise<ComputerUseObservation> {
    this.#assertGranted();
    const { forTarget, ...rest }: ReadingHints = Object(given);
    const options = parseObservationOptions(forTarget === undefined ? given : rest);
    return this.#abortable(cancel, async (signal) => {
      try {
        const { changes } = this.#snapshots;
        const snapshot = await this.#read(signal, { forTarget: forTarget === true });
        // Before the screenshot, or a slow one could bring back a page that the window has since left.
        const snapshotId = this.#snapshots.add(snapshot, changes);
        const screenshot =
          options.includeScreenshot && parseScreenshot(await unlessAborted(this.#driver.screenshot(signal), signal));
        // What was read as the grant ended is not handed out.
        this.#assertGranted();
        const { generation: targetGeneration, ...content } = snapshot;
        return selectElements(
          { runId: this.grantId, snapshotId, targetGeneration, ...content, ...(screenshot && { screenshot }) },
          options,
        );
      } catch (error) {
        this.#assertGranted();
        throw error;
      }
    });
  }

  async act(given: unknown, cancel: AbortSignal | undefined): Promise<{ applied: true }> {
    this.#assertGranted();
    const action = parseAction(given);
    if ('target' in action)
      throw new ComputerUseError(
        'invalid_action',
        'A client takes snapshotId and elementRef. To act on a target, use runner.act.',
      );
    return this.#abortable(cancel, async (signal) => {
      const progress = { sent: false };
      const earlier = lastAction.get(this.#driver);
      const reply = Promise.resolve(earlier).then(() => this.#perform(action, progress, signal));
      lastAction.set(
        this.#driver,
        reply.catch(() => {}),
      );
      try {
        await unlessAborted(reply, signal);
      } catch (error) {
        if (!signal.aborted) throw error;
        // From here on beforeSend throws, so what has not been sent never will be.
        if (!progress.sent) throw this.signal.aborted ? this.signal.reason : notSent();
        await this.#lastAnswer(reply);
      }
      return { applied: true };
    });
  }

  async #perform(
    { snapshotId, elementRef, ...action }: SnapshotAction,
    progress: { sent: boolean },
    signal: AbortSignal,
  ): Promise<void> {
    const assertMaySend = () => {
      this.#assertGranted();
      if (signal.aborted) throw notSent();
    };
    assertMaySend();
    const { element, generation, needsComparing } = this.#snapshots.recall(snapshotId, elementRef);
    if (needsComparing) this.#snapshots.compare(snapshotId, await this.#readBeforeActing(signal));
    assertStillActionable(element, element);
    const noteChange = () => CHANGING_KINDS.includes(action.kind) && this.#snapshots.noteChange();
    let asked = false;
    let answered = false;
    const beforePrepare = () => {
      // What has been reported as refused must not go out afterwards.
      if (answered) throw notSent();
      assertMaySend();
      asked = true;
    };
    const beforeSend = () => {
      beforePrepare();
      progress.sent = true;
      noteChange();
    };

    assertMaySend();
    try {
      await this.#driver.act({ action, element, generation, beforePrepare, beforeSend }, signal);
      // Such a driver could act without authority, so it fails on its first action and not on some unlucky one.
      if (!asked) throw new Error('The driver did not call beforeSend.');
    } catch (error) {
      if (!progress.sent && isRefusal(error)) throw error;
      noteChange();
      if (progress.sent && isComputerUseError(error) && error.code === 'value_mismatch') throw error;
      // Once input has gone out, no error may pass for a refusal.
      throw new ComputerUseError('outcome_uncertain', messageOf(error), { cause: error });
    } finally {
      answered = true;
    }
    noteChange();
  }

  /** Waits for the reply to an action that was sent, but only briefly once the grant has ended. */
  #lastAnswer(reply: Promise<void>): Promise<void> {
    const patience = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const stopListening = onAbort(this.signal, () => {
      const error = new ComputerUseError('outcome_uncertain', 'The grant ended before the application answered.');
      timer = setTimeout(() => patience.abort(Object.assign(error, { unsettled: reply })), LAST_ANSWER_MS);
    });
    return unlessAborted(reply, patience.signal).finally(() => {
      clearTimeout(timer);
      stopListening();
    });
  }

  async #read(signal: AbortSignal, hints?: ReadingHints): Promise<DriverSnapshot> {
    signal.throwIfAborted();
    const snapshot = parseDriverSnapshot(await unlessAborted(this.#driver.observe(signal, hints), signal));
    if (snapshot.elements.length > LARGE_WINDOW) await sleep(0);
    return { ...snapshot, elements: concealSecrets(snapshot.elements) };
  }

  /** Nothing has been sent yet, so whatever goes wrong here is a refusal. */
  #readBeforeActing(signal: AbortSignal): Promise<DriverSnapshot> {
    return this.#read(signal).catch((cause: unknown) => {
      if (isRefusal(cause)) throw cause;
      throw new ComputerUseError(
        'stale_snapshot',
        `The window could not be compared with that snapshot: ${quote(messageOf(cause))}. Observe again.`,
        { cause },
      );
    });
  }

  #assertGranted(): void {
    this.#refresh();
    this.signal.throwIfAborted();
  }

  /** Gives the work a signal that aborts with the call or the grant. Its reason is no refusal: drivers throw it back. */
  async #abortable<T>(cancel: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const abort = (why: string) => () => controller.abort(new ComputerUseError('cancelled', why));
    const stops = [onAbort(cancel, abort('The call was cancelled.')), onAbort(this.signal, abort('The grant ended.'))];
    try {
      return await work(controller.signal);
    } finally {
      for (const stop of stops) stop();
    }
  }
}
