import {
  type CaptureSource,
  type ComputerUseClient,
  declaredCapture,
  type OperationName,
  type SourceLocation,
} from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import type { Clock } from '../calls/clock.ts';
import { Camera } from './camera.ts';
import { Frames } from './frames.ts';
import type { RunEnd, RunRecorder, RunStart } from './recorder.ts';
import { Step, type StepContext } from './step.ts';

/** The last capture of a run that was cancelled or timed out must not hold its report up for long. */
const HURRIED_CAPTURE_MS = 1000;

/** The client's source, or why it has none. Its `observe` will not do: an observation may end a script's snapshot. */
function sourceOf(client: ComputerUseClient): CaptureSource | string {
  try {
    return declaredCapture(client)?.() ?? "The host's client offers no captures.";
  } catch (error) {
    return messageOf(error);
  }
}

/** A wrapper that offers no captures still has the secrets of the client inside it. */
function secretsOf(client: ComputerUseClient | undefined): Pick<RunStart, 'redact' | 'secretNames'> {
  if (!client) return {};
  const source = sourceOf(client);
  return typeof source === 'string'
    ? secretsOf(client.wraps)
    : { redact: source.redact, secretNames: source.secretNames };
}

/** The supervisor's side of one call's recording. */
export class RecordedRun {
  readonly recorder: RunRecorder;
  readonly #context: StepContext;

  constructor(recorder: RunRecorder, run: RunStart, client: ComputerUseClient, clock: Clock) {
    const source = sourceOf(client);
    const settling = typeof source === 'string' ? undefined : source.settling;
    this.recorder = recorder;
    this.#context = { clock, settling, frames: new Frames(new Camera(source, recorder, clock), clock, settling) };
    recorder.start({ ...run, ...secretsOf(client) });
  }

  step(operation: OperationName, args: unknown[], stack: SourceLocation[] = []): Step {
    return new Step(operation, this.recorder.step(operation, args, stack), this.#context);
  }

  /** Call once the report has been made, so that the last capture is no part of it. */
  async end(run: Omit<RunEnd, 'pausedMs'>, isInterrupted: boolean): Promise<void> {
    const { frames, clock } = this.#context;
    await frames.end(isInterrupted ? HURRIED_CAPTURE_MS : undefined);
    await this.recorder.end({ ...run, pausedMs: clock.stoppedMs });
  }
}
