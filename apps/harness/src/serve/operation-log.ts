import type { ActionRecord, TraceEvent } from '@computer-exec/program-api';
import type { RecordingStep } from '@computer-exec/replay';
import type { OperationView, RunView } from '../../shared/protocol.ts';

const MAX_OPERATIONS = 1000;

/** A run's latest operations, from its trace. */
export class OperationLog {
  readonly #operations = new Map<number, OperationView & { actionIndex: number }>();
  readonly #counts = { operations: 0, actions: 0 };

  /** A trace has no labels. Until the run's report gives them, they come from its `steps`. */
  view(steps: readonly RecordingStep[] = []): Pick<RunView, 'operations' | 'operationCount'> {
    const elements = new Map(steps.map(({ element }) => [element?.ref, element]));
    const operations = [...this.#operations.values()].map(({ actionIndex: _index, ...operation }) => {
      const { label, context } = elements.get(operation.action?.ref) ?? {};
      return { ...operation, action: operation.action && { label, context, ...operation.action } };
    });
    return { operations, operationCount: this.#counts.operations };
  }

  note(event: TraceEvent, elapsedMs: number): void {
    if (event.type === 'operation_started') {
      const { operationId: id, operation } = event;
      const actionIndex = operation === 'act' ? this.#counts.actions++ : -1;
      this.#counts.operations++;
      this.#operations.set(id, { id, operation, startedMs: elapsedMs, actionIndex });
      const [oldest = id] = this.#operations.keys();
      if (this.#operations.size > MAX_OPERATIONS) this.#operations.delete(oldest);
    } else if (event.type === 'operation_ended') {
      const { operationId, durationMs, code, action } = event;
      Object.assign(this.#operations.get(operationId) ?? {}, { durationMs, code, action });
    }
  }

  finish(actions: readonly ActionRecord[]): void {
    for (const operation of this.#operations.values()) {
      const record = actions[operation.actionIndex];
      if (!record) continue;
      const { code: _code, ...action } = record;
      operation.action = { ...operation.action, ...action };
    }
  }
}
