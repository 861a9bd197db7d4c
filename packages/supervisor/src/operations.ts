import { setMaxListeners } from 'node:events';
import {
  ACTION_KINDS,
  type ActionRecord,
  abbreviate,
  type ComputerUseAction,
  type ComputerUseActionKind,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseObservation,
  type ComputerUseObservationOptions,
  DEFAULT_WAIT_MS,
  describeElement,
  type ElementQuery,
  isComputerUseError,
  isRefusal,
  MAX_OBSERVED_ELEMENTS,
  type OperationName,
  onAbort,
  paced,
  parseAction,
  parseDelay,
  parseObservationOptions,
  parseQuery,
  parseWaitOptions,
  type ReadingHints,
  type SnapshotAction,
  type Steps,
  selectInSteps,
  type TargetedAction,
  unlessAborted,
} from '@computer-exec/program-api';
import { asksForState, chooseTarget, describeNearest, describeQuery } from './choose-target.ts';
import type { Lane } from './lane.ts';
import { type Emit, traceAction, traceOperation } from './operation-trace.ts';
import { imageProblem } from './output.ts';
import { Queue } from './queue.ts';
import { Patience, pause } from './waiting.ts';
import type { WindowAccess } from './window-access.ts';

/** Refusals that the window may cure by itself while an action with a target waits. */
const WORTH_WAITING = ['not_found', 'ambiguous', 'not_actionable', 'stale_snapshot'];

const ONLY_A_PART =
  'The client shows only a part of the window, so a query cannot be sure of its matches. Observe, and use a ref.';

const skipped = (why: string) => new ComputerUseError('skipped', `The action was not sent, because ${why}.`);

/** Gives an operation's arguments, or throws `invalid_action` if they could not be sent. */
export type Arguments = () => unknown[];

export interface OperationsOptions {
  window: WindowAccess;
  lane: Lane;
  maxImageBytes: number;
  /** Aborts the request in flight. */
  interrupt: AbortSignal;
  emit: Emit;
}

/** The program's four operations for one call: checked, queued, and recorded. */
export class Operations {
  readonly queue = new Queue();
  /** Every action that was started, with what has become of it so far. */
  readonly actions: ActionRecord[] = [];
  observations = 0;
  readonly #options: OperationsOptions;
  /** Once this aborts nothing more is started, and waits and looks end. An action on its way is left to finish. */
  readonly #closing = new AbortController();
  /** Also aborts when the grant ends. */
  readonly #waiting = new AbortController();
  readonly #activities = new Set<{ text: string }>();
  readonly #stopListening: () => void;
  /** Actions with a lower index were started before the script could know that an earlier one had failed. */
  #skipBelow = 0;
  #lastId = 0;

  constructor(options: OperationsOptions) {
    this.#options = options;
    const { authority } = options.window;
    setMaxListeners(0, this.#closing.signal, this.#waiting.signal);
    // A call that began with no grant may still sleep; its other operations are refused.
    this.#stopListening = onAbort(authority?.aborted ? undefined : authority, () =>
      this.#waiting.abort(authority?.reason),
    );
  }

  /** What is being waited for at this moment. */
  get activities(): string[] {
    return [...this.#activities].map(({ text }) => text);
  }

  close(): void {
    if (this.#closing.signal.aborted) return;
    const reason = skipped('the run had ended');
    this.#closing.abort(reason);
    this.#waiting.abort(reason);
    this.#stopListening();
  }

  observe(args: Arguments): Promise<ComputerUseObservation> {
    return this.#traced('observe', async () => {
      const options = parseObservationOptions(args()[0]);
      return this.#handOver(
        await this.queue.add(async () => this.#search(selectInSteps(await this.#look(options), options))),
      );
    });
  }

  waitFor(args: Arguments): Promise<ComputerUseObservation> {
    return this.#traced('waitFor', async () => {
      const query = parseQuery(args()[0]);
      const { state = 'present', timeoutMs = DEFAULT_WAIT_MS } = parseWaitOptions(args()[1]);
      const awaited = `${describeQuery(query)} to be ${state}`;
      return this.#during(awaited, async () => {
        let patience: Patience | undefined;
        for (;;) {
          const [whole, part] = await this.queue.add(async () => {
            patience ??= new Patience(timeoutMs, this.#waiting.signal);
            const seen = await this.#look();
            return [seen, await this.#search(selectInSteps(seen, { query }))] as const;
          });
          const [match] = part.elements;
          if (!match && state === 'gone' && whole.truncated)
            throw new ComputerUseError('observation_limit', ONLY_A_PART);
          if ((match !== undefined) === (state === 'present')) return this.#handOver(part);
          if (await patience?.again()) continue;
          const seen = match
            ? `Still there: ${describeElement(match)}.`
            : await this.#search(describeNearest(whole.elements, query));
          throw new ComputerUseError('wait_expired', `Waited ${timeoutMs} ms for ${awaited}. ${seen}`);
        }
      });
    });
  }

  sleep(args: Arguments): Promise<void> {
    return this.#traced('sleep', async () => {
      const ms = parseDelay(args()[0]);
      await this.#during(`a sleep of ${ms} ms`, () => pause(ms, this.#waiting.signal));
    });
  }

  /** `unaware`: the script started this action before it heard that an earlier one had failed. */
  act(args: Arguments, unaware = false): { record: ActionRecord; done: Promise<{ applied: true }> } {
    const record: ActionRecord = { outcome: 'skipped' };
    const attempt: Attempt = { record };
    const index = this.actions.push(record) - 1;
    const end = traceOperation(this.#options.emit, ++this.#lastId, 'act');
    let invalid: unknown;
    try {
      const [given] = args();
      record.kind = ACTION_KINDS.find((kind) => kind === Object(given).kind);
      attempt.action = parseAction(given);
      this.#name(attempt, attempt.action);
    } catch (error) {
      invalid = error;
    }
    const done = this.queue.add(async () => {
      const { action } = attempt;
      try {
        this.#closing.signal.throwIfAborted();
        if (unaware || index < this.#skipBelow) throw skipped('an earlier action failed before the script knew of it');
        if (!action) throw invalid;
        await this.#awaitAbandonedAction();
        await ('target' in action ? this.#actOnTarget(attempt, action) : this.#send(record, action));
        end(undefined, traceAction(record, action, attempt.ref));
        return { applied: true as const };
      } catch (error) {
        if (isRefusal(error)) Object.assign(record, { outcome: 'refused', code: error.code });
        else if (record.outcome === 'applied') record.code = 'value_mismatch';
        if (record.outcome === 'uncertain') this.close();
        if (record.outcome !== 'skipped') this.#skipBelow = this.actions.length;
        end(error, traceAction(record, action, attempt.ref));
        throw error;
      }
    });
    return { record, done };
  }

  #actOnTarget(attempt: Attempt, { target, timeoutMs = DEFAULT_WAIT_MS, ...action }: TargetedAction): Promise<void> {
    const patience = new Patience(timeoutMs, this.#waiting.signal);
    return this.#during(`${describeQuery(target)} to be ready for ${action.kind}`, async (activity) => {
      const awaited = activity.text;
      for (let tries = 1; ; tries++) {
        const { snapshotId, element } = await this.#findTarget(target, action.kind, tries === 1);
        try {
          if (element instanceof Error) throw element;
          this.#name(attempt, element);
          this.#activities.delete(activity);
          return await this.#send(attempt.record, { ...action, snapshotId, elementRef: element.ref });
        } catch (error) {
          if (!isComputerUseError(error) || !WORTH_WAITING.includes(error.code)) throw error;
          activity.text = `${awaited} (${error.message})`;
          this.#activities.add(activity);
          // An element that changed between the look and the action gets a second look, however short the wait.
          const secondLook = error.code === 'stale_snapshot' && tries === 1;
          if (!secondLook && !(await patience.again())) throw error;
        }
      }
    });
  }

  /** A first try may use the driver's quicker reading. Only an ordinary one is grounds for a refusal. */
  async #findTarget(target: ElementQuery, kind: ComputerUseActionKind, firstTry: boolean) {
    const look = async (hints?: ReadingHints) => {
      const whole = await this.#look({}, hints);
      if (whole.truncated) throw new ComputerUseError('ambiguous', ONLY_A_PART);
      return { snapshotId: whole.snapshotId, element: await this.#search(chooseTarget(whole, target, kind)) };
    };
    const quick = firstTry && !asksForState(target) ? await look({ forTarget: true }) : undefined;
    return quick && !(quick.element instanceof Error) ? quick : look();
  }

  async #awaitAbandonedAction(): Promise<void> {
    const { unsettledAction } = this.#options.lane;
    if (!unsettledAction) return;
    await this.#during('an action that an earlier call gave up on to settle', () =>
      unlessAborted(unsettledAction, this.#waiting.signal),
    );
  }

  #send(record: ActionRecord, action: SnapshotAction): Promise<void> {
    this.#closing.signal.throwIfAborted();
    const { window, interrupt } = this.#options;
    const subject = describeElement({ ...record, role: record.role ?? 'element' });
    return this.#during(`the application to acknowledge ${action.kind} on ${subject}`, () =>
      window.send(action, record, interrupt),
    );
  }

  #look(
    { includeScreenshot }: ComputerUseObservationOptions = {},
    hints?: ReadingHints,
  ): Promise<ComputerUseObservation> {
    return this.#during('an observation of the window', () =>
      this.#options.window.look(this.#closing.signal, includeScreenshot, hints),
    );
  }

  #search<T>(steps: Steps<T>): Promise<T> {
    return this.#during('a search of the window', () => paced(steps, this.#waiting.signal));
  }

  /** Says in the record which element is meant, as far as that is known. */
  #name(attempt: Attempt, from: ComputerUseAction | ComputerUseElement): void {
    if ('snapshotId' in from) {
      const element = this.#options.lane.recall(from.snapshotId, from.elementRef);
      if (element) this.#name(attempt, element);
      return;
    }
    const names: Partial<ComputerUseElement> = 'target' in from ? from.target : from;
    attempt.ref = names.ref;
    for (const field of ['role', 'label', 'context'] as const) {
      const text = names[field];
      if (text === undefined) delete attempt.record[field];
      else attempt.record[field] = abbreviate(text, 200);
    }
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

  async #during<T>(text: string, work: (activity: { text: string }) => Promise<T>): Promise<T> {
    const activity = { text };
    this.#activities.add(activity);
    try {
      return await work(activity);
    } finally {
      this.#activities.delete(activity);
    }
  }

  async #traced<T>(name: OperationName, work: () => Promise<T>): Promise<T> {
    const end = traceOperation(this.#options.emit, ++this.#lastId, name);
    try {
      const value = await work();
      end();
      return value;
    } catch (error) {
      end(error);
      throw error;
    }
  }
}

interface Attempt {
  record: ActionRecord;
  action?: ComputerUseAction;
  ref?: string;
}
