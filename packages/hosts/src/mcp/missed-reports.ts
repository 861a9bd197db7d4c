import type { ToolResult } from '@computer-exec/formatter';
import { abbreviate, type ComputerScriptFailure } from '@computer-exec/program-api';

const MAX_REPORT_BYTES = 4000;

export function withLead(lead: string, result: ToolResult): ToolResult {
  const [{ text }, image] = result.content;
  const block = { type: 'text', text: `${lead}\n\n${text}` } as const;
  return { ...result, content: image ? [block, image] : [block] };
}

/** A client never shows the result of a call that it cancelled, so what that call did goes ahead of the next result. */
export class MissedReports {
  #reports: { text: string; uncertain: boolean }[] = [];

  keep({ content: [{ text }], details }: ToolResult): void {
    const { actions = [], applied } = Object(details) as Partial<ComputerScriptFailure> & { applied?: true };
    const uncertain = actions.some(({ outcome }) => outcome === 'uncertain');
    if (!applied && !uncertain && !actions.some(({ outcome }) => outcome === 'applied')) return;
    this.#reports.push({ text: abbreviate(text, MAX_REPORT_BYTES), uncertain });
  }

  deliverWith(result: ToolResult): ToolResult {
    const repeatsDoubt = Object(result.details).code === 'observe_first';
    const reports = this.#reports.filter(({ uncertain }) => !(uncertain && repeatsDoubt));
    this.#reports = [];
    if (reports.length === 0) return result;
    const earlier = reports.map(({ text }) => `An earlier call was cancelled after it had acted. Its report:\n${text}`);
    return withLead(`${earlier.join('\n\n')}\n\nThe result of this call:`, result);
  }
}
