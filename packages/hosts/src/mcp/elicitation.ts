import { randomUUID } from 'node:crypto';
import { type ComputerUseConfirmer, type ConfirmationRequest, describeRequest } from '@computer-exec/program-api';
import { onAbort } from '@computer-exec/utils';
import {
  acceptedContent,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from '@modelcontextprotocol/server';

/** Longer than a grant request's own 120 s timeout, so that this one never fires first. */
const ELICITATION_MS = 130_000;

const ABANDONED_MS = 10_000;

const formFor = (request: ConfirmationRequest): ElicitRequestFormParams => ({
  message: `Allow control of ${describeRequest(request)}? The quoted text comes from the application.`,
  requestedSchema: {
    type: 'object',
    properties: { allow: { type: 'boolean', title: 'Allow control of this window', default: false } },
    required: ['allow'],
  },
});

/** `negotiated` is what an older client declared once. A newer one declares it with each request. */
export function canElicit({ mcpReq }: ServerContext, negotiated: ClientCapabilities | undefined): boolean {
  const { elicitation } = mcpReq.envelope?.[CLIENT_CAPABILITIES_META_KEY as never] ?? negotiated ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** Before the 2026 protocol, the server asks while the call waits. */
export function askDuringCall({ mcpReq }: ServerContext): ComputerUseConfirmer {
  return async (request, signal) => {
    const { action, content } = await mcpReq.elicitInput(formFor(request), { signal, timeout: ELICITATION_MS });
    return action === 'accept' && content?.allow === true;
  };
}

/** From the 2026 protocol on, the call returns the question, and is made again with the answer. */
export class RoundTrip {
  /** Resolves to the call's reply, once there is a window to ask about. */
  readonly question: Promise<InputRequiredResult>;
  /** Known only to the server and the client that was asked, so it needs no signature. */
  readonly #state = randomUUID();
  #ask: (result: InputRequiredResult) => void = () => {};
  #asked = 0;
  #answer: ((allowed: boolean) => void) | undefined;

  constructor() {
    this.question = new Promise((resolve) => {
      this.#ask = resolve;
    });
  }

  readonly confirm: ComputerUseConfirmer = (request, signal) =>
    new Promise((resolve) => {
      this.#answer = resolve;
      this.#asked = performance.now();
      onAbort(signal, () => resolve(false));
      this.#ask(
        inputRequired({ inputRequests: { grant: inputRequired.elicit(formFor(request)) }, requestState: this.#state }),
      );
    });

  /**
   * The server is not told when a client drops a question, so it goes by age. Calls from one model turn arrive within
   * `ABANDONED_MS`, and so do not withdraw each other's question.
   */
  get mayBeAbandoned(): boolean {
    return this.#answer !== undefined && performance.now() - this.#asked > ABANDONED_MS;
  }

  /** If this call carries the answer, passes it on and returns true. An answer is accepted only once. */
  takeAnswer({ mcpReq }: ServerContext): boolean {
    const answer = this.#answer;
    if (!answer || mcpReq.requestState() !== this.#state) return false;
    this.#answer = undefined;
    answer(acceptedContent(mcpReq.inputResponses, 'grant')?.allow === true);
    return true;
  }
}
