import { setTimeout as sleep } from 'node:timers/promises';
import type { Formatter, ToolResult } from '@computer-exec/formatter';
import type { ComputerScriptFailure } from '@computer-exec/program-api';
import { abbreviate } from '@computer-exec/utils';

const MAX_REPORT_BYTES = 4000;
/** How long a result is held back while an earlier cancelled call finishes its report. */
const CANCELLED_CALL_WAIT_MS = 2000;

interface Report {
  text: string;
  uncertain: boolean;
}

/** Empty if no action of the call was applied or left in doubt. */
function reportOf({ content: [{ text }], details }: ToolResult): Report[] {
  const { actions = [], applied } = Object(details) as Partial<ComputerScriptFailure> & { applied?: true };
  const uncertain = actions.some(({ outcome }) => outcome === 'uncertain');
  const acted = applied || uncertain || actions.some(({ outcome }) => outcome === 'applied');
  return acted ? [{ text: abbreviate(text, MAX_REPORT_BYTES), uncertain }] : [];
}

/** A model never sees a cancelled call's result, so a report of what that call did is prepended to the next result. */
export class MissedReports {
  #reports: Report[] = [];
  readonly #calls = new Map<Promise<unknown>, AbortSignal | undefined>();
  readonly #formatter: Formatter;

  constructor(formatter: Formatter) {
    this.#formatter = formatter;
  }

  /** Call `missed` if the result turns out not to have arrived after all. */
  async deliver(work: Promise<ToolResult>, signal?: AbortSignal): Promise<{ result: ToolResult; missed(): void }> {
    const ending = work.then(async (result) => {
      if (signal?.aborted) this.#reports.push(...reportOf(result));
      return { result, kept: signal?.aborted };
    });
    this.#calls.set(ending, signal);
    const { result, kept } = await ending.finally(() => this.#calls.delete(ending));
    if (kept) return { result, missed: this.#puttingBack([]) };

    const cancelled = [...this.#calls].flatMap(([call, its]) => (its?.aborted ? call : []));
    if (cancelled.length > 0)
      await Promise.race([Promise.allSettled(cancelled), sleep(CANCELLED_CALL_WAIT_MS, 0, { ref: false })]);
    const carried = this.#reports.splice(0);
    const missed = this.#puttingBack([...carried, ...reportOf(result)]);
    if (signal?.aborted) missed();

    const repeatsDoubt = Object(result.details).code === 'observe_first';
    const earlier = carried
      .filter(({ uncertain }) => !(uncertain && repeatsDoubt))
      .map(({ text }) => `An earlier call was cancelled after it had acted. Its report:\n${text}\n\n`);
    if (earlier.length === 0) return { result, missed };
    return { result: this.#formatter.withNotice(`${earlier.join('')}The result of this call:`, result), missed };
  }

  /** Callers keep this function. One made inside `deliver` would keep the whole result with it, window and all. */
  #puttingBack(lost: Report[]): () => void {
    return () => void this.#reports.unshift(...lost.splice(0));
  }
}
