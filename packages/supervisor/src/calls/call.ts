import { setMaxListeners } from 'node:events';
import {
  type ComputerScriptFailure,
  type ComputerScriptLimits,
  type ComputerScriptMetrics,
  type ComputerUseClient,
  ComputerUseError,
  type ComputerUseObservation,
  type ComputerUseObservationOptions,
  DEFAULT_SETTLE_MS,
  isComputerUseError,
  MAX_OBSERVED_ELEMENTS,
  type ObservationError,
  selectInSteps,
} from '@computer-exec/program-api';
import { giveWay, messageOf, onAbort, paced, quote, unlessAborted } from '@computer-exec/utils';
import { Operations } from '../operations/operations.ts';
import type { Emit } from '../operations/trace.ts';
import { type LookOptions, lookFor, WindowAccess } from '../operations/window-access.ts';
import { RecordedRun } from '../recording/recorded-run.ts';
import type { RunRecorder, RunStart } from '../recording/recorder.ts';
import { Clock } from './clock.ts';
import { type Expiry, type MoreTime, quietMs, timeoutMessage } from './deadline.ts';
import { type FinalView, narrow, partFor, withContents } from './final-view.ts';
import type { Lane } from './lane.ts';
import { Logs, lineBytes } from './logs.ts';
import { fitObservation, imageProblem, observationBytes } from './output.ts';

/** This includes the default wait for the last action's work. */
const FINAL_OBSERVATION_MS = 5000;
/** After a timeout the observation is optional, and must not delay the report. */
const HURRIED_OBSERVATION_MS = 250;
/** How long an action on its way may take to finish after its script has failed. */
const SETTLE_MS = 5000;
/** No element is smaller as JSON. */
const MIN_ELEMENT_BYTES = 50;
/** The logs' share of the output. */
const LOG_SHARE = 1 / 4;

const OBSERVE = ': observe before going on, and do not repeat it blindly.';
const ASK = ', and the grant has ended: ask the person to check, and do not repeat it blindly.';

export const cancelled = () => new ComputerUseError('cancelled', 'The call was cancelled.');

export interface CallOptions {
  client: ComputerUseClient;
  lane: Lane;
  limits: ComputerScriptLimits;
  kind: Expiry['call'];
  moreTime: MoreTime;
  /** The caller's cancellation. */
  cancel: AbortSignal;
  emit: Emit;
  onLog?: (line: string) => unknown;
  record?: { recorder: RunRecorder; run: RunStart };
}

interface FinalLookOptions extends FinalView {
  includeScreenshot?: boolean;
  maxBytes?: number;
  hurried?: boolean;
  /** From `lookBefore`. */
  before?: ComputerUseObservation;
}

export interface FinalLook {
  before?: ComputerUseObservation;
  observation?: ComputerUseObservation;
  observationError?: ObservationError;
}

/** One call that has its turn: its deadline, its operations and logs, and the report of how it ended. */
export class Call {
  readonly limits: ComputerScriptLimits;
  readonly operations: Operations;
  readonly logs: Logs;
  readonly recorded: RecordedRun | undefined;
  /** What a timeout names when no operation is under way. */
  stage = 'the call to start';
  readonly #window: WindowAccess;
  readonly #lane: Lane;
  readonly #cancel: AbortSignal;
  readonly #interrupt = new AbortController();
  readonly #clock = new Clock();
  readonly #cancelTimers: (() => void)[];
  readonly #stopListening: () => void;

  constructor({ client, lane, limits, kind, moreTime, cancel, emit, onLog, record }: CallOptions) {
    this.limits = limits;
    this.logs = new Logs(limits.maxOutputBytes * LOG_SHARE, onLog);
    this.#lane = lane;
    this.#cancel = cancel;
    this.#window = new WindowAccess(client, lane);
    this.recorded = record && new RecordedRun(record.recorder, record.run, client, this.#clock);
    setMaxListeners(0, this.signal);
    this.operations = new Operations({
      window: this.#window,
      lane,
      clock: this.#clock,
      maxImageBytes: limits.maxImageBytes,
      interrupt: this.signal,
      emit,
    });
    const { timeoutMs } = limits;
    this.#cancelTimers = [this.#clock.after(timeoutMs, () => this.#expire(kind, moreTime))];
    if (kind === 'execute')
      this.#cancelTimers.push(this.#clock.after(timeoutMs - quietMs(timeoutMs), () => this.operations.holdActions()));
    this.#stopListening = onAbort(cancel, () => this.interrupt(cancelled()));
  }

  /** Aborts at the deadline, on cancellation and on a crash. Its reason is the call's error, and never a refusal. */
  get signal(): AbortSignal {
    return this.#interrupt.signal;
  }

  /** Whether the call's grant has ended, or it never had one. Advice to observe is then of no use. */
  get grantEnded(): boolean {
    return this.#window.authority?.aborted === true;
  }

  /** Starts nothing more, and gives up on the request in flight. */
  interrupt(reason: ComputerUseError): void {
    this.operations.close();
    this.#interrupt.abort(reason);
  }

  /** Starts nothing more, lets an action on its way finish if it soon does, and stops the clock. */
  async settle(): Promise<void> {
    this.operations.close();
    const giveUp = setTimeout(() => this.interrupt(cancelled()), SETTLE_MS);
    await this.operations.queue.drained();
    clearTimeout(giveUp);
    for (const cancel of this.#cancelTimers) cancel();
    this.#stopListening();
  }

  /** An observation within the deadline and outside the queue. */
  async look(
    options: ComputerUseObservationOptions,
    { reading = lookFor(options), forText = false }: { reading?: LookOptions; forText?: boolean } = {},
  ): Promise<ComputerUseObservation> {
    this.stage = 'an observation of the window';
    const whole = await this.#window.look(this.signal, reading);
    const observation = await paced(selectInSteps(whole, options), this.signal);
    this.#window.assertAuthority();
    this.operations.observations++;
    if (!forText) return observation;
    return options.query ? withContents(whole, observation) : { ...observation, forText: { around: whole.elements } };
  }

  /** What changes are told against. A window that cannot be read is left for the work to fail on, with its own error. */
  async lookBefore(view: FinalView): Promise<ComputerUseObservation | undefined> {
    const before = await this.look({}, { reading: { ifTooLarge: partFor(view) } }).catch(() => undefined);
    this.signal.throwIfAborted();
    return before;
  }

  /** The window once the work is done, on a clock of its own. Whatever goes wrong is described, never thrown. */
  async lookAfterwards(options: FinalLookOptions): Promise<FinalLook> {
    const { includeScreenshot = false, maxBytes = Number.POSITIVE_INFINITY, hurried = false } = options;
    const { timeoutMs, ...wait } = hurried ? { timeoutMs: HURRIED_OBSERVATION_MS, maxWaitMs: 0 } : this.#timeToSettle();
    const reading: LookOptions = { ifTooLarge: partFor(options), ...wait };
    if (Number.isFinite(maxBytes) && !options.before)
      reading.maxElements = Math.max(MAX_OBSERVED_ELEMENTS, maxBytes / MIN_ELEMENT_BYTES);
    const clock = new AbortController();
    const late = () => {
      const { waitingFor } = this.#window;
      const why = waitingFor ? ` It was waiting for ${waitingFor}.` : '';
      return new ComputerUseError('timeout', `The window could not be observed within ${timeoutMs} ms.${why}`);
    };
    const timer = setTimeout(() => clock.abort(late()), timeoutMs);
    const stopListening = onAbort(this.#cancel, () => clock.abort(cancelled()));
    let observationError: ObservationError | undefined;
    try {
      let seen = await this.#window.look(clock.signal, { ...reading, includeScreenshot }).catch((error: unknown) => {
        if (!includeScreenshot) throw error;
        observationError = describe(error);
        return this.#window.look(clock.signal, { ...reading, maxWaitMs: 0 });
      });
      this.operations.observations++;
      await giveWay();
      const { before, observation: narrowed } = await paced(
        narrow({ before: options.before, observation: seen }, options),
        this.#cancel,
      );
      seen = narrowed;
      this.#window.assertAuthority();
      observationError ??= imageProblem(seen, this.limits.maxImageBytes);
      if (observationError) {
        const { screenshot: _tooLarge, ...rest } = seen;
        seen = rest;
      }
      const fitted = Number.isFinite(maxBytes) ? fitObservation(seen, maxBytes) : seen;
      const observation =
        fitted && fitted !== seen && options.forText ? { ...fitted, forText: { uncut: seen } } : fitted;
      if (observation) return { ...(before && { before }), observation, ...(observationError && { observationError }) };
      return {
        observationError: {
          code: 'output_limit',
          message: 'The result left no room for the observation. Observe in a call of its own.',
        },
      };
    } catch (error) {
      return { observationError: describe(error) };
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }

  metrics(outputBytes: number): ComputerScriptMetrics {
    return {
      actions: this.operations.actions.filter(({ outcome }) => outcome === 'applied').length,
      observations: this.operations.observations,
      durationMs: Math.round(this.#clock.now()),
      outputBytes,
    };
  }

  /** The report of a call that has settled. */
  report(thrown: unknown, observation?: ComputerUseObservation): ComputerScriptFailure {
    const { actions } = this.operations;
    const outcomeUncertain = actions.some(({ outcome }) => outcome === 'uncertain');
    const { code, message } = describe(thrown);
    const { location, actual } = isComputerUseError(thrown) ? thrown : {};
    const logs = this.logs.lines();
    const metrics = this.metrics(logBytes(logs) + (observation ? observationBytes(observation) : 0));
    return {
      code,
      message: outcomeUncertain
        ? `${message} One action may or may not have taken effect${this.grantEnded ? ASK : OBSERVE}`
        : message,
      completedActions: metrics.actions,
      outcomeUncertain,
      actions,
      logs,
      metrics,
      ...(outcomeUncertain && this.grantEnded && { grantEnded: true }),
      ...(location && { location }),
      ...(actual !== undefined && { actual }),
      ...(observation && { observation }),
    };
  }

  /** What a report says of the earlier call that left an action in doubt. Its advice must still be possible. */
  recall(earlier: ComputerScriptFailure): Pick<ComputerScriptFailure, 'earlier' | 'grantEnded'> {
    if (!this.grantEnded) return { earlier };
    return { earlier: { ...earlier, message: earlier.message.replace(OBSERVE, ASK) }, grantEnded: true };
  }

  /** Rejects as soon as the call is interrupted. */
  within<T>(work: Promise<T>): Promise<T> {
    return unlessAborted(work, this.signal);
  }

  /** A `settleMs` above the default lengthens the final observation, as far as the call's deadline allows. */
  #timeToSettle(): { timeoutMs: number; maxWaitMs?: number } {
    const { settleMs = DEFAULT_SETTLE_MS } = this.#lane;
    if (settleMs <= DEFAULT_SETTLE_MS) return { timeoutMs: FINAL_OBSERVATION_MS };
    const left = Math.floor(this.limits.timeoutMs - this.#clock.now());
    const maxWaitMs = Math.min(settleMs, Math.max(DEFAULT_SETTLE_MS, left));
    return { timeoutMs: FINAL_OBSERVATION_MS + maxWaitMs - DEFAULT_SETTLE_MS, maxWaitMs };
  }

  #expire(call: Expiry['call'], moreTime: MoreTime): void {
    const activities = this.operations.activities.list();
    const awaited = activities.length > 0 ? [...new Set(activities)].slice(0, 3).join(', and for ') : this.stage;
    const { waitingFor, grantLeftMs } = this.#window;
    const message = timeoutMessage(
      { call, timeoutMs: this.limits.timeoutMs, grantLeftMs },
      { awaited: this.operations.isHolding ? undefined : awaited, waitingFor },
      moreTime,
    );
    this.interrupt(new ComputerUseError('timeout', message));
  }
}

export const logBytes = (logs: string[]): number => logs.reduce((sum, line) => sum + lineBytes(line), 0);

function describe(error: unknown): ObservationError {
  if (isComputerUseError(error)) return { code: error.code, message: error.message };
  return { code: 'worker_crashed', message: `The runner failed: ${quote(messageOf(error), 500)}.` };
}
