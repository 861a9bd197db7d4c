import type { ActionRecord, CaptureSource, OperationName } from '@computer-exec/program-api';
import type { Clock } from '../calls/clock.ts';
import type { Frames } from './frames.ts';
import type { StepFacts } from './recorder.ts';

export interface StepContext {
  clock: Clock;
  frames: Frames;
  settling: CaptureSource['settling'];
}

/** One operation of a recorded run: its times, and the frames on either side of it. */
export class Step {
  readonly note: (facts: Partial<StepFacts>) => void;
  readonly #operation: OperationName;
  readonly #context: StepContext;
  #startedMs = 0;
  #waitedBeforeMs: number | undefined;
  #before: number | undefined;

  constructor(operation: OperationName, note: Step['note'], context: StepContext) {
    this.#operation = operation;
    this.note = note;
    this.#context = context;
    this.#start();
  }

  /** Call as a wait or a sleep begins. */
  beginWait(): void {
    const { frames } = this.#context;
    const { current } = frames;
    if (current === undefined) frames.takeIfQuiet((frame) => this.#setBefore(frame));
    else this.#setBefore(current);
  }

  /** Call when an observation or a read has its turn. */
  async beginReading(signal: AbortSignal): Promise<void> {
    const { frames } = this.#context;
    this.#start();
    const { current } = frames;
    if (current === undefined) frames.onNext((frame) => this.#setBefore(frame));
    else this.#setBefore(current);
    await frames.beforeReading(signal);
  }

  /** Call when an action has its turn, before its element is looked for. */
  async beginAction(signal: AbortSignal): Promise<void> {
    this.#start();
    this.#setBefore(await this.#context.frames.beforeAction(signal));
  }

  endAction(action: ActionRecord, settleMs: number | undefined, error?: unknown): void {
    const isSent = action.outcome === 'applied' || action.outcome === 'uncertain';
    this.#context.frames.afterAction(isSent ? { settleMs } : undefined);
    this.end({ action, error });
  }

  end(facts: Partial<StepFacts>): void {
    const { clock, frames, settling } = this.#context;
    // Another step may have had its turn beside a wait.
    const isWait = this.#operation === 'waitFor' || this.#operation === 'sleep';
    const waitedForPageMs = settling && !isWait ? settling.waitedMs() - (this.#waitedBeforeMs ?? 0) : undefined;
    this.note({ ...facts, durationMs: clock.now() - this.#startedMs, waitedForPageMs });
    const setAfter = (after: number) => {
      if (this.#before === undefined) this.#setBefore(after);
      this.note({ after });
    };
    // What a script waits for next may show only for a moment, so an action is not followed by a capture of its own.
    if (this.#operation === 'act' || this.#operation === 'sleep') frames.onNext(setAfter);
    else frames.takeSoon(setAfter);
  }

  #start(): void {
    this.#startedMs = this.#context.clock.now();
    this.#waitedBeforeMs = this.#context.settling?.waitedMs();
    this.note({ startedMs: this.#startedMs });
  }

  #setBefore(before: number): void {
    this.#before = before;
    this.note({ before });
  }
}
