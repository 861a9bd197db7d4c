import { randomUUID } from 'node:crypto';
import type { ToolResult } from '@computer-exec/formatter';
import type {
  ComputerScriptExecutionResult,
  ComputerScriptFailure,
  ComputerUseElement,
  TraceEvent,
} from '@computer-exec/program-api';
import { abbreviate } from '@computer-exec/utils';
import type { OperationView, Runnable, RunView } from '../../shared/protocol.ts';

const MAX_OPERATIONS = 1000;
/** Applies during the run. Afterwards the report's logs, which a model would get, replace these. */
const MAX_LIVE_LOGS = 200;

/** One run as the page shows it, built up from its trace. */
export class RunLog {
  readonly #id = randomUUID();
  readonly #script: Runnable;
  readonly #started = performance.now();
  readonly #operations = new Map<number, OperationView & { actionIndex: number }>();
  #counts = { operations: 0, actions: 0 };
  #logs: string[] = [];
  #end: { elapsedMs: number; report: RunView['report'] } | undefined;

  constructor(script: Runnable) {
    this.#script = script;
  }

  get running(): boolean {
    return this.#end === undefined;
  }

  get view(): RunView {
    return {
      ...{ id: this.#id, script: this.#script, elapsedMs: this.#elapsed(), logs: this.#logs, ...this.#end },
      operations: [...this.#operations.values()].map(({ actionIndex: _index, ...operation }) => operation),
      operationCount: this.#counts.operations,
    };
  }

  log(line: string): void {
    if (this.#logs.push(abbreviate(line, 2000)) > MAX_LIVE_LOGS) this.#logs.shift();
  }

  /** A trace has no labels, so they come from the elements that the run has observed. */
  trace(event: TraceEvent, elementOf: (ref: string) => ComputerUseElement | undefined): void {
    if (event.type === 'operation_started') {
      const { operationId: id, operation } = event;
      const actionIndex = operation === 'act' ? this.#counts.actions++ : -1;
      this.#counts.operations++;
      this.#operations.set(id, { id, operation, startedMs: this.#elapsed(), actionIndex });
      const [oldest = id] = this.#operations.keys();
      if (this.#operations.size > MAX_OPERATIONS) this.#operations.delete(oldest);
    } else if (event.type === 'operation_ended') {
      const { durationMs, code, action } = event;
      const { label, context } = elementOf(action?.ref ?? '') ?? {};
      Object.assign(this.#operations.get(event.operationId) ?? {}, {
        durationMs,
        code,
        action: action && { ...action, label, context },
      });
    }
  }

  finish({
    content: [{ text }, image],
    details,
  }: ToolResult<ComputerScriptExecutionResult | ComputerScriptFailure>): void {
    for (const operation of this.#operations.values()) {
      const record = details.actions[operation.actionIndex];
      if (!record) continue;
      const { code: _code, ...action } = record;
      operation.action = { ...operation.action, ...action };
    }
    const outcome =
      'code' in details
        ? {
            failure: {
              code: details.code,
              message: details.message,
              outcomeUncertain: details.outcomeUncertain,
              location: details.location,
            },
          }
        : { result: details.result };
    this.#logs = details.logs;
    this.#end = { elapsedMs: this.#elapsed(), report: { text, image, metrics: details.metrics, ...outcome } };
  }

  #elapsed(): number {
    return Math.round((performance.now() - this.#started) * 10) / 10;
  }
}
