import type { Formatter, ToolResult } from '@computer-exec/formatter';
import { failureOf, withHints } from '@computer-exec/program-api';
import type { CallToolResult, InputRequiredResult } from '@modelcontextprotocol/server';
import { MissedReports } from '../missed-reports.ts';
import type { Consent, IncomingCall } from './consent.ts';
import type { Progress } from './progress.ts';
import type { Tool } from './write-tool.ts';

const NEEDS_GRANT = ['computer_exec', 'computer_state', 'computer_action'];
const REMEMBERED_REPLIES = 32;
const JUST_GRANTED = 'Nothing was done: this call only obtained the grant. Check the window below, then call again.';

/** Wraps every tool call: obtains a grant, sends progress, and prepends the report of an earlier cancelled call. */
export class Calls {
  /** The number of calls that are running or queued. A call that is only asking for a grant is not counted. */
  activeCount = 0;
  readonly #missed: MissedReports;
  readonly #answered = new Map<unknown, () => void>();
  readonly #consent: Consent;
  readonly #progress: Progress;
  readonly #formatter: Formatter;

  constructor(consent: Consent, progress: Progress, formatter: Formatter) {
    this.#consent = consent;
    this.#progress = progress;
    this.#formatter = formatter;
    this.#missed = new MissedReports(formatter);
  }

  answer(tool: Tool, args: unknown, call: IncomingCall): Promise<CallToolResult | InputRequiredResult> {
    const { id, signal } = call.context.mcpReq;
    return this.#progress.during(call.context, async () => {
      if (tool.name === 'computer_stop') this.#consent.withdraw();
      const asking = NEEDS_GRANT.includes(tool.name) ? this.#consent.forCall(call) : Promise.resolve('go' as const);
      const question = await asking.catch(() => undefined);
      if (typeof question === 'object') return question;
      const work = asking
        .then((next) => this.#run(tool, args, next === 'go', signal))
        .catch((error) => this.#formatter.failure(failureOf(error)));
      const { result, missed } = await this.#missed.deliver(work, signal);
      this.#answered.set(id, missed);
      for (const old of [...this.#answered.keys()].slice(0, -REMEMBERED_REPLIES)) this.#answered.delete(old);
      // No structuredContent: clients that see it drop the text.
      return { content: result.content.map((block) => ({ ...block })), ...(result.isError && { isError: true }) };
    });
  }

  /** A client drops a reply that arrives after it has cancelled, so keep that reply's report for the next call. */
  cancelled(requestId: unknown): void {
    this.#answered.get(requestId)?.();
  }

  async #run(tool: Tool, args: unknown, mayAct: boolean, signal: AbortSignal): Promise<ToolResult> {
    this.activeCount++;
    try {
      if (mayAct || tool.name === 'computer_state') return await tool.execute(args, signal);
      // Bypass the runner: only computer_state may count as the observation required after an action in doubt.
      const shown = await this.#consent.session.client.observe(signal, withHints({}, { ifTooLarge: 'in-view' })).then(
        (observation) => this.#formatter.observation(observation),
        (error) => this.#formatter.failure(failureOf(error)),
      );
      return this.#formatter.withNotice<unknown>(JUST_GRANTED, shown);
    } finally {
      this.activeCount--;
    }
  }
}
