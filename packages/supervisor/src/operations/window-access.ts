import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Action,
  type ActionRecord,
  assertTakes,
  type ClientAction,
  type ComputerUseClient,
  ComputerUseError,
  type ComputerUseObservation,
  type ComputerUseObservationOptions,
  type ContentRequest,
  concealSecrets,
  declaredCheck,
  declaredFind,
  declaredRead,
  declaredTimeLeft,
  declaredWaitingFor,
  type ElementQuery,
  isComputerUseError,
  isRefusal,
  parseContent,
  parseObservation,
  type ReadingNeeds,
  type SnapshotAction,
  type Table,
  withHints,
} from '@computer-exec/program-api';
import { abbreviate, giveWay, messageOf, quote, unlessAborted } from '@computer-exec/utils';
import type { Lane } from '../calls/lane.ts';

/** How long an aborted client has to say that it never sent the action. */
const LATE_REFUSAL_MS = 25;
const MAX_NOTE_BYTES = 1000;

/** The name of a file is judged before anything is sent. */
const neverSent = (error: unknown): boolean =>
  isRefusal(error) || (isComputerUseError(error) && ['skipped', 'path_escape'].includes(error.code));

/** A client should reject, but one that resolves to a "no" has not acknowledged anything. */
function isDenial(reply: unknown): boolean {
  const { applied, error } = Object(reply) as { applied?: unknown; error?: unknown };
  return reply === false || (applied === undefined ? error !== undefined : applied !== true);
}

/** A client's error, reduced to what may be shown to a script. */
function adopt(error: ComputerUseError): ComputerUseError {
  const actual = typeof error.actual === 'string' ? error.actual : undefined;
  return new ComputerUseError(error.code, abbreviate(messageOf(error), 4000), { actual });
}

function readingFailure(error: unknown): ComputerUseError {
  if (isComputerUseError(error)) return adopt(error);
  const message = `The window could not be read: ${quote(messageOf(error), 500)}. Try again.`;
  return new ComputerUseError('observation_failed', message, { cause: error });
}

export interface LookOptions extends ReadingNeeds {
  includeScreenshot?: boolean;
  /** The reading serves only to find an action's target. Given its query, a client's `find` may read just a part. */
  forTarget?: true | ElementQuery;
}

/** The reading that an observation with these options needs. Only a part can be had of a window that is too large. */
export function lookFor({ includeScreenshot, query, offset, limit }: ComputerUseObservationOptions): LookOptions {
  const ifTooLarge = query ?? ((offset ?? limit) === undefined ? undefined : {});
  return { includeScreenshot, ...(ifTooLarge && { ifTooLarge }) };
}

/** One call's use of a client. This is the one place that decides what became of an action. */
export class WindowAccess {
  readonly #client: ComputerUseClient;
  readonly #lane: Lane;
  /** Aborts when the grant under which the call began ends. */
  readonly authority: AbortSignal | undefined;

  constructor(client: ComputerUseClient, lane: Lane) {
    this.#client = client;
    this.#lane = lane;
    this.authority = client.authority?.();
  }

  assertAuthority(): void {
    if (this.authority?.aborted) throw adopt(this.authority.reason);
  }

  /** What the window is waiting for just now, if the client says and the call's grant lasts. */
  get waitingFor(): string | undefined {
    return this.authority?.aborted ? undefined : declaredWaitingFor(this.#client);
  }

  /** 0 once the call's grant has ended, and infinite if the client does not say. */
  get grantLeftMs(): number {
    return this.authority?.aborted ? 0 : (declaredTimeLeft(this.#client) ?? Number.POSITIVE_INFINITY);
  }

  /** Throws `not_actionable` for a kind or field that the client has not declared, or the refusal of its own check. */
  assertTakes(action: Action): void {
    assertTakes(this.#client, action);
    if (!this.authority?.aborted) declaredCheck(this.#client)?.(action);
  }

  /** Rejects with the signal's reason as soon as it aborts, whatever the client does. */
  async look(
    signal: AbortSignal,
    { includeScreenshot = false, forTarget, ...needs }: LookOptions = {},
  ): Promise<ComputerUseObservation> {
    try {
      signal.throwIfAborted();
      this.authority?.throwIfAborted();
      const find = declaredFind(this.#client);
      const reading =
        find && typeof forTarget === 'object'
          ? find(forTarget, signal)
          : this.#client.observe(
              signal,
              withHints({ includeScreenshot, ...(forTarget && { forTarget: true }) }, needs),
            );
      const reply = await unlessAborted(reading, signal);
      const pause = giveWay();
      if (pause) {
        await pause;
        signal.throwIfAborted();
        this.authority?.throwIfAborted();
      }
      const { screenshot, ...seen } = parseObservation(reply);
      const observation = { ...seen, elements: concealSecrets(seen.elements) };
      // No script sees such a reading, and it must not push out one whose refs a script holds.
      if (!needs.forAction && !forTarget) this.#lane.remember(observation);
      return includeScreenshot && screenshot ? { ...observation, screenshot } : observation;
    } catch (error) {
      throw readingFailure(error);
    }
  }

  /** Rejects with the signal's reason as soon as it aborts, whatever the client does. */
  async read(request: ContentRequest, signal: AbortSignal): Promise<string | Table> {
    try {
      signal.throwIfAborted();
      this.assertAuthority();
      const read = declaredRead<ContentRequest>(this.#client);
      if (!read)
        throw new ComputerUseError('invalid_action', 'This window does not take readText or readTable. Observe it.');
      return parseContent(request, await unlessAborted(read(request, signal), signal));
    } catch (error) {
      throw readingFailure(error);
    }
  }

  /**
   * Sends one action and keeps `record` true at every moment. Rejects with `outcome_uncertain` unless the client said
   * what happened. The signal's reason must not be a refusal, since clients throw it back.
   */
  async send(action: ClientAction, record: ActionRecord, signal: AbortSignal): Promise<void> {
    this.assertAuthority();
    record.outcome = 'uncertain';
    // `assertTakes` has made sure that the client knows this action, though its type is the released one.
    const reply = (async () => this.#client.act(action as SnapshotAction, signal))();
    this.#lane.track(reply);
    try {
      const answer = await unlessAborted(reply, signal);
      if (isDenial(answer)) throw new Error('The client answered with a denial and no refusal code.');
      record.outcome = 'applied';
      const { note } = Object(answer);
      if (typeof note === 'string') record.note = abbreviate(note, MAX_NOTE_BYTES);
    } catch (thrown) {
      if (signal.aborted) {
        const late = await Promise.race([reply.catch((error: unknown) => error), sleep(LATE_REFUSAL_MS)]);
        if (neverSent(late)) record.outcome = 'skipped';
        throw signal.reason;
      }
      if (isComputerUseError(thrown) && (neverSent(thrown) || thrown.code === 'value_mismatch')) {
        record.outcome = thrown.code === 'value_mismatch' ? 'applied' : 'skipped';
        throw adopt(thrown);
      }
      const message = `An action was sent, but it is not known whether it took effect: ${quote(messageOf(thrown), 500)}.`;
      throw new ComputerUseError('outcome_uncertain', message, { cause: thrown });
    } finally {
      if (record.outcome === 'applied') this.#lane.settleMs = action.settleMs;
    }
  }
}
