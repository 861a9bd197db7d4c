import { createLocalSession, type HoldingOptions, type LocalSession } from '@computer-exec/grants';
import { type ComputerUseConfirmer, ComputerUseError } from '@computer-exec/program-api';
import { onAbort } from '@computer-exec/utils';
import type { InputRequiredResult, ServerContext } from '@modelcontextprotocol/server';
import { askDuringCall, RoundTrip } from './elicitation.ts';
import type { NamedWindow } from './window.ts';

export interface ConsentOptions extends HoldingOptions {
  /** From 1 s to 30 min. Default 5 min. */
  durationMs?: number;
  /** Asks the person when the client cannot elicit. With neither, a call that finds no grant is refused. */
  confirm?: ComputerUseConfirmer;
  /** The person has allowed one grant in advance. It starts at first use and is not renewed. */
  allowedInAdvance?: boolean;
}

export interface IncomingCall {
  context: ServerContext;
  elicits: false | 'within' | 'round-trip';
}

/**
 * Obtains a grant for a call that has none. The MCP client is the session's agent, and counts as idle when it has no
 * other call in progress.
 */
export class Consent {
  readonly session: LocalSession;
  readonly #window: NamedWindow;
  readonly #options: ConsentOptions;
  readonly #hasActiveCalls: () => boolean;
  #advanceGrant: Promise<unknown> | undefined;
  #request:
    | { confirm: ComputerUseConfirmer; withdrawn: AbortController; trip?: RoundTrip; done?: Promise<unknown> }
    | undefined;

  constructor(window: NamedWindow, options: ConsentOptions, hasActiveCalls: () => boolean) {
    this.#window = window;
    this.#options = options;
    this.#hasActiveCalls = hasActiveCalls;
    this.session = createLocalSession({
      confirm: (request, signal) => this.#request?.confirm(request, signal) ?? false,
      // Calls that wait for a grant allowed in advance have done nothing yet.
      isIdle: () => options.allowedInAdvance === true || !hasActiveCalls(),
    });
  }

  /**
   * Resolves to `go` if the call may run; to `granted` if the person has just allowed a grant, in which case the call
   * must not act; or to the question that the client should show to the person.
   */
  async forCall({ context, elicits }: IncomingCall): Promise<'go' | 'granted' | InputRequiredResult> {
    if (this.#options.allowedInAdvance) {
      await this.#useAdvanceGrant();
      if (this.session.view().grant) return 'go';
      throw new ComputerUseError(
        this.session.client.authority().reason.code,
        `The one grant that was allowed in advance has ended${this.session.view().ended === 'window_closed' ? ', because its window is gone' : ''}. For another, the person must restart this server.`,
      );
    }
    const { signal, requestState } = context.mcpReq;
    const pending = this.#request;
    if (pending?.trip?.takeAnswer(context)) {
      await this.#unlessCancelled(pending.done, signal);
      return 'granted';
    }
    // A retry that answers an old question was planned before any grant, so it must not run even if there is one now.
    if (requestState() !== undefined)
      throw new ComputerUseError('declined', 'That question has lapsed or was answered already. Call again.');
    if (this.session.view().grant) return 'go';
    if (pending?.trip?.mayBeAbandoned) {
      this.withdraw();
      await pending.done?.catch(() => {});
      return this.forCall({ context, elicits });
    }
    if (pending || this.#hasActiveCalls()) {
      const why = pending
        ? 'the person is being asked for one'
        : 'the person is not asked while another call is under way';
      throw new ComputerUseError(
        'agent_busy',
        `There is no grant, and ${why}. Nothing was done. Call again, by itself.`,
      );
    }

    const trip = elicits === 'round-trip' ? new RoundTrip() : undefined;
    const confirm = trip?.confirm ?? (elicits ? askDuringCall(context) : this.#options.confirm);
    if (!confirm) throw new ComputerUseError('no_grant', 'There is no grant, and no way to ask the person for one.');
    const done = this.#ask(confirm, trip).then(() => 'granted' as const);
    done.catch(() => {});
    return this.#unlessCancelled(trip ? Promise.race([trip.question, done]) : done, signal);
  }

  /** For `computer_stop`: withdraws any open question, and cancels an unused `allowedInAdvance`. */
  withdraw(): void {
    this.#advanceGrant ??= Promise.resolve();
    this.#request?.withdrawn.abort(new ComputerUseError('declined', 'The request was withdrawn.'));
  }

  #useAdvanceGrant(): Promise<unknown> {
    // If the window fails to open, `allowedInAdvance` is not used up and the next call tries again.
    this.#advanceGrant ??= this.#ask(() => true).catch((error) => {
      if (Object(error).code !== 'declined') this.#advanceGrant = undefined;
      throw error;
    });
    return this.#advanceGrant;
  }

  #ask(confirm: ComputerUseConfirmer, trip?: RoundTrip): Promise<unknown> {
    const withdrawn = new AbortController();
    const { signal } = withdrawn;
    const { durationMs, filesDir, secrets } = this.#options;
    const done = this.#window
      .get(signal)
      .then((driver) => this.session.request(driver, { durationMs, filesDir, secrets, signal }))
      .finally(() => {
        this.#request = undefined;
      });
    this.#request = { confirm, withdrawn, trip, done };
    return done;
  }

  async #unlessCancelled<T>(work: Promise<T> | undefined, signal: AbortSignal): Promise<T> {
    const request = this.#request;
    const stop = onAbort(signal, () =>
      request?.withdrawn.abort(new ComputerUseError('cancelled', 'The call was cancelled.')),
    );
    try {
      return (await work) as T;
    } finally {
      stop();
    }
  }
}
