import { randomUUID } from 'node:crypto';
import type { ToolResult } from '@computer-exec/formatter';
import type { ComputerScriptExecutionResult, ComputerScriptFailure, TraceEvent } from '@computer-exec/program-api';
import type { Recording, SaveReport } from '@computer-exec/replay';
import { abbreviate } from '@computer-exec/utils';
import type { Runnable, RunView } from '../../shared/protocol.ts';
import { OperationLog } from './operation-log.ts';

/** These apply during the run, which is sent anew on each change. Afterwards the page gets all the steps, and the report's logs. */
const MAX_LIVE_STEPS = 100;
const MAX_LIVE_LOGS = 200;

/** One run as the page shows it. */
export class RunLog {
  readonly #id = randomUUID();
  readonly #script: Runnable;
  readonly #onChange: () => void;
  readonly #started = performance.now();
  readonly #operations = new OperationLog();
  #recording: Recording | undefined;
  #logs: string[] = [];
  #saved: SaveReport | undefined;
  #end: Pick<RunView, 'elapsedMs' | 'report' | 'recording'> | undefined;

  constructor(script: Runnable, onChange: () => void) {
    this.#script = script;
    this.#onChange = onChange;
  }

  get running(): boolean {
    return this.#end === undefined;
  }

  get view(): RunView {
    const progress = this.#end ?? { elapsedMs: this.#elapsed(), recording: this.#recording?.data(MAX_LIVE_STEPS) };
    return {
      ...{ id: this.#id, script: this.#script, logs: this.#logs, saved: this.#saved },
      ...progress,
      ...this.#operations.view(progress.recording?.steps),
    };
  }

  readonly trace = (event: TraceEvent): void => {
    this.#operations.note(event, this.#elapsed());
    this.#onChange();
  };

  readonly log = (line: string): void => {
    if (this.#logs.push(abbreviate(line, 2000)) > MAX_LIVE_LOGS) this.#logs.shift();
    this.#onChange();
  };

  readonly follow = (recording: Recording): void => {
    this.#recording = recording;
    recording.subscribe(this.#onChange);
  };

  join(run: string, blobs: number[]): Uint8Array | undefined {
    return run === this.#id ? this.#recording?.join(blobs) : undefined;
  }

  /** An action that is made by hand afterwards is saved too, and is no part of this run. */
  noteSaved(report: SaveReport): void {
    if (this.running) this.#saved = report;
  }

  finish({
    content: [{ text }, image],
    details,
  }: ToolResult<ComputerScriptExecutionResult | ComputerScriptFailure>): void {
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
    this.#operations.finish(details.actions);
    const report = { text, image, metrics: details.metrics, ...outcome };
    this.#end = { elapsedMs: this.#elapsed(), report, recording: this.#recording?.data() };
  }

  #elapsed(): number {
    return Math.round((performance.now() - this.#started) * 10) / 10;
  }
}
