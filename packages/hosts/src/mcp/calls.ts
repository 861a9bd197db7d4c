import type { Formatter, ToolResult } from '@computer-exec/formatter';
import { failureOf } from '@computer-exec/program-api';
import type { CallToolResult, InputRequiredResult } from '@modelcontextprotocol/server';
import type { Asker, Consent } from './consent.ts';
import { MissedReports, withLead } from './missed-reports.ts';
import type { Progress } from './progress.ts';
import type { Tool } from './write-tool.ts';

const NEEDS_GRANT = ['computer_exec', 'computer_state', 'computer_action'];
const JUST_GRANTED = 'Nothing was done: this call only obtained the grant. Check the window below, then call again.';

/** What every tool call passes through: consent, progress, and the report of a cancelled call before it. */
export class Calls {
  /** The calls that are running or queued, without one that is only asking for a grant. */
  atWork = 0;
  readonly #missed = new MissedReports();
  readonly #consent: Consent;
  readonly #progress: Progress;
  readonly #formatter: Formatter;

  constructor(consent: Consent, progress: Progress, formatter: Formatter) {
    this.#consent = consent;
    this.#progress = progress;
    this.#formatter = formatter;
  }

  async answer(tool: Tool, args: unknown, asker: Asker): Promise<CallToolResult | InputRequiredResult> {
    const { signal } = asker.context.mcpReq;
    const outcome = await this.#progress
      .during(asker.context, () => this.#run(tool, args, asker, signal))
      .catch((error) => this.#formatter.failure(failureOf(error)));
    if (!('details' in outcome && 'content' in outcome)) return outcome;
    const result = outcome as ToolResult;
    if (signal.aborted) this.#missed.keep(result);
    // No structuredContent: clients that see it drop the text.
    const { content, isError } = signal.aborted ? result : this.#missed.deliverWith(result);
    return { content: content.map((block) => ({ ...block })), ...(isError && { isError }) };
  }

  async #run(tool: Tool, args: unknown, asker: Asker, signal: AbortSignal): Promise<ToolResult | InputRequiredResult> {
    if (tool.name === 'computer_stop') this.#consent.withdraw();
    const next = NEEDS_GRANT.includes(tool.name) ? await this.#consent.forCall(asker) : 'go';
    if (typeof next !== 'string') return next;
    this.atWork++;
    try {
      if (next === 'go' || tool.name === 'computer_state') return await tool.execute(args, signal);
      // Not through the runner: only computer_state may clear an action in doubt.
      const shown = await this.#consent.session.client.observe(signal).then(
        (observation) => this.#formatter.observation(observation),
        (error) => this.#formatter.failure(failureOf(error)),
      );
      return withLead(JUST_GRANTED, shown);
    } finally {
      this.atWork--;
    }
  }
}
