import { AsyncLocalStorage } from 'node:async_hooks';
import type { ComputerScriptRunner } from '@computer-exec/tool';
import type { ServerContext } from '@modelcontextprotocol/server';

/**
 * Some clients reset their timeout on progress. The heartbeat keeps them waiting during a long operation or a question.
 */
const HEARTBEAT_MS = 5000;
const MIN_GAP_MS = 100;

type Report = (message: string) => void;

/** Sends progress notifications. They are built from the trace, so they contain no text from the window. */
export class Progress {
  readonly #calling = new AsyncLocalStorage<Report>();
  readonly #runs = new Map<string, Report | undefined>();

  constructor(runner: ComputerScriptRunner) {
    runner.onTrace((event) => {
      // Only `run_started` is certain to be emitted in its own call's async context, so capture the reporter here.
      if (event.type === 'run_started') this.#runs.set(event.runId, this.#calling.getStore());
      if (event.type === 'run_ended') this.#runs.delete(event.runId);
      if (event.type !== 'operation_ended') return;
      const { operationId, operation, action, code } = event;
      this.#runs.get(event.runId)?.(
        `Operation ${operationId}, ${action?.kind ?? operation}: ${action?.outcome ?? code ?? 'done'}`,
      );
    });
  }

  async during<T>({ mcpReq }: ServerContext, work: () => Promise<T>): Promise<T> {
    const progressToken = mcpReq._meta?.progressToken;
    let progress = 0;
    let last = -Infinity;
    const report: Report = (message) => {
      if (progressToken === undefined || mcpReq.signal.aborted || performance.now() - last < MIN_GAP_MS) return;
      last = performance.now();
      mcpReq
        .notify({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } })
        .catch(() => {});
    };
    const heartbeat = setInterval(report, HEARTBEAT_MS, 'Still working');
    try {
      return await this.#calling.run(report, work);
    } finally {
      clearInterval(heartbeat);
    }
  }
}
