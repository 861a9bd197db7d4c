import { randomUUID } from 'node:crypto';
import { HIDDEN, type OperationName, type SourceLocation } from '@computer-exec/program-api';
import type { FrameFacts, RunEnd, RunRecorder, RunStart, ScriptSources, StepFacts } from '@computer-exec/supervisor';
import { abbreviate, byteLength, Listeners } from '@computer-exec/utils';
import { RECORDING_VERSION, type RecordingData, type RecordingStep } from '../shared/format.ts';
import { describeRequest, jsonOf, noteFacts } from './describe-step.ts';
import { FrameStore } from './frame-store.ts';
import { MAX_DATA_BYTES, MAX_NAME_BYTES, MAX_SOURCE_BYTES, MAX_STACK, MAX_STEPS } from './limits.ts';
import { namedSecretsIn, redactSource } from './secrets/literals.ts';
import type { OfferedValues } from './secrets/offered-values.ts';
import { Offers } from './secrets/offers.ts';
import { type Redact, redactAll } from './secrets/redact-all.ts';

const framesOf = (steps: readonly RecordingStep[]) => new Set(steps.flatMap(({ before, after }) => [before, after]));

/** One run, as it goes on and afterwards. Whatever it gives out has been redacted. */
export class Recording implements RunRecorder {
  readonly id: string = randomUUID();
  readonly #offered: OfferedValues;
  readonly #onEnd: (recording: Recording) => Promise<void>;
  readonly #offers: Offers;
  readonly #store = new FrameStore();
  readonly #changes = new Listeners<void>();
  readonly #steps: RecordingStep[] = [];
  readonly #sources = new Map<string, Promise<void>>();
  readonly #data: Omit<RecordingData, 'steps' | 'frames'>;
  #script: ScriptSources | undefined;
  #held: Pick<RunStart, 'redact' | 'secretNames'> = {};
  /** The version of the offered values when the first frame was added. */
  #framesRedactedAt: number | undefined;

  /** Use `Recorder.begin`. */
  constructor(offered: OfferedValues, onEnd: (recording: Recording) => Promise<void>) {
    this.#offered = offered;
    this.#onEnd = onEnd;
    this.#offers = new Offers((value) => offered.add(value));
    const startedAt = new Date().toISOString();
    this.#data = { version: RECORDING_VERSION, id: this.id, startedAt, call: 'execute', sources: [], stepCount: 0 };
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => unknown): () => void {
    return this.#changes.add(listener);
  }

  /** The run so far, or with `lastSteps` only its latest part. */
  data(lastSteps = MAX_STEPS): RecordingData {
    const steps = this.#steps.slice(-lastSteps);
    const used = framesOf(steps);
    const frames = Object.fromEntries([...this.#store.frames].filter(([number]) => used.has(number)));
    const { sources, ...rest } = this.#data;
    const redact = this.#redact;
    return {
      ...redactAll({ ...rest, steps, frames }, redact),
      sources: (rest.end ? sources : []).map(({ file, text }) => ({
        file: redact(file),
        text: redactSource(text, redact),
      })),
    };
  }

  /** A frame's picture or elements, from its blobs. Empty once they have been left out. */
  join(blobs: readonly number[]): Uint8Array {
    return this.#store.blobs.join(blobs);
  }

  blobs(): Iterable<[id: number, base64: string]> {
    return this.#store.blobs;
  }

  start({ redact, secretNames, ...run }: RunStart): void {
    this.#offered.trim();
    this.#held = { redact, secretNames };
    Object.assign(this.#data, run, { startedAt: new Date().toISOString() });
  }

  input(json: string | undefined): void {
    this.#data.input = json && abbreviate(json, MAX_DATA_BYTES);
    this.#lookForSecretsIn(this.#data.input ?? '');
  }

  loaded(script: ScriptSources): void {
    this.#script = script;
    for (const file of script.files) this.#include(file);
  }

  step(operation: OperationName, args: unknown[], whole: SourceLocation[]): (facts: Partial<StepFacts>) => void {
    const stack = whole.slice(0, MAX_STACK);
    for (const { file } of stack) this.#include(file);
    const number = ++this.#data.stepCount;
    const step: RecordingStep = {
      number,
      operation,
      outcome: 'running',
      stack,
      startedMs: 0,
      ...describeRequest(operation, args),
    };
    if (this.#steps.push(step) > MAX_STEPS) this.#dropMiddleStep();
    const hideValue = () => Object.assign(step, { value: HIDDEN });
    const watch =
      operation === 'act' ? this.#offers.watch(args[0], this.#held.secretNames ?? [], hideValue) : undefined;
    return (facts) => {
      noteFacts(step, facts);
      watch?.(facts);
      if (step.error && step.outcome !== 'skipped')
        for (const frame of [step.before, step.after]) this.#store.keep(frame);
      this.#changes.emit();
    };
  }

  frame(frame: FrameFacts): void {
    if (typeof frame.capture !== 'string') {
      this.#offers.see(frame.capture.elements);
      this.#data.applicationName ??= abbreviate(frame.capture.applicationName, MAX_NAME_BYTES);
    }
    this.#framesRedactedAt ??= this.#offered.version;
    this.#store.add(frame, this.#redact);
    this.#changes.emit();
  }

  async end({ result, failure, logs, metrics, pausedMs }: RunEnd): Promise<void> {
    if (failure?.location) this.#include(failure.location.file);
    await Promise.all(this.#sources.values());
    this.#offers.end();
    if (this.#framesRedactedAt !== this.#offered.version) await this.#store.redactAgain(this.#redact);
    for (const step of this.#steps) if (step.outcome === 'running') step.outcome = 'dropped';
    this.#data.end = {
      durationMs: metrics.durationMs,
      pausedMs: Math.round(pausedMs),
      result: jsonOf(result, MAX_DATA_BYTES),
      failure: failure && {
        code: failure.code,
        message: abbreviate(failure.message, MAX_DATA_BYTES),
        outcomeUncertain: failure.outcomeUncertain,
        location: failure.location,
      },
      logs: withinLimit(logs),
    };
    await this.#onEnd(this);
    this.#changes.emit();
  }

  readonly #redact: Redact = (text) => this.#offered.redact(this.#held.redact?.(text) ?? text);

  #lookForSecretsIn(text: string): void {
    for (const value of namedSecretsIn(text)) if (!this.#held.secretNames?.includes(value)) this.#offered.add(value);
  }

  #include(file: string): void {
    if (this.#sources.has(file) || !this.#script) return;
    const { sources } = this.#data;
    const keep = (text: string | undefined) => {
      if (text === undefined) return;
      if (sources.reduce((sum, one) => sum + byteLength(one.text), byteLength(text)) > MAX_SOURCE_BYTES) return;
      sources.push({ file, text });
      this.#lookForSecretsIn(text);
    };
    this.#sources.set(
      file,
      this.#script.read(file).then(keep, () => {}),
    );
  }

  /** Its frames go with it, unless a step beside it has them too. */
  #dropMiddleStep(): void {
    const middle = MAX_STEPS / 2;
    const frames = framesOf(this.#steps.splice(middle, 1));
    const stillUsed = framesOf(this.#steps.slice(middle - 100, middle + 100));
    for (const frame of frames) if (frame !== undefined && !stillUsed.has(frame)) this.#store.delete(frame);
  }
}

/** A run's logs are bounded by its output limit, which a host can raise. */
function withinLimit(logs: readonly string[]): string[] {
  let left = MAX_DATA_BYTES;
  const cut = logs.findIndex((line) => {
    left -= byteLength(line);
    return left < 0;
  });
  return cut < 0 ? [...logs] : [...logs.slice(0, cut), `[… ${logs.length - cut} lines dropped …]`];
}
