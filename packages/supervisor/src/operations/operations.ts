import { setMaxListeners } from 'node:events';
import {
  type ActionRecord,
  type ClientAction,
  ComputerUseError,
  type ComputerUseObservation,
  type ContentWanted,
  DEFAULT_WAIT_MS,
  describeElement,
  isComputerUseError,
  isRefusal,
  MAX_OBSERVED_ELEMENTS,
  type OperationName,
  parseDelay,
  parseObservationOptions,
  parseQuery,
  parseTableOptions,
  parseWaitOptions,
  rowOf,
  selectInSteps,
  type Table,
} from '@computer-exec/program-api';
import { onAbort, unlessAborted } from '@computer-exec/utils';
import type { Clock } from '../calls/clock.ts';
import type { Lane } from '../calls/lane.ts';
import { imageProblem } from '../calls/output.ts';
import type { Step } from '../recording/step.ts';
import { actByQuery, type Purpose } from './act-by-query.ts';
import { Activities } from './activities.ts';
import { Attempt } from './attempt.ts';
import { Backoff } from './backoff.ts';
import { chooseDestination, chooseTarget } from './choose-target.ts';
import { describeNearest, describeQuery } from './describe-matches.ts';
import { Queue } from './queue.ts';
import { readContent } from './read-content.ts';
import { createReading, ONLY_A_PART, type Reading } from './reading.ts';
import { type Emit, traceOperation } from './trace.ts';
import { lookFor, type WindowAccess } from './window-access.ts';

const SETTLING = 'the window to settle';

const skipped = (why: string) => new ComputerUseError('skipped', `The action was not sent, because ${why}.`);

/** A window too large to search, or a file outside the grant's folder, is a refusal too, when nothing has been sent. */
const isRefused = (error: unknown, { outcome }: ActionRecord): error is ComputerUseError =>
  isRefusal(error) ||
  (outcome === 'skipped' && isComputerUseError(error) && ['observation_limit', 'path_escape'].includes(error.code));

/** Gives an operation's arguments, or throws `invalid_action` if they could not be sent. */
export type Arguments = () => unknown[];

export interface OperationsOptions {
  window: WindowAccess;
  lane: Lane;
  clock: Clock;
  maxImageBytes: number;
  /** Aborts the request in flight. */
  interrupt: AbortSignal;
  emit: Emit;
}

/** The program's operations for one call: checked, queued, and recorded. */
export class Operations {
  readonly queue = new Queue();
  /** Every action that was started, with what has become of it so far. */
  readonly actions: ActionRecord[] = [];
  readonly activities = new Activities();
  observations = 0;
  /** Whether an action is ready, and was not sent because of `holdActions`. */
  isHolding = false;
  readonly #options: OperationsOptions;
  /** Once this aborts nothing more is started, and waits and looks end. An action on its way is left to finish. */
  readonly #closing = new AbortController();
  /** Also aborts when the grant ends. */
  readonly #waiting = new AbortController();
  readonly #reading: Reading;
  readonly #stopListening: () => void;
  /** Actions with a lower index were started before the script could know that an earlier one had failed. */
  #skipBelow = 0;
  #lastId = 0;
  #isTooLate = false;

  constructor(options: OperationsOptions) {
    this.#options = options;
    const { authority } = options.window;
    setMaxListeners(0, this.#closing.signal, this.#waiting.signal);
    this.#reading = createReading(options.window, this.activities, options.clock, {
      closing: this.#closing.signal,
      waiting: this.#waiting.signal,
    });
    // A call that began with no grant may still sleep, and so may one that has closed its window. Their other
    // operations are refused.
    this.#stopListening = onAbort(authority?.aborted ? undefined : authority, () => {
      if (authority?.reason?.code !== 'target_lost') this.#waiting.abort(authority?.reason);
    });
  }

  close(): void {
    if (this.#closing.signal.aborted) return;
    const reason = skipped('the run had ended');
    this.#closing.abort(reason);
    this.#waiting.abort(reason);
    this.#stopListening();
  }

  /** From now on an action that is ready to be sent waits for the run to end, and is skipped. */
  holdActions(): void {
    this.#isTooLate = true;
  }

  observe(args: Arguments, step?: Step): Promise<ComputerUseObservation> {
    return this.#traced('observe', step, async () => {
      const options = parseObservationOptions(args()[0]);
      return this.#handOver(
        await this.#readInTurn(step, async () =>
          this.#reading.search(selectInSteps(await this.#reading.look(lookFor(options)), options)),
        ),
      );
    });
  }

  waitFor(args: Arguments, step?: Step): Promise<ComputerUseObservation> {
    return this.#traced('waitFor', step, async () => {
      const query = parseQuery(args()[0]);
      const { state = 'present', timeoutMs = DEFAULT_WAIT_MS } = parseWaitOptions(args()[1]);
      const awaited = `${describeQuery(query)} to be ${state}`;
      step?.beginWait();
      return this.activities.during(awaited, async () => {
        let backoff: Backoff | undefined;
        for (;;) {
          const [whole, part] = await this.queue.add(async () => {
            backoff ??= new Backoff(timeoutMs, this.#reading);
            const seen = await this.#reading.look({ maxWaitMs: 0, ifTooLarge: query });
            return [seen, await this.#reading.search(selectInSteps(seen, { query }))] as const;
          });
          const [match] = part.elements;
          if (!match && state === 'gone' && whole.truncated)
            throw new ComputerUseError('observation_limit', ONLY_A_PART);
          if ((match !== undefined) === (state === 'present')) return this.#handOver(part);
          if (await backoff?.again()) continue;
          const seen = match
            ? `Still there: ${describeElement(match)}.`
            : await this.#reading.search(describeNearest(whole.elements, query));
          throw new ComputerUseError('wait_expired', `Waited ${timeoutMs} ms for ${awaited}. ${seen}`);
        }
      });
    });
  }

  readText(args: Arguments, step?: Step): Promise<string | Table> {
    return this.#traced('readText', step, async () => this.#read(args()[0], { what: 'text' }, step));
  }

  readTable(args: Arguments, step?: Step): Promise<string | Table> {
    return this.#traced('readTable', step, async () =>
      this.#read(args()[0], { what: 'table', ...parseTableOptions(args()[1]) }, step),
    );
  }

  sleep(args: Arguments, step?: Step): Promise<void> {
    return this.#traced('sleep', step, async () => {
      const ms = parseDelay(args()[0]);
      step?.beginWait();
      await this.activities.during(`a sleep of ${ms} ms`, () => this.#options.clock.sleep(ms, this.#waiting.signal));
    });
  }

  /** `unaware`: the script started this action before it heard that an earlier one had failed. */
  act(
    args: Arguments,
    step?: Step,
    unaware = false,
  ): { record: ActionRecord; done: Promise<{ applied: true; note?: string }> } {
    const attempt = new Attempt(() => args()[0], this.#options.lane, step);
    const { record } = attempt;
    const index = this.actions.push(record) - 1;
    const end = traceOperation(this.#options.emit, ++this.#lastId, 'act');
    const done = this.queue.add(async () => {
      try {
        this.#closing.signal.throwIfAborted();
        if (unaware || index < this.#skipBelow) throw skipped('an earlier action failed before the script knew of it');
        await this.#perform(attempt);
        end(undefined, attempt.traced());
        attempt.endStep();
        return { applied: true as const, ...(record.note && { note: record.note }) };
      } catch (error) {
        if (isRefused(error, record)) Object.assign(record, { outcome: 'refused', code: error.code });
        else if (record.outcome === 'applied') record.code = 'value_mismatch';
        if (record.outcome === 'uncertain') this.close();
        if (record.outcome !== 'skipped') this.#skipBelow = this.actions.length;
        end(error, attempt.traced());
        attempt.endStep(error);
        throw error;
      }
    });
    return { record, done };
  }

  async #read(target: unknown, wanted: ContentWanted, step?: Step): Promise<string | Table> {
    const query = parseQuery(target);
    const content = await this.#readInTurn(step, () =>
      readContent(this.#reading, this.#options.window, query, wanted, step),
    );
    this.observations++;
    return content;
  }

  #readInTurn<T>(step: Step | undefined, read: () => Promise<T>): Promise<T> {
    return this.queue.add(async () => {
      if (step) await this.activities.during(SETTLING, () => step.beginReading(this.#closing.signal));
      return read();
    });
  }

  async #perform(attempt: Attempt): Promise<void> {
    const { action, place } = attempt.validated();
    // Checked first, since waiting for a target cannot cure this refusal.
    this.#options.window.assertTakes(action);
    await this.#awaitAbandonedAction();
    const { step } = attempt;
    if (step) await this.activities.during(SETTLING, () => step.beginAction(this.#closing.signal));
    const { target } = place;
    if (!target) return this.#send(attempt.record, { ...action, ...place } as ClientAction);
    const purpose: Purpose = {
      name: action.kind,
      choose: (window, query) => chooseTarget(window, query, action),
      chooseSecond: (window, query) => chooseDestination(window, query, action),
      step,
    };
    return actByQuery(this.#reading, purpose, { ...place, target }, ({ snapshotId, element, to }) => {
      attempt.name(element, to);
      const refs = { snapshotId, elementRef: element.ref, ...(to && { toRef: to.ref }) };
      return this.#send(attempt.record, { ...action, ...refs });
    });
  }

  async #awaitAbandonedAction(): Promise<void> {
    const { unsettledAction } = this.#options.lane;
    if (!unsettledAction) return;
    await this.activities.during('an action that an earlier call gave up on to settle', () =>
      unlessAborted(unsettledAction, this.#waiting.signal),
    );
  }

  #send(record: ActionRecord, action: ClientAction): Promise<void> {
    this.#closing.signal.throwIfAborted();
    this.isHolding = this.#isTooLate;
    if (this.isHolding) return unlessAborted(new Promise(() => {}), this.#closing.signal);
    const { window, interrupt } = this.#options;
    const subject =
      rowOf(action.kind).elements === 0 ? 'the window' : describeElement({ ...record, role: record.role ?? 'element' });
    return this.activities.during(`the application to acknowledge ${action.kind} on ${subject}`, () =>
      window.send(action, record, interrupt),
    );
  }

  #handOver(observation: ComputerUseObservation): ComputerUseObservation {
    const count = observation.elements.length;
    if (count > MAX_OBSERVED_ELEMENTS) {
      const message = `The observation has ${count} elements, over the limit of ${MAX_OBSERVED_ELEMENTS}. Narrow it with query, or page it with offset and limit.`;
      throw new ComputerUseError('observation_limit', message);
    }
    const problem = imageProblem(observation, this.#options.maxImageBytes);
    if (problem) throw new ComputerUseError(problem.code, problem.message);
    this.observations++;
    return observation;
  }

  async #traced<T>(name: OperationName, step: Step | undefined, work: () => Promise<T>): Promise<T> {
    const end = traceOperation(this.#options.emit, ++this.#lastId, name);
    try {
      const value = await work();
      end();
      step?.end({ value });
      return value;
    } catch (error) {
      end(error);
      step?.end({ error });
      throw error;
    }
  }
}
